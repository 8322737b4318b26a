//! What the player has tried and solved, and how that is stored. Nothing in it is ever changed,
//! only added, so two tabs' or two devices' progress merge by taking both.

mod mistakes;
mod rating;
mod streak;
#[cfg(test)]
mod tests;

use super::exercise::Exercise;
use super::stored::{Unreadable, read_versioned};
use super::time::{Time, day_named, day_of};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const VERSION: u32 = 2;

/// When, by the local clock, and whether it went without a slip or a hint.
type Try = (Time, bool);

/// Exercises are written as in their addresses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    solved: BTreeSet<String>,
    /// The first try at each puzzle, each mistake in a game, and the tries when they came back.
    tries: BTreeMap<String, BTreeSet<Try>>,
    /// The dates whose daily puzzle was solved in time.
    days: BTreeSet<String>,
}

#[derive(Deserialize)]
struct Version1 {
    solved: BTreeSet<String>,
    missed: Vec<String>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: VERSION,
            solved: BTreeSet::new(),
            tries: BTreeMap::new(),
            days: BTreeSet::new(),
        }
    }
}

impl From<Version1> for Progress {
    fn from(Version1 { solved, missed }: Version1) -> Self {
        let days =
            solved.iter().filter_map(|it| it.strip_prefix("daily/")).map(str::to_owned).collect();
        // They have no dates, only an order, so they are all due.
        let missed = missed.into_iter().rev().map(|game| Exercise::Missed(game).to_string());
        let tries =
            missed.zip(0..).map(|(address, time)| (address, [(time, false)].into())).collect();
        Self { version: VERSION, solved, tries, days }
    }
}

impl Progress {
    pub fn read(json: &str) -> Result<Self, Unreadable> {
        let first = read_versioned::<Version1>(json, 1).map(Self::from);
        let mut progress = Self::default();
        progress.merge(first.or_else(|_| read_versioned(json, VERSION))?);
        Ok(progress)
    }

    pub fn merge(&mut self, other: Self) {
        // A withdrawn puzzle's address reads as its replacement's.
        let current = |it: String| it.parse().map_or(it, |it: Exercise| it.to_string());
        self.solved.extend(other.solved.into_iter().map(current));
        for (address, tries) in other.tries {
            self.tries.entry(current(address)).or_default().extend(tries);
        }
        self.days.extend(other.days);
        self.forget_oldest_mistakes();
    }

    pub fn has_solved(&self, exercise: &Exercise) -> bool {
        self.solved.contains(&exercise.to_string())
    }

    /// `now` is by the local clock, here and below.
    pub fn mark_solved(&mut self, exercise: &Exercise, now: Time) {
        self.solved.insert(exercise.to_string());
        // It is that day somewhere in the world.
        if let Exercise::Daily { date, .. } = exercise
            && day_named(date).is_some_and(|day| day.abs_diff(day_of(now)) <= 1)
        {
            self.days.insert(date.clone());
        }
    }

    /// The position at which to go on with a lesson: the first again, once it is done.
    pub fn lesson(&self, number: u8) -> Exercise {
        let at = |index| Exercise::Lesson(number, index);
        let later = (1..u8::MAX.into()).map(at);
        let reached = later.take_while(|it| self.has_solved(it)).last();
        reached.filter(|_| !self.has_solved(&at(0))).unwrap_or(at(0))
    }

    /// A position counts once those before it are solved, and the last one ends the lesson.
    pub fn pass_position(&mut self, number: u8, index: usize) {
        if index == 0 || self.has_solved(&Exercise::Lesson(number, index)) {
            let next = Some(Exercise::Lesson(number, index + 1)).filter(|it| it.drill().is_some());
            self.solved.insert(next.unwrap_or(Exercise::Lesson(number, 0)).to_string());
        }
    }

    /// Whether the first try went without a slip or a hint, if there has been one.
    pub fn first_try(&self, exercise: &Exercise) -> Option<bool> {
        Some(self.tries.get(&exercise.to_string())?.first()?.1)
    }

    /// Only a first try counts, and one at a mistake that is due.
    pub fn note_try(&mut self, exercise: &Exercise, is_clean: bool, now: Time) {
        let address = exercise.to_string();
        let counts = match self.tries.get(&address) {
            Some(tries) => mistakes::due_day(tries).is_some_and(|due| due <= day_of(now)),
            None => !is_clean || matches!(exercise, Exercise::Puzzle(_)),
        };
        if counts {
            self.tries.entry(address).or_default().insert((now, is_clean));
            self.forget_oldest_mistakes();
        }
    }
}

//! Mistakes come back after a day, a week and a month. Another slip starts that over.

use super::{Progress, Try};
use crate::model::exercise::Exercise;
use crate::model::time::{Day, Time, day_of};
use std::collections::BTreeSet;

const GAPS: [Day; 3] = [1, 7, 30];
/// Each holds a whole game, and web storage is small.
const FROM_GAMES: usize = 500;

/// None if it was never failed, or has been learned.
pub(super) fn due_day(tries: &BTreeSet<Try>) -> Option<Day> {
    let follow = |due: Option<(Day, usize)>, &(time, is_clean): &Try| match due {
        _ if !is_clean => Some((day_of(time) + GAPS[0], 1)),
        Some((day, step)) if day <= day_of(time) => {
            Some((day_of(time) + GAPS.get(step)?, step + 1))
        }
        _ => due,
    };
    Some(tries.iter().fold(None, follow)?.0)
}

impl Progress {
    /// A mistake in a game counts once, however often the game is reviewed.
    pub fn add_mistake(&mut self, exercise: &Exercise, now: Time) {
        if self.first_try(exercise).is_none() {
            self.note_try(exercise, false, now);
        }
    }

    /// Each with the day on which it comes back, the earliest first.
    pub fn mistakes(&self) -> Vec<(Day, Exercise)> {
        let due = |(address, tries): (&String, _)| Some((due_day(tries)?, address.parse().ok()?));
        let mut all: Vec<(_, Exercise)> = self.tries.iter().filter_map(due).collect();
        all.sort_by_key(|it| it.0);
        all
    }

    pub fn due_mistakes(&self, now: Time) -> impl Iterator<Item = Exercise> {
        self.mistakes().into_iter().take_while(move |it| it.0 <= day_of(now)).map(|it| it.1)
    }

    /// Those that have been learned go first.
    pub(super) fn forget_oldest_mistakes(&mut self) {
        let own = self.tries.iter().filter(|it| !it.0.starts_with("puzzle/"));
        let mut own: Vec<_> =
            own.map(|(address, tries)| (due_day(tries).is_some(), tries.last(), address)).collect();
        own.sort_unstable();
        let oldest = own.iter().rev().skip(FROM_GAMES).map(|it| it.2.clone());
        for address in oldest.collect::<Vec<_>>() {
            self.tries.remove(&address);
        }
    }
}

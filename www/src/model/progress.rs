//! What the player has solved, and how that is stored.

use super::exercise::Exercise;
use super::lesson::STEPS;
use super::stored::{self, Unreadable};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
const MISSED_WINS_KEPT: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// Exercises, written as in their addresses.
    solved: Vec<String>,
    /// Games up to a win that the player missed, as in a link, newest first.
    missed: Vec<String>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, solved: Vec::new(), missed: Vec::new() }
    }
}

impl Progress {
    pub fn read(json: &str) -> Result<Self, Unreadable> {
        let mut progress: Self = stored::read_versioned(json, VERSION)?;
        // A withdrawn puzzle's address reads as its replacement's.
        for address in &mut progress.solved {
            if let Ok(puzzle @ Exercise::Puzzle(_)) = address.parse() {
                *address = puzzle.to_string();
            }
        }
        Ok(progress)
    }

    pub fn has_solved(&self, exercise: &Exercise) -> bool {
        self.solved.contains(&exercise.to_string())
    }

    pub fn mark_solved(&mut self, exercise: &Exercise) {
        if !self.has_solved(exercise) {
            self.solved.push(exercise.to_string());
        }
    }

    pub fn missed_wins(&self) -> Vec<Exercise> {
        self.missed.iter().cloned().map(Exercise::Missed).collect()
    }

    pub fn add_missed(&mut self, games: Vec<String>) {
        self.missed.retain(|game| !games.contains(game));
        self.missed.splice(..0, games);
        self.missed.truncate(MISSED_WINS_KEPT);
    }
}

impl Exercise {
    /// The exercises that this is one of, in order.
    pub fn series(&self, progress: &Progress) -> Vec<Self> {
        match self {
            Self::Lesson(_) => (0..STEPS.len()).map(Self::Lesson).collect(),
            Self::Puzzle(_) => self.puzzle().map(|it| Self::of_grade(it.grade)).unwrap_or_default(),
            Self::Missed(_) => progress.missed_wins(),
            Self::Daily(_) | Self::Retry(..) => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::exercise::WITHDRAWN;

    #[test]
    fn a_withdrawn_puzzle_hands_on_its_address_and_its_progress() {
        for (old, new) in WITHDRAWN {
            assert!(
                gomoku::coach::puzzles().iter().all(|it| it.id != old),
                "{old} is still a puzzle"
            );
            let exercise: Exercise = format!("puzzle/{old}").parse().unwrap();
            assert_eq!(exercise.puzzle().unwrap().id, new);
            let json = format!(r#"{{"version":1,"solved":["puzzle/{old}"],"missed":[]}}"#);
            assert!(Progress::read(&json).unwrap().has_solved(&exercise), "{old}");
        }
    }
}

//! What the player has solved, and how that is stored.

use super::Exercise;
use crate::app::stored::{self, Unreadable};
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

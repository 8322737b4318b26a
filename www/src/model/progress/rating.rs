//! The player's puzzle rating, which follows from the first tries, and the puzzle that fits it.

use super::Progress;
use crate::model::exercise::{Exercise, Series, puzzle_with_id};
use crate::model::time::Time;
use fastrand::Rng;
use gomoku::rules::Rule;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use std::collections::BTreeSet;

/// A newcomer starts at the easiest puzzles, and whoever solves them climbs fast.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 600.0, deviation: 300.0, volatility: 0.06 };
/// There is nothing easier to be gained by falling further.
const FLOOR: f64 = 300.0;
/// A puzzle's difficulty is only an estimate.
const PUZZLE_DEVIATION: f64 = 100.0;
/// A puzzle that is so far below the player is solved three times in four.
const COMFORT: f64 = 200.0;
/// So many first puzzles have at most so many stones.
const FIRST: (usize, usize) = (10, 12);
/// The next puzzle is one of so many that fit best, for variety.
const SHORTLIST: usize = 24;

impl Progress {
    /// As it stood at a moment.
    pub fn rating(&self, at: Time) -> u16 {
        let first = |(address, tries): (&String, &BTreeSet<(Time, bool)>)| {
            Some((*tries.first()?, puzzle_with_id(address.strip_prefix("puzzle/")?)?.difficulty))
        };
        let mut tries: Vec<_> =
            self.tries.iter().filter_map(first).filter(|it| it.0.0 <= at).collect();
        tries.sort_unstable();
        let play = |player, ((_, is_clean), difficulty): (_, u16)| {
            let puzzle = Glicko2Rating {
                rating: difficulty.into(),
                deviation: PUZZLE_DEVIATION,
                ..NEWCOMER
            };
            let outcome = if is_clean { Outcomes::WIN } else { Outcomes::LOSS };
            let next = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new()).0;
            Glicko2Rating { rating: next.rating.max(FLOOR), ..next }
        };
        tries.into_iter().fold(NEWCOMER, play).rating.round() as u16
    }

    /// The ids of the puzzles that have been solved.
    pub fn solved_puzzles(&self) -> BTreeSet<&str> {
        self.solved.iter().filter_map(|it| it.strip_prefix("puzzle/")).collect()
    }

    /// One that the player has not seen, while there are such.
    pub fn next_puzzle(&self, rule: Rule, series: Series, rng: &mut Rng) -> Option<Exercise> {
        let mut seen = self.solved_puzzles();
        seen.extend(self.tries.keys().filter_map(|it| it.strip_prefix("puzzle/")));
        let aim = (f64::from(self.rating(Time::MAX)) - COMFORT) as u16;
        let mut fitting: Vec<_> = series.puzzles(rule).collect();
        if fitting.iter().any(|it| !seen.contains(&*it.id)) {
            fitting.retain(|it| !seen.contains(&*it.id));
        }
        if series == Series::Rated && seen.len() < FIRST.0 {
            fitting.retain(|it| it.position().board.stones().count() <= FIRST.1);
        }
        fitting.sort_by_key(|it| it.difficulty.abs_diff(aim));
        fitting.truncate(SHORTLIST.min(fitting.len().div_ceil(8)));
        Some(Exercise::Puzzle(rng.choice(fitting)?.id.clone()))
    }
}

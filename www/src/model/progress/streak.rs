//! The days on which a daily puzzle was solved. They are the puzzles' own dates, so a journey
//! through time zones changes none of them.

use super::Progress;
use crate::model::time::{Day, day_named};
use std::collections::BTreeSet;

/// From one solved day to the next, with one missed between them.
const LONGEST_STEP: Day = 2;

impl Progress {
    pub fn days(&self) -> BTreeSet<Day> {
        self.days.iter().filter_map(|it| day_named(it)).collect()
    }

    /// The solved days since two were last missed running. Today is not missed yet.
    pub fn streak(&self, today: Day) -> usize {
        let mut later = today;
        let days = self.days().into_iter().rev().filter(|&day| day <= today + 1);
        days.take_while(|&day| std::mem::replace(&mut later, day) - day <= LONGEST_STEP).count()
    }
}

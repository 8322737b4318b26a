//! The puzzles found so far, and how many more of each kind are wanted.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use gomoku::coach::{Puzzle, Theme};
use gomoku::rules::Rule;

/// A theme, its lengths in plies, and how many are wanted in freestyle.
const SHELVES: [(Theme, RangeInclusive<u32>, usize); 16] = [
    (Theme::Finish, 1..=1, 40),
    (Theme::Finish, 3..=3, 80),
    (Theme::Block, 1..=1, 40),
    (Theme::Block, 3..=3, 120),
    (Theme::DoubleThree, 5..=5, 200),
    (Theme::FourThree, 5..=5, 200),
    (Theme::DoubleFour, 3..=3, 60),
    (Theme::Fours, 5..=7, 220),
    (Theme::Fours, 9..=21, 160),
    (Theme::Threats, 7..=7, 320),
    (Theme::Threats, 9..=11, 320),
    (Theme::Threats, 13..=21, 120),
    (Theme::Defence, 3..=5, 110),
    (Theme::Defence, 7..=21, 70),
    (Theme::Quiet, 7..=21, 140),
    (Theme::FoulTrap, 3..=21, 0),
];
const FOUL_TRAPS: usize = 60;

/// By id, which is the same for a position and its mirror images.
#[derive(Default)]
pub struct Shelves {
    pub puzzles: BTreeMap<String, Puzzle>,
    counts: [[usize; SHELVES.len()]; Rule::ALL.len()],
}

impl Shelves {
    pub fn wants(&self, rule: Rule, theme: Theme, plies: u32) -> bool {
        shelf(theme, plies).is_some_and(|shelf| self.room(rule, shelf) > 0)
    }

    pub fn missing(&self, rule: Rule) -> usize {
        (0..SHELVES.len()).map(|shelf| self.room(rule, shelf)).sum()
    }

    /// Returns whether it is new.
    pub fn add(&mut self, puzzle: Puzzle) -> bool {
        let is_new = !self.puzzles.contains_key(&puzzle.id);
        if let Some(shelf) = shelf(puzzle.theme, puzzle.plies).filter(|_| is_new) {
            self.counts[puzzle.rule as usize][shelf] += 1;
        }
        self.puzzles.entry(puzzle.id.clone()).or_insert(puzzle);
        is_new
    }

    pub fn summary(&self) -> String {
        let rows = SHELVES.iter().enumerate().map(|(shelf, (theme, plies, _))| {
            let counts = Puzzle::RULES.iter().map(|&rule| {
                format!("{} of {} {rule}", self.counts[rule as usize][shelf], quota(rule, shelf))
            });
            format!("{theme}, {plies:?} plies: {}", counts.collect::<Vec<_>>().join(", "))
        });
        rows.collect::<Vec<_>>().join("\n")
    }

    fn room(&self, rule: Rule, index: usize) -> usize {
        quota(rule, index).saturating_sub(self.counts[rule as usize][index])
    }
}

fn shelf(theme: Theme, plies: u32) -> Option<usize> {
    SHELVES.iter().position(|it| it.0 == theme && it.1.contains(&plies))
}

fn quota(rule: Rule, shelf: usize) -> usize {
    match (rule, &SHELVES[shelf]) {
        (Rule::Renju, (Theme::FoulTrap, ..)) => FOUL_TRAPS,
        (Rule::Freestyle, (.., count)) => *count,
        (Rule::Standard | Rule::Renju, (.., count)) => count / 5,
        (Rule::Caro | Rule::CaroWithSix, _) => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gomoku::coach::Shape;
    use gomoku::record::link;
    use gomoku::rules::Point;

    #[test]
    fn a_mirror_image_is_turned_away_and_an_overlong_win_is_not_wanted() {
        let win = |moves| {
            let game = link::read(moves).unwrap();
            Puzzle::new(game.position(), (Theme::Threats, Shape::FourThree), 9, Point::new(0, 0))
        };
        let mut shelves = Shelves::default();
        let empty = shelves.missing(Rule::Freestyle);
        assert_eq!(["h8i9j9", "h8g9f9", "h8"].map(|it| shelves.add(win(it))), [true, false, true]);
        assert_eq!(shelves.missing(Rule::Freestyle), empty - 2);
        assert_eq!(
            [21, 23].map(|it| shelves.wants(Rule::Renju, Theme::Threats, it)),
            [true, false]
        );
    }
}

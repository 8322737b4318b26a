//! What a win against the computer earns.

use super::matchup::Help;
use super::participant::Participant;
use gomoku::player::Level;
use gomoku::rules::Stone;

/// For a win, a win without undo, and a win without hints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars(pub [bool; 3]);

impl Stars {
    /// A win that was not played from the start earns the first alone.
    pub fn for_win(help: Help) -> Self {
        Self([true, help.undos == 0 && !help.head_start, help.hints == 0 && !help.head_start])
    }

    pub fn with(self, other: Self) -> Self {
        Self([0, 1, 2].map(|index| self.0[index] || other.0[index]))
    }

    pub fn without(self, other: Self) -> Self {
        Self([0, 1, 2].map(|index| self.0[index] && !other.0[index]))
    }

    pub fn count(self) -> usize {
        self.0.iter().filter(|&&it| it).count()
    }

    /// Their numbers, as the style sheet reads them: `1 3`.
    pub fn lit(self) -> String {
        let lit = ["1", "2", "3"].into_iter().zip(self.0).filter(|it| it.1);
        lit.map(|it| it.0).collect::<Vec<_>>().join(" ")
    }
}

/// The person's colour and the computer's level, in a game of one against the other.
pub fn rival(seats: &[Participant; 2]) -> Option<(Stone, Level)> {
    match seats.each_ref().map(|seat| seat.player.level()) {
        [None, Some(level)] => Some((Stone::Black, level)),
        [Some(level), None] => Some((Stone::White, level)),
        _ => None,
    }
}

//! What the engine is asked, and what it answers.

use super::search::{DECIDED, WIN};
use crate::game::Action;

/// Where a search stops. With no limit it runs until the result is clear or it is stopped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Milliseconds on the watch.
    pub ms: Option<u64>,
    /// Stones tried. The same number gives the same move on any device.
    pub nodes: Option<u64>,
    /// Plies, before reductions and extensions.
    pub depth: Option<u32>,
    /// How many of the best moves to report; at least one is.
    pub lines: usize,
    /// Stop early when more thought is unlikely to change the move, as in a game.
    pub thrifty: bool,
}

impl Limits {
    /// Stops after so many milliseconds on the watch.
    pub fn with_ms(self, ms: u64) -> Self {
        Self { ms: Some(ms), ..self }
    }

    /// Stops after about so many stones tried.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Stops at this depth.
    pub fn with_depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Reports so many of the best moves.
    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Stops early when more thought is unlikely to change the move.
    pub fn thrifty(self) -> Self {
        Self { thrifty: true, ..self }
    }
}

/// The search's estimate for the side to move; greater is better. It proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(super) i32);

impl Score {
    /// The score at which the odds are e to 1, from `gomoku-lab fit`.
    const SCALE: f64 = 389.0;

    pub(super) fn of_proof(proof: Proof) -> Self {
        match proof {
            Proof::Win(plies) => Self(WIN - plies as i32),
            Proof::Loss(plies) => Self(plies as i32 - WIN),
        }
    }

    /// The estimated chance of winning, from 0 to 1, a draw counting half.
    pub fn win_chance(self) -> f64 {
        self.chance_on(Self::SCALE)
    }

    pub(super) fn chance_on(self, scale: f64) -> f64 {
        1.0 / (1.0 + (-f64::from(self.0) / scale).exp())
    }

    /// Whether the search saw a win against every defence that it tried.
    pub(crate) fn expects_win(self) -> bool {
        self.0 >= DECIDED
    }

    /// Whether the search saw a loss after every move that it tried.
    pub(crate) fn expects_loss(self) -> bool {
        self.0 <= -DECIDED
    }
}

/// A result for the side to move that holds against every reply. The five comes within
/// this many plies; a shorter way may exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The side to move makes it.
    Win(u32),
    /// The opponent does.
    Loss(u32),
}

/// A move and the play that the engine expects to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Never empty. It is one pass when there is no legal point.
    pub moves: Vec<Action>,
    /// What the first move is worth.
    pub score: Score,
}

/// Where a search stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The last depth searched to its end.
    pub depth: u32,
    /// Stones tried so far.
    pub nodes: u64,
    /// Best first, and never empty.
    pub lines: Vec<Line>,
    /// Only ever from the solver. A win is by the first line.
    pub proof: Option<Proof>,
}

impl Report {
    /// The move to play. It is a pass only when there is no legal point.
    pub fn best(&self) -> Action {
        self.lines[0].moves[0]
    }
}

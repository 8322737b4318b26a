//! Whether a move that the player tries does what was asked.

use super::assess::{Assessment, Outlook, after};
use crate::engine::Engine;
use crate::rules::{Point, Position};

const NODES: u64 = 400_000;

/// What a move has to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Goal {
    /// Keep a forced win, however long.
    Win,
    /// Leave the opponent no forced win.
    Hold,
    /// In a game that is lost anyway, leave no win within so many plies.
    Outlast(u32),
    /// Keep at least this chance of winning, in percent.
    Keep(u8),
}

/// The answer to an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Judgement {
    /// Whether the move meets the goal.
    pub good: bool,
    /// The opponent's side of it: the refutation of a bad move, the longest defence to a good one.
    pub reply: Assessment,
}

/// Judges a legal move on its merits, so any move as good as the expected one passes.
pub fn judge(engine: &mut Engine, position: &Position, at: Point, goal: Goal) -> Judgement {
    let reply = Assessment::search(engine, &after(position, Some(at)), NODES);
    let good = match goal {
        Goal::Win => reply.outlook.is_lost(),
        Goal::Hold => !reply.outlook.is_won(),
        Goal::Outlast(plies) => !matches!(reply.outlook, Outlook::Wins(soon) if soon <= plies),
        Goal::Keep(percent) => 100 - reply.outlook.percent() >= percent,
    };
    Judgement { good, reply }
}

//! What a move has to achieve, and whether it does.

use super::assess::{Assessment, Outlook};
use super::rows::Row;
use crate::rules::Point;

/// What a move has to achieve. Where there is a five to make, nothing else will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Goal {
    /// Keep a forced win, however long.
    Win,
    /// Make a four that cannot be blocked.
    Finish,
    /// Leave the opponent no forced win.
    Hold,
    /// In a game that is lost anyway, block, and leave no win within so many plies.
    Outlast(u32),
    /// Keep at least this chance of winning, in percent.
    Keep(u8),
}

/// A move and all that it is judged by.
#[derive(Clone)]
pub(super) struct Choice {
    /// None is a pass.
    pub at: Option<Point>,
    /// How the opponent then stands.
    pub reply: Assessment,
    /// Where it could have made five, and did not.
    pub missed_five: Option<Point>,
    /// A four or an open three of the opponent's that it does not block.
    pub left_row: Option<Row>,
    /// It is a four that blocks nothing, and so only puts things off if it does not hold.
    pub is_idle_four: bool,
}

impl Choice {
    /// Its side's chance of winning, in percent.
    pub fn chance(&self) -> u8 {
        100 - self.reply.outlook.percent()
    }

    pub fn meets(&self, goal: Goal) -> bool {
        let reply = self.reply.outlook;
        match goal {
            _ if self.missed_five.is_some() => false,
            Goal::Win => reply.is_lost(),
            Goal::Finish => matches!(reply, Outlook::Loses(..=2)),
            Goal::Hold => !reply.is_won(),
            Goal::Outlast(plies) => {
                let falls_soon = matches!(reply, Outlook::Wins(soon) if soon <= plies);
                !reply.is_won() || (self.left_row.is_none() && !self.is_idle_four && !falls_soon)
            }
            Goal::Keep(percent) => self.chance() >= percent,
        }
    }

    pub fn is_as_good_as(&self, other: &Self) -> bool {
        self.missed_five.is_none()
            && (self.left_row.is_none() || other.left_row.is_some())
            && self.reply.outlook.rank() <= other.reply.outlook.rank()
    }
}

/// The least fall in a side's chance that is worth a word, if it ends at this percentage.
/// White starts near one in four, so losing much of a small chance counts too.
pub(super) fn slip(to: u8) -> u8 {
    to.saturating_sub(4).clamp(9, 25)
}

pub(super) fn is_slip(from: u8, to: u8) -> bool {
    from >= to + slip(to)
}

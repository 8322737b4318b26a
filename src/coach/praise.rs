//! What was good about one move, if anything.

use super::assess::Outlook;
use super::goal::{Goal, is_slip, slip};
use super::rows::{Row, RowKind, left_standing, pressing};
use super::shape::{Figure, figure};
use crate::rules::{Point, Position};

/// Any of the first few moves would do as well.
const OPENING_MOVES: usize = 3;
/// A shorter win is one fork, and is named as that.
const COMBINATION: u32 = 7;

/// What a good move did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Merit {
    /// It is the search's own choice, where nothing was forced.
    Choice,
    /// It blocked this row, and no win was found against it.
    Block(Row),
    /// It made this fork, which wins by proof.
    Fork(Figure),
    /// It was the first move of a proven win within so many plies.
    Combination(u32),
}

/// A move worth remembering.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Praise {
    /// The move's number, from 1.
    pub number: usize,
    /// What it did.
    pub merit: Merit,
    /// What another move has to achieve to be as good.
    pub goal: Goal,
}

/// A move, with what a review knows of it.
pub(super) struct Played<'a> {
    pub number: usize,
    pub position: &'a Position,
    pub at: Point,
    pub favourite: Option<Point>,
    /// How its side stood before it, and the opponent after it.
    pub before: Outlook,
    pub reply: Outlook,
    /// Whether the win that its side had was played out from here on.
    pub begins_win: bool,
}

impl Praise {
    pub(super) fn of(played: &Played) -> Option<Self> {
        let Played { number, position, at, before, reply, .. } = *played;
        let (made, chance) = (figure(position, at), 100 - reply.percent());
        let (merit, goal) = match (reply, made, pressing(position).pop()) {
            (Outlook::Loses(_), Some(fork), _) if fork.shape.is_fork() => {
                (Merit::Fork(fork), Goal::Win)
            }
            (Outlook::Loses(plies), ..) if played.begins_win && plies + 1 >= COMBINATION => {
                (Merit::Combination(plies + 1), Goal::Win)
            }
            _ if reply.is_won() || before.is_won() || is_slip(before.percent(), chance) => {
                return None;
            }
            (.., Some(row)) if left_standing(position, Some(at)).is_none() => {
                (Merit::Block(row), Goal::Hold)
            }
            (.., None)
                if played.favourite == Some(at) && number > OPENING_MOVES && chance >= 20 =>
            {
                (Merit::Choice, Goal::Keep(chance - slip(chance) / 2))
            }
            _ => return None,
        };
        Some(Self { number, merit, goal })
    }

    /// Greater is more worth telling.
    pub(super) fn rank(&self) -> u8 {
        match &self.merit {
            Merit::Block(row) if row.kind == RowKind::Four => 0,
            Merit::Choice => 1,
            Merit::Block(_) => 2,
            Merit::Fork(_) => 3,
            Merit::Combination(_) => 4,
        }
    }
}

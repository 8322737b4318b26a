//! What to think about here, and then where to play.

use super::assess::{Outlook, after};
use super::judge::{Judge, Notes};
use super::rows::{Row, RowKind, foremost, pressing};
use crate::engine::Engine;
use crate::rules::{Point, Position};

/// A longer win is no help to someone who has a three to block.
const SHORT_WIN: u32 = 9;

/// The point of a position, without giving the move away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Idea {
    /// There is a five to make.
    MakeFive,
    /// A proven win within so many plies.
    ForcedWin(u32),
    /// The opponent is about to make five.
    BlockFour,
    /// The opponent makes five next, whatever is played.
    CannotBlock,
    /// The opponent is about to make an open four, and the move blocks that.
    AnswerThree,
    /// The same, but the move is a four that comes first.
    FourFirst,
    /// The same, and no move blocks it.
    CannotBlockThree,
    /// The opponent has a proven win were it their move, or a win even after this one.
    StopAttack,
    /// Nothing is pressing.
    Build,
}

/// An idea and the move that carries it out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// What matters.
    pub idea: Idea,
    /// The move, and for a forced win the moves that follow. Empty if there is no legal point.
    pub line: Vec<Point>,
    /// The rows that the idea is about.
    pub rows: Vec<Row>,
    /// How the opponent stands after the move. A block is not always enough.
    pub reply: Outlook,
}

/// A hint for the side to move in a game that is not over.
pub fn hint(engine: &mut Engine, position: &Position) -> Hint {
    let mut notes = Notes::default();
    let mut judge = Judge::new(engine, &mut notes);
    let (found, best) = (judge.assess(position), judge.recommend(position));
    let (theirs, reply) = (pressing(position), best.reply.outlook);
    let blocks = best.left_row.is_none();
    let idea = match (found.outlook, theirs.first().map(|row| row.kind)) {
        (Outlook::Wins(1), _) => Idea::MakeFive,
        (_, Some(RowKind::Four)) if blocks => Idea::BlockFour,
        (_, Some(RowKind::Four)) => Idea::CannotBlock,
        (Outlook::Wins(plies), three) if three.is_none() || !blocks || plies <= SHORT_WIN => {
            Idea::ForcedWin(plies)
        }
        (_, Some(RowKind::OpenThree)) if blocks => Idea::AnswerThree,
        (_, Some(RowKind::OpenThree)) if reply.is_won() => Idea::CannotBlockThree,
        (_, Some(RowKind::OpenThree)) => Idea::FourFirst,
        _ if reply.is_won() => Idea::StopAttack,
        _ => match judge.assess(&after(position, None)).outlook {
            Outlook::Wins(_) => Idea::StopAttack,
            _ => Idea::Build,
        },
    };
    let (line, rows) = match idea {
        Idea::ForcedWin(_) => (found.line, Vec::new()),
        Idea::MakeFive => (Vec::from_iter(best.at), foremost(position, position.turn)),
        Idea::BlockFour
        | Idea::CannotBlock
        | Idea::AnswerThree
        | Idea::FourFirst
        | Idea::CannotBlockThree
        | Idea::StopAttack
        | Idea::Build => (Vec::from_iter(best.at), theirs),
    };
    Hint { idea, line, rows, reply }
}

//! What to think about here, and then where to play.

use super::assess::{Assessment, Outlook, after};
use super::threats::{Row, RowKind, rows};
use crate::engine::{Engine, Method, Solution};
use crate::rules::{Point, Position};

const NODES: u64 = 300_000;
const THREAT_NODES: u64 = 20_000;
/// A longer win is no help to someone who has a three to block.
const SHORT_WIN: u32 = 9;

/// The point of a position, without giving the move away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Idea {
    /// There is a five to make.
    MakeFive,
    /// A proven win within so many plies.
    ForcedWin(u32),
    /// The opponent is about to make five.
    BlockFour,
    /// The opponent makes five next, whatever is played.
    CannotBlock,
    /// The opponent is about to make an open four.
    AnswerThree,
    /// The opponent has a proven win by threats, were it their move.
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
}

/// A hint for the side to move in a game that is not over.
pub fn hint(engine: &mut Engine, position: &Position) -> Hint {
    let Assessment { outlook, mut line } = Assessment::search(engine, position, NODES);
    let (own, theirs) = (rows(position, position.turn), rows(position, position.turn.other()));
    let pressing = theirs.first().map(|row| row.kind);
    let is_four = |at| {
        rows(&after(position, Some(at)), position.turn).iter().any(|row| row.kind == RowKind::Four)
    };
    let idea = match (outlook, pressing) {
        (Outlook::Wins(1), _) => Idea::MakeFive,
        (Outlook::Loses(2), _) => Idea::CannotBlock,
        (_, Some(RowKind::Four)) => Idea::BlockFour,
        (Outlook::Wins(plies), None) => Idea::ForcedWin(plies),
        (Outlook::Wins(plies), _)
            if plies <= SHORT_WIN || line.first().copied().is_some_and(is_four) =>
        {
            Idea::ForcedWin(plies)
        }
        (_, Some(RowKind::OpenThree)) => Idea::AnswerThree,
        _ => match engine.solve(&after(position, None), Method::Threats, THREAT_NODES) {
            Solution::Win(_) => Idea::StopAttack,
            _ => Idea::Build,
        },
    };
    // The search may put in a four first, which would not match the words.
    if idea == Idea::AnswerThree && line.first().copied().is_some_and(is_four) {
        line = best_block(engine, position, &theirs[0], NODES / 8).map_or(line, |at| vec![at]);
    }
    if !matches!(idea, Idea::ForcedWin(_)) {
        line.truncate(1);
    }
    let about = match idea {
        Idea::MakeFive => own,
        Idea::BlockFour | Idea::CannotBlock | Idea::AnswerThree => theirs,
        _ => Vec::new(),
    };
    let kind = about.first().map(|row| row.kind);
    Hint { idea, line, rows: about.into_iter().filter(|row| Some(row.kind) == kind).collect() }
}

/// The best of the legal moves that take the sting out of an enemy row.
pub(super) fn best_block(
    engine: &mut Engine,
    position: &Position,
    row: &Row,
    nodes: u64,
) -> Option<Point> {
    let Position { board, turn, rule } = position;
    let near =
        board.vacant_points().filter(|&at| row.stones.iter().any(|stone| stone.distance(at) <= 2));
    let blocks = near.filter(|&at| {
        rule.foul(board, at, *turn).is_none()
            && rows(&after(position, Some(at)), row.stone)
                .iter()
                .all(|left| left.stones != row.stones)
    });
    // The opponent's worst outlook, and of two wins for them the longer.
    blocks.min_by_key(|&at| {
        match Assessment::search(engine, &after(position, Some(at)), nodes).outlook {
            Outlook::Wins(plies) => 300 - plies,
            other => u32::from(other.percent()),
        }
    })
}

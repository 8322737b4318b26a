//! The fours and open threes that stand on the board.

use super::assess::after;
use crate::engine::shape::{Shape, Shapes};
use crate::rules::{Direction, Point, Position, Stone};

/// How near a row is to five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum RowKind {
    /// One more stone makes five.
    Four,
    /// One more stone makes an open four.
    OpenThree,
}

/// A row that the other side cannot ignore.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Row {
    /// Whose it is.
    pub stone: Stone,
    /// What it is.
    pub kind: RowKind,
    /// Its stones, from left to right or upwards.
    pub stones: Vec<Point>,
    /// Where its owner would make the five, or the open four.
    pub points: Vec<Point>,
    /// Whether it is a four that no one stone stops. In Caro, two points are not enough for that.
    pub(super) is_open_four: bool,
}

/// One side's fours, then its open threes. A three that only a foul would extend is none.
pub fn rows(position: &Position, stone: Stone) -> Vec<Row> {
    let Position { board, rule, .. } = position;
    let mut rows: Vec<Row> = Vec::new();
    // Only a point that touches a stone can lengthen its row, and few do.
    let touches = |at: &Point| {
        let ends = Direction::ALL.into_iter().flat_map(|way| [-1, 1].map(|it| at.along(way, it)));
        ends.flatten().any(|it| board.get(it) == Some(stone))
    };
    for at in board.vacant_points().filter(touches) {
        let shapes = Shapes::of(*rule, stone).at(board, at, stone);
        for (shape, direction) in shapes.into_iter().zip(Direction::ALL) {
            let kind = match shape {
                Shape::Five => RowKind::Four,
                Shape::OpenFour if rule.foul(board, at, stone).is_none() => RowKind::OpenThree,
                _ => continue,
            };
            let own = |step| at.along(direction, step).filter(|&it| board.get(it) == Some(stone));
            let arms: [Vec<_>; 2] =
                [-1, 1].map(|sign| (1..6).map_while(|it| own(sign * it)).collect());
            // Four on one side are the row, whatever lies beyond the point.
            let mut stones =
                arms.iter().find(|it| it.len() == 4).cloned().unwrap_or_else(|| arms.concat());
            stones.sort_unstable();
            // Two fours on one line also win, but nobody calls their makings an open three.
            if kind == RowKind::OpenThree && stones.len() != 3 {
                continue;
            }
            match rows.iter_mut().find(|row| row.kind == kind && row.stones == stones) {
                Some(row) => row.points.push(at),
                None => {
                    rows.push(Row { stone, kind, stones, points: vec![at], is_open_four: false });
                }
            }
        }
    }
    rows.sort_by_key(|row| row.kind);
    for row in rows.iter_mut().take_while(|row| row.kind == RowKind::Four) {
        row.is_open_four = !can_be_stopped(position, stone, &row.points);
    }
    // Three of a four's stones are not a threat of their own.
    let fours: Vec<_> = rows.iter().filter(|row| row.kind == RowKind::Four).cloned().collect();
    rows.retain(|row| {
        row.kind == RowKind::Four
            || !fours.iter().any(|four| row.stones.iter().all(|it| four.stones.contains(it)))
    });
    rows
}

/// Whether an enemy stone on one of these points leaves `stone` no five on the others.
pub(super) fn can_be_stopped(position: &Position, stone: Stone, fives: &[Point]) -> bool {
    fives.iter().any(|&block| {
        let mut board = position.board.clone();
        board.set(block, Some(stone.other()));
        fives
            .iter()
            .all(|&at| at == block || position.rule.winning_line(&board, at, stone).is_none())
    })
}

/// Where the side to move makes five.
pub(super) fn fives(position: &Position) -> Vec<Point> {
    let own = rows(position, position.turn).into_iter();
    own.filter(|row| row.kind == RowKind::Four).flat_map(|row| row.points).collect()
}

/// One side's fours, or its open threes if it has no four.
pub(super) fn foremost(position: &Position, stone: Stone) -> Vec<Row> {
    let mut rows = rows(position, stone);
    let kind = rows.first().map(|row| row.kind);
    rows.retain(|row| Some(row.kind) == kind);
    rows
}

/// The rows that the side to move has to answer.
pub(super) fn pressing(position: &Position) -> Vec<Row> {
    foremost(position, position.turn.other())
}

/// A pressing row that still stands after a stone or a pass.
pub(super) fn left_standing(position: &Position, at: Option<Point>) -> Option<Row> {
    let kind = pressing(position).first()?.kind;
    let next = after(position, at);
    foremost(&next, next.turn).into_iter().find(|row| row.kind == kind)
}

/// The legal moves that block every pressing row. None, if nothing presses.
pub(super) fn blocks(position: &Position) -> Vec<Point> {
    let Position { board, turn, rule } = position;
    let Some(row) = pressing(position).into_iter().next() else { return Vec::new() };
    // In Caro a stone beyond the five that a three could become may be enough.
    let reach = if rule.shuts_fives() { 3 } else { 2 };
    let is_near = |at: &Point| row.stones.iter().any(|stone| stone.distance(*at) <= reach);
    (board.vacant_points().filter(is_near))
        .filter(|&at| rule.foul(board, at, *turn).is_none())
        .filter(|&at| left_standing(position, Some(at)).is_none())
        .collect()
}

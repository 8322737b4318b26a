//! The moves that catch the eye.

use crate::engine::shape::{Shape, Shapes};
use crate::rules::{Point, Position, Stone};
use std::cmp::Reverse;

/// Every legal move, those that make and deny the most by their shapes alone first.
pub fn natural_moves(position: &Position) -> Vec<Point> {
    let mut moves: Vec<_> = position.legal_moves().collect();
    moves.sort_by_cached_key(|&at| Reverse(to_both(position, at)));
    moves
}

/// The few that look as good as the first. They block a row that presses.
#[cfg(feature = "training")]
pub fn obvious_moves(position: &Position) -> Vec<Point> {
    /// The share of the best appeal that looks as good, in percent.
    const AS_GOOD: u32 = 86;
    let (blocks, mut moves) = (super::rows::blocks(position), natural_moves(position));
    moves.retain(|at| blocks.is_empty() || blocks.contains(at));
    let best = moves.first().map_or(0, |&at| to_both(position, at));
    moves.retain(|&at| 100 * to_both(position, at) >= AS_GOOD * best);
    moves
}

fn to_both(position: &Position, at: Point) -> u32 {
    5 * appeal(position, at, position.turn) + 4 * appeal(position, at, position.turn.other())
}

fn appeal(Position { board, rule, .. }: &Position, at: Point, stone: Stone) -> u32 {
    if rule.foul(board, at, stone).is_some() {
        return 0;
    }
    let shapes = Shapes::of(*rule, stone).at(board, at, stone);
    let fours = shapes.iter().filter(|&&it| it == Shape::Four).count();
    let fork = match (fours, shapes.iter().filter(|it| it.is_open_three()).count()) {
        (1, 1..) => 5_000,
        (2.., _) | (0, 2..) => 2_000,
        _ => 0,
    };
    fork + shapes.into_iter().map(worth).sum::<u32>()
}

fn worth(shape: Shape) -> u32 {
    match shape {
        Shape::Dead | Shape::Overline | Shape::TwoFours => 0,
        Shape::One | Shape::OpenOne => 1,
        Shape::Two => 3,
        Shape::NarrowTwo => 7,
        Shape::OpenTwo => 9,
        Shape::WideTwo => 10,
        // A lone four is blocked at once.
        Shape::Three | Shape::Four => 15,
        Shape::NarrowThree => 90,
        Shape::OpenThree => 100,
        Shape::OpenFour => 10_000,
        Shape::Five => 100_000,
    }
}

//! The moves that catch the eye, which must not solve a defence puzzle.

use super::rows::blocks;
use crate::engine::shape::{Shape, Shapes};
use crate::rules::{Point, Position, Stone};

/// Moves with this share of the best appeal, in percent, look as good.
const AS_GOOD: u32 = 86;

/// The legal moves that make and deny the most by their shapes alone. They block a row that presses.
pub fn obvious_moves(position: &Position) -> Vec<Point> {
    let (blocks, me) = (blocks(position), position.turn);
    let moves = || position.legal_moves().filter(|at| blocks.is_empty() || blocks.contains(at));
    let both = |at| 5 * appeal(position, at, me) + 4 * appeal(position, at, me.other());
    let best = moves().map(both).max().unwrap_or(0);
    moves().filter(|&at| 100 * both(at) >= AS_GOOD * best).collect()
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

//! All of the engine's judgement: what a point is worth, and how soon to try it.
//!
//! The search knows positions only through this file, so learned weights can replace it.

use super::grid::Grid;
use super::shape::Shape;
use super::threat::Threat;

/// (worth alone, strength in a fork with another line, urgency as a move)
fn line(shape: Shape) -> (i32, i32, i32) {
    match shape {
        Shape::Dead | Shape::Overline | Shape::One => (0, 0, 0),
        Shape::OpenOne => (1, 0, 1),
        Shape::Two => (2, 2, 4),
        Shape::NarrowTwo => (5, 4, 9),
        Shape::OpenTwo => (6, 5, 11),
        Shape::WideTwo => (7, 6, 13),
        Shape::Three => (8, 6, 12),
        Shape::NarrowThree => (18, 11, 22),
        Shape::OpenThree => (22, 13, 28),
        Shape::Four | Shape::TwoFours => (28, 14, 16),
        Shape::OpenFour | Shape::Five => (50, 14, 90),
    }
}

fn forks(shapes: [Shape; 4]) -> i32 {
    let [a, b, c, d] = shapes.map(|shape| line(shape).1);
    a * (b + c + d) + b * (c + d) + c * d
}

/// What a vacant point is worth to the side that could make these shapes on it.
pub fn value(shapes: [Shape; 4]) -> i32 {
    shapes.iter().map(|&shape| line(shape).0).sum::<i32>() + forks(shapes) / 4
}

/// How much a side wants to make these shapes, from 0 to 255.
pub fn urgency(shapes: [Shape; 4]) -> u8 {
    (shapes.iter().map(|&shape| line(shape).2).sum::<i32>() + forks(shapes) * 8 / 32).min(255) as u8
}

/// How soon to try a point, from its urgency for the side to move and for the other.
pub fn order(attack: u8, defence: u8) -> i32 {
    i32::from(attack) * 16 + i32::from(defence) * 11
}

/// The position's worth to the side to move.
pub fn evaluate(grid: &Grid) -> i32 {
    let (me, foe) = (grid.turn(), grid.turn().other());
    let mut score = (grid.value(me) * 18 - grid.value(foe) * 14) / 16 + 20;
    if grid.has(foe, Threat::FourThree) {
        score -= 20;
    }
    score
}

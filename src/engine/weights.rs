//! All of the engine's judgement: what a point is worth, and how soon to try it.
//!
//! The search knows positions only through this file, so learned weights can replace it.

use super::grid::Grid;
use super::shape::Shape;
use super::threat::Threat;

/// (worth alone, strength in a fork with another line, urgency as a move), tuned by self-play.
/// A point that makes a four is worth most: an open four is never left standing to be counted.
fn line(shape: Shape) -> (i32, i32, i32) {
    match shape {
        Shape::Dead | Shape::Overline | Shape::One => (0, 0, 0),
        Shape::OpenOne => (0, 0, 1),
        Shape::Two => (2, 1, 5),
        Shape::NarrowTwo => (4, 4, 10),
        Shape::OpenTwo => (5, 4, 12),
        Shape::WideTwo => (6, 6, 17),
        Shape::Three => (8, 5, 16),
        Shape::NarrowThree => (24, 12, 22),
        Shape::OpenThree => (26, 15, 31),
        Shape::Four | Shape::TwoFours => (62, 22, 16),
        Shape::OpenFour | Shape::Five => (50, 22, 90),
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
    (shapes.iter().map(|&shape| line(shape).2).sum::<i32>() + forks(shapes) / 4).min(255) as u8
}

/// How soon to try a point, from its urgency for the side to move and for the other.
pub fn order(attack: u8, defence: u8) -> i32 {
    i32::from(attack) * 16 + i32::from(defence) * 9
}

/// The position's worth to the side to move.
pub fn evaluate(grid: &Grid) -> i32 {
    let (me, foe) = (grid.turn(), grid.turn().other());
    let (mine, theirs) = (grid.value(me), grid.value(foe));
    // The last stone always flatters the side that played it, so part of its effect is taken off.
    let swing = grid.last_swing() / 4;
    let initiative = 20 + (mine + theirs) * 3 / 32;
    let danger = if grid.has(foe, Threat::FourThree) { 20 } else { 0 };
    mine - theirs + swing + initiative - danger
}

//! How hard a move looks to prove or refute before it is tried.

use super::Solver;
use crate::engine::grid::{Cell, Grid};
use crate::engine::shape::Shape;
use crate::engine::threat::Threat;
use crate::rules::Stone;

impl Solver<'_> {
    /// The proof and disproof numbers of a move not yet tried: lower for the side that it suits.
    pub(super) fn first_guess(&self, cell: Cell) -> (u32, u32) {
        let (grid, me) = (&*self.grid, self.grid.turn());
        if !self.attacks() {
            return (8, (16 - keenness(grid, cell) / 16).max(2) as u32);
        }
        let replies = match () {
            () if grid.makes(cell, me, Threat::Four) => 28,
            () if grid.makes(cell, me, Threat::OpenThree) => 32,
            () => 44,
        };
        let known = if self.memory.has_won[cell.index()] { 8 } else { 0 };
        ((replies - known - urgency(grid, cell, me) / 4).max(4) as u32, 4)
    }
}

/// How much the two sides together want to play on a cell.
pub(super) fn keenness(grid: &Grid, cell: Cell) -> i32 {
    Stone::BOTH.into_iter().map(|stone| urgency(grid, cell, stone)).sum()
}

/// How much a side wants to play on a cell, from 0 to 255.
fn urgency(grid: &Grid, cell: Cell, stone: Stone) -> i32 {
    if !grid.makes(cell, stone, Threat::Two) {
        return 0;
    }
    let lines = [0, 1, 2, 3].map(|direction| worth(grid.shape(cell, stone, direction)));
    let [a, b, c, d] = lines.map(|(_, in_a_fork)| in_a_fork);
    let forks = a * (b + c + d) + b * (c + d) + c * d;
    (lines.iter().map(|(alone, _)| alone).sum::<i32>() + forks / 4).min(255)
}

/// A line's worth alone, and in a fork with another.
fn worth(shape: Shape) -> (i32, i32) {
    match shape {
        Shape::Dead | Shape::Overline | Shape::One => (0, 0),
        Shape::OpenOne => (1, 0),
        Shape::Two => (5, 1),
        Shape::NarrowTwo => (10, 4),
        Shape::OpenTwo => (12, 4),
        Shape::WideTwo => (17, 6),
        Shape::Three => (16, 5),
        Shape::NarrowThree => (22, 12),
        Shape::OpenThree => (31, 15),
        Shape::Four | Shape::TwoFours => (16, 22),
        Shape::OpenFour | Shape::Five => (90, 22),
    }
}

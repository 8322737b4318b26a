//! All of the engine's judgement: what a position is worth, and how likely each move is to be
//! best. A small network in integers, which follows the grid one move at a time.

pub mod features;
mod kernels;
mod odds;
mod pool;
#[cfg(test)]
mod tests;
pub mod weights;

pub use odds::BIT;

use super::grid::{Cell, Cells, Grid};
use crate::rules::Stone;
use features::{Setting, role};
use kernels::{Classes, Row, Rows};
use pool::Pool;
use weights::{HEAD_BITS, HIDDEN_BITS, POINT_BITS, POOLING_BITS, Weights, rounded};

/// Numbers for each point. Half are as the side to move sees it, and half as the other does.
pub const CHANNELS: usize = 64;
/// Units between the sums over all points and the score.
pub const HIDDEN: usize = 32;
/// A score of 2 to this power is odds of e to 1, as the network was taught them.
pub const SCORE_BITS: u32 = 8;

/// What the network makes of a position as a whole.
pub struct Impression {
    /// For the side to move.
    pub score: i32,
    hidden: [i16; HIDDEN],
}

pub struct Network {
    weights: &'static Weights,
    pool: Box<Pool>,
    // Room to work in.
    cells: Vec<Cell>,
    points: Vec<Classes>,
    ratings: Vec<i32>,
}

impl Network {
    pub fn new(weights: &'static Weights) -> Self {
        Self {
            weights,
            pool: Pool::new(),
            cells: Vec::new(),
            points: Vec::new(),
            ratings: Vec::new(),
        }
    }

    pub fn judge(&mut self, grid: &Grid) -> Impression {
        let (weights, sums) =
            (self.weights, seen_by(grid.turn(), self.pool.sums(grid, self.rows(grid))));
        let biases = &weights.biases.as_chunks::<HIDDEN>().0[role(grid.rule(), grid.turn())];
        let inputs = kernels::apply(&weights.pooling, &sums.0);
        let hidden: [i16; HIDDEN] = std::array::from_fn(|unit| {
            let input = rounded(inputs[unit], POINT_BITS + POOLING_BITS - HIDDEN_BITS);
            (input + i32::from(biases[unit])).clamp(0, i16::MAX.into()) as i16
        });
        let terms =
            hidden.iter().zip(&weights.value[..HIDDEN]).map(|(&a, &b)| i32::from(a) * i32::from(b));
        let score = rounded(terms.fold(0, i32::wrapping_add), HIDDEN_BITS + HEAD_BITS - SCORE_BITS);
        Impression { score, hidden }
    }

    /// Each move with its surprise: how many [`BIT`]s it would be if this move were the best.
    pub fn surprises(
        &mut self,
        grid: &Grid,
        impression: &Impression,
        moves: &Cells,
        threatened: bool,
    ) -> impl Iterator<Item = (Cell, i32)> {
        let (weights, rows) = (self.weights, self.rows(grid));
        let inputs = kernels::apply(&weights.taste, &impression.hidden);
        let plain = &weights.plain_taste[..CHANNELS];
        let taste = Row(std::array::from_fn(|channel| {
            (rounded(inputs[channel], HEAD_BITS) as i16).wrapping_add(plain[channel])
        }));
        self.cells.clear();
        moves.append_to(&mut self.cells);
        self.points.clear();
        self.points.extend(self.cells.iter().map(|&cell| grid.classes(cell)));
        self.ratings.resize(self.points.len(), 0);
        kernels::rate(&seen_by(grid.turn(), taste), rows, &self.points, &mut self.ratings);
        let setting = Setting { threatened, last: grid.last_moves() };
        for (rating, &cell) in self.ratings.iter_mut().zip(&self.cells) {
            let [a, b, c] = setting.cues(grid, cell);
            let cue = |cue: usize| i32::from(weights.cues[cue]);
            *rating =
                rounded(*rating, HIDDEN_BITS + POINT_BITS - BIT.ilog2()) + cue(a) + cue(b) + cue(c);
        }
        let total = odds::total(&self.ratings);
        self.cells.iter().copied().zip(self.ratings.iter().map(move |rating| total - rating))
    }

    fn rows(&self, grid: &Grid) -> Rows<'static> {
        Stone::BOTH.map(|stone| self.weights.rows(role(grid.rule(), stone)))
    }
}

/// Turns Black's view into this side's, or back.
fn seen_by(stone: Stone, row: Row) -> Row {
    if stone == Stone::Black { row } else { row.swapped() }
}

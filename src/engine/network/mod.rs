//! All of the engine's judgement: what a position is worth, and how likely each move is to be
//! best. A small network in integers, which follows the grid one move at a time.

pub mod features;
mod kernels;
mod odds;
#[cfg(test)]
mod tests;
mod trail;
pub mod weights;

pub use odds::BIT;

use super::grid::{Cell, Cells, Grid};
use crate::rules::Stone;
use features::{Setting, role};
use kernels::{Classes, Ratings, Row, Sides};
use trail::{Seen, Trail};
use weights::{HEAD_BITS, HIDDEN_BITS, POINT_BITS, POOLING_BITS, Weights, rounded};

/// Numbers for each point, each span and each hidden layer. Half of a point's are as the side to
/// move sees it, and half as the other does.
pub const CHANNELS: usize = 32;
/// A span is one side's or the other's, and holds one stone or several.
pub const KINDS: usize = 4;
/// A score of 2 to this power is odds of e to 1, as the network was taught them.
pub const SCORE_BITS: u32 = 8;
/// Few enough to stay in the processor's cache.
const SCORES_KEPT: usize = 1 << 15;

pub struct Network {
    weights: &'static Weights,
    trail: Box<Trail>,
    /// Recent scores, each in the low 16 bits of its position's key.
    scores: Box<[u64; SCORES_KEPT]>,
    // Room to work in.
    cells: Vec<Cell>,
    points: Vec<Classes>,
    ratings: Vec<i32>,
    from_spans: Box<Ratings>,
}

impl Network {
    pub fn new(weights: &'static Weights) -> Self {
        Self {
            weights,
            trail: Trail::new(),
            scores: weights::filled(|_| 0),
            cells: Vec::new(),
            points: Vec::new(),
            ratings: Vec::new(),
            from_spans: Box::new([0; _]),
        }
    }

    /// The score for the side to move.
    pub fn judge(&mut self, grid: &Grid) -> i32 {
        let kept = &mut self.scores[grid.key() as usize % SCORES_KEPT];
        if (*kept ^ grid.key()) >> 16 != 0 {
            let seen = self.trail.follow(grid, sides(self.weights, grid));
            let score = judged(self.weights, grid, seen).1.clamp(i16::MIN.into(), i16::MAX.into());
            *kept = grid.key() >> 16 << 16 | u64::from(score as u16);
        }
        (*kept as i16).into()
    }

    /// Each move with its surprise: how many [`BIT`]s it would be if this move were the best.
    pub fn surprises(
        &mut self,
        grid: &Grid,
        moves: &Cells,
        threatened: bool,
    ) -> impl Iterator<Item = (Cell, i32)> {
        let (weights, sides) = (self.weights, sides(self.weights, grid));
        let seen = self.trail.follow(grid, sides);
        let (hidden, _) = judged(weights, grid, seen);
        let tastes = std::array::from_fn(|part| {
            let inputs = kernels::apply(&weights.tastes[part], &[hidden]);
            let plain = &weights.plain_tastes[part].0;
            Row(std::array::from_fn(|it| {
                (rounded(inputs[it], HEAD_BITS) as i16).wrapping_add(plain[it])
            }))
        });
        let [for_points, for_spans @ ..] = seen_by(grid.turn(), &tastes);
        self.cells.clear();
        moves.append_to(&mut self.cells);
        self.points.clear();
        self.points.extend(self.cells.iter().map(|&cell| {
            self.from_spans[cell.index()] = 0;
            grid.classes(cell)
        }));
        self.ratings.resize(self.points.len(), 0);
        kernels::rate_points(&for_points, sides, &self.points, &mut self.ratings);
        kernels::rate_spans(&for_spans, &seen.spans, &seen.outputs, &mut self.from_spans);
        let setting = Setting { threatened, last: grid.last_moves() };
        for (rating, &cell) in self.ratings.iter_mut().zip(&self.cells) {
            let [a, b, c] = setting.cues(grid, cell);
            let cue = |cue: usize| i32::from(weights.cues[cue]);
            let sum = rating.wrapping_add(self.from_spans[cell.index()]);
            *rating =
                rounded(sum, HIDDEN_BITS + POINT_BITS - BIT.ilog2()) + cue(a) + cue(b) + cue(c);
        }
        let total = odds::total(&self.ratings);
        self.cells.iter().copied().zip(self.ratings.iter().map(move |rating| total - rating))
    }
}

fn sides(weights: &'static Weights, grid: &Grid) -> Sides<'static> {
    Stone::BOTH.map(|stone| weights.tables(role(grid.rule(), stone)))
}

/// The first hidden layer and the score of the grid's position, worked out once.
fn judged(weights: &'static Weights, grid: &Grid, seen: &mut Seen) -> (Row, i32) {
    *seen.judged.get_or_insert_with(|| {
        seen.outputs.resize(seen.spans.len().max(seen.outputs.len()), Row::ZERO);
        let class = |cell, side| grid.class(cell, side);
        let [a, b, c, d] =
            kernels::weigh(sides(weights, grid), class, &seen.spans, &mut seen.outputs);
        let sums =
            kernels::apply(&weights.pooling, &seen_by(grid.turn(), &[seen.sums, a, b, c, d]));
        let biases = &weights.biases[role(grid.rule(), grid.turn())];
        let first = rectified(&sums, POINT_BITS + POOLING_BITS - HIDDEN_BITS, biases);
        let second = rectified(&kernels::apply(&weights.deeper, &[first]), HEAD_BITS, &Row::ZERO);
        let worth = |layer: &Row, value: &Row| {
            let terms = layer.0.iter().zip(&value.0).map(|(&a, &b)| i32::from(a) * i32::from(b));
            terms.fold(0, i32::wrapping_add)
        };
        let score =
            worth(&first, &weights.value[0]).wrapping_add(worth(&second, &weights.value[1]));
        (first, rounded(score, HIDDEN_BITS + HEAD_BITS - SCORE_BITS))
    })
}

fn rectified(sums: &[i32; CHANNELS], dropped_bits: u32, biases: &Row) -> Row {
    Row(std::array::from_fn(|unit| {
        let input = rounded(sums[unit], dropped_bits) + i32::from(biases.0[unit]);
        input.clamp(0, i16::MAX.into()) as i16
    }))
}

/// Turns Black's view of the points and of each kind of span into this side's, or back.
fn seen_by(stone: Stone, rows: &[Row; 1 + KINDS]) -> [Row; 1 + KINDS] {
    let &[points, a, b, c, d] = rows;
    if stone == Stone::Black { *rows } else { [points.swapped(), c, d, a, b] }
}

//! Which moves a node tries, and in what order.

use super::PLY;
use crate::engine::grid::{CELLS, Cell, Cells, Grid};
use crate::engine::threat::Threat;
use crate::engine::weights;
use crate::rules::Stone;

/// How often each move has lately refuted the opponent's play.
pub struct History([[i16; CELLS]; 2]);

impl History {
    const LIMIT: i32 = 8192;

    pub fn new() -> Box<Self> {
        Box::new(Self([[0; CELLS]; 2]))
    }

    pub fn get(&self, stone: Stone, cell: Cell) -> i32 {
        i32::from(self.0[stone.index()][cell.index()])
    }

    /// Moves the record toward its limit, more slowly the nearer it is.
    pub fn note(&mut self, stone: Stone, cell: Cell, depth: i32, refuted: bool) {
        let step = (depth.max(PLY) * depth.max(PLY) * 30 / (PLY * PLY)).min(1500);
        let record = self.get(stone, cell);
        let change = if refuted { step } else { -step } - record * step / Self::LIMIT;
        self.0[stone.index()][cell.index()] = (record + change) as i16;
    }
}

/// The cells where either side would make at least this much, or any cell if there are none.
pub fn lively_cells(grid: &Grid, least: Threat) -> Cells {
    let mut cells = grid.cells(Stone::Black, least);
    cells |= grid.cells(Stone::White, least);
    match (cells.is_empty(), least) {
        (false, _) => cells,
        (true, Threat::Two) => grid.vacant().clone(),
        (true, _) => lively_cells(grid, Threat::Two),
    }
}

pub fn order(grid: &Grid, cell: Cell) -> i32 {
    weights::order(grid.urgency(cell, grid.turn()), grid.urgency(cell, grid.turn().other()))
}

/// The moves of every node on the current path, each packed below its rank.
#[derive(Default)]
pub struct MoveStack(Vec<i32>);

/// One node's part of the stack. Most nodes use few moves, so it picks rather than sorts.
pub struct MoveList {
    start: usize,
    end: usize,
}

impl MoveStack {
    pub fn push(&mut self, cells: Cells, rank: impl Fn(Cell) -> i32) -> MoveList {
        let start = self.0.len();
        self.0
            .extend(cells.into_iter().map(|cell| rank(cell) * CELLS as i32 + cell.index() as i32));
        MoveList { start, end: self.0.len() }
    }

    pub fn pop_best(&mut self, list: &mut MoveList) -> Option<Cell> {
        let moves = &mut self.0[list.start..list.end];
        let (best, spare) = (moves.iter().copied().max()?, *moves.last()?);
        for it in moves {
            *it = if *it == best { spare } else { *it };
        }
        list.end -= 1;
        Some(Cell::new(best as usize % CELLS))
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    pub fn truncate(&mut self, height: usize) {
        self.0.truncate(height);
    }
}

//! Which moves a node tries, and in what order.

use super::{PLY, margins};
use crate::engine::grid::{CELLS, Cell, Cells, Grid};
use crate::engine::threat::Threat;
use crate::rules::Stone;

/// How often each move has lately refuted the opponent's play.
pub struct History([[i16; CELLS]; 2]);

impl History {
    const LIMIT: i32 = 8192;

    pub fn new() -> Box<Self> {
        Box::new(Self([[0; CELLS]; 2]))
    }

    /// How much less surprising its record makes a move.
    pub fn relief(&self, stone: Stone, cell: Cell) -> i32 {
        self.get(stone, cell) * margins::HISTORY / Self::LIMIT
    }

    fn get(&self, stone: Stone, cell: Cell) -> i32 {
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

/// A move, and how surprising it would be as the best one.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: Cell,
    pub surprise: i32,
}

/// The moves of every node on the current path, each packed below its surprise.
#[derive(Default)]
pub struct MoveStack(Vec<i32>);

/// One node's part of the stack. Most nodes use few moves, so it picks rather than sorts.
pub struct MoveList {
    start: usize,
    end: usize,
}

impl MoveStack {
    pub fn push(&mut self, moves: impl Iterator<Item = Candidate>) -> MoveList {
        let start = self.0.len();
        self.0.extend(moves.map(|it| it.surprise * CELLS as i32 + it.cell.index() as i32));
        MoveList { start, end: self.0.len() }
    }

    pub fn pop_best(&mut self, list: &mut MoveList) -> Option<Candidate> {
        let moves = &mut self.0[list.start..list.end];
        let (best, spare) = (moves.iter().copied().min()?, *moves.last()?);
        for it in moves {
            *it = if *it == best { spare } else { *it };
        }
        list.end -= 1;
        Some(Candidate { cell: Cell::new(best as usize % CELLS), surprise: best >> CELLS.ilog2() })
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    pub fn truncate(&mut self, height: usize) {
        self.0.truncate(height);
    }
}

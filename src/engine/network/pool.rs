//! The sums of every point's channels, kept up to date move by move.

use super::kernels::{self, Classes, Row, Rows};
use crate::engine::class::IDLE;
use crate::engine::grid::{CELLS, Grid};

/// More than any board has points, and a power of two.
const MOST_CHANGES: usize = 512;

#[derive(Clone, Copy)]
struct Pooled {
    key: Option<u64>,
    sums: Row,
}

/// Many stones are placed only to try fours, so this catches up when asked and not before.
pub struct Pool {
    /// The last position asked about at each height of the grid.
    pooled: Vec<Pooled>,
    changes: [[Classes; 2]; MOST_CHANGES],
    /// The last catching up that met each cell. Only its first change in each counts.
    met: [u64; CELLS],
    round: u64,
}

impl Pool {
    pub fn new() -> Box<Self> {
        Box::new(Self { pooled: Vec::new(), changes: [[[IDLE; 2]; 2]; _], met: [0; _], round: 0 })
    }

    /// The sums as Black sees them, from the nearest earlier position that has them.
    pub fn sums(&mut self, grid: &Grid, rows: Rows) -> Row {
        let height = grid.height();
        if self.pooled.len() <= height {
            self.pooled.resize(height + 1, Pooled { key: None, sums: Row::ZERO });
        }
        let known = (0..=height).rfind(|&it| self.pooled[it].key == Some(grid.key_at(it)));
        let mut count = 0;
        if let Some(known) = known {
            let round = self.round + 1;
            for step in known..height {
                for (cell, old) in grid.changes_at(step) {
                    let new = grid.classes(cell);
                    let is_first = std::mem::replace(&mut self.met[cell.index()], round) != round;
                    // Writing and perhaps not counting beats a branch that cannot be foreseen.
                    self.changes[count % MOST_CHANGES] = [old, new];
                    count += usize::from((old != new) & is_first);
                }
            }
            self.round = round;
        } else {
            for cell in grid.vacant().clone() {
                self.changes[count] = [[IDLE; 2], grid.classes(cell)];
                count += 1;
            }
        }
        let before = known.map_or(&Row::ZERO, |known| &self.pooled[known].sums);
        let sums = kernels::pool(before, rows, &self.changes[..count]);
        self.pooled[height] = Pooled { key: Some(grid.key()), sums };
        sums
    }
}

//! Reads a proof out as one line of play.

use super::Solver;
use crate::engine::grid::Cell;
use crate::engine::meter::Interrupted;
use crate::engine::threat::Threat;

impl Solver<'_> {
    /// The attacker's moves and the defender's longest, up to the five, of a win within `plies`.
    /// Whatever the table has forgotten is proven again; if that is interrupted, the line is cut.
    pub fn line(&mut self, plies: u8) -> Vec<Cell> {
        let mut line = Vec::new();
        while let Ok(Some(cell)) = self.next_move(plies.saturating_sub(line.len() as u8)) {
            let ends = self.grid.makes(cell, self.grid.turn(), Threat::Five);
            line.push(cell);
            self.grid.place(cell);
            if ends {
                break;
            }
        }
        self.grid.undo_many(line.len());
        line
    }

    fn next_move(&mut self, allowed: u8) -> Result<Option<Cell>, Interrupted> {
        let known =
            self.memory.table.get(self.key(self.grid.key()), allowed).filter(|it| it.is_won());
        let standing = known.map_or_else(|| self.solve(allowed), Ok)?;
        if !standing.is_won() || standing.best.is_some() {
            return Ok(standing.best);
        }
        // Nothing helps, so the defender blocks where a person would.
        let mut cells: Vec<_> = self.grid.vacant().clone().into_iter().collect();
        cells.retain(|&cell| self.grid.allows(cell, self.attacker.other()));
        let rank = |&cell: &Cell| {
            let blocks =
                [Threat::Five, Threat::OpenFour].map(|it| self.grid.makes(cell, self.attacker, it));
            (blocks, super::guess::keenness(self.grid, cell))
        };
        Ok(cells.into_iter().max_by_key(rank))
    }
}

//! The moves that each side gets in a proof.

use super::{Child, Method, Solver, Standing, Task};
use crate::engine::defence::Defences;
use crate::engine::fours::Fours;
use crate::engine::grid::{Cell, Cells};
use crate::engine::meter::Interrupted;
use crate::engine::tactics::{Verdict, verdict};
use crate::engine::threat::Threat;

type Settled = Result<Standing, Interrupted>;

impl Solver<'_> {
    pub(super) fn expand(&mut self, task: Task, start: usize) -> Settled {
        let (attacks, failed) = (self.attacks(), Ok(Standing::failed(task.allowed)));
        // A double three wins, but not by fours.
        let permitted = |solver: &Self, cell| {
            solver.method == Method::Threats
                || solver.grid.makes(cell, solver.attacker, Threat::Four)
        };
        match verdict(self.grid) {
            Verdict::Wins { by, plies }
                if attacks && plies <= task.allowed && permitted(self, by) =>
            {
                Ok(Standing::won(plies, Some(by)))
            }
            Verdict::Loses if !attacks && task.allowed >= 2 => Ok(Standing::won(2, None)),
            Verdict::Wins { .. } if !attacks => failed,
            Verdict::Loses => failed,
            _ if task.allowed < 3 => failed,
            Verdict::MustBlock(blocks) => {
                blocks.into_iter().for_each(|cell| self.add_child(cell, task));
                self.descend(task, start)
            }
            _ if attacks => self.attack(task, start),
            _ => self.defend(task, start),
        }
    }

    fn attack(&mut self, task: Task, start: usize) -> Settled {
        let is_new = self
            .memory
            .table
            .get(self.key(self.grid.key()), task.allowed)
            .is_none_or(Standing::is_won);
        if let Some(fours) =
            is_new.then(|| Fours::find(self.grid)).flatten().filter(|it| it.plies() <= task.allowed)
        {
            return Ok(Standing::won(fours.plies(), Some(fours.moves()[0])));
        }
        let cells = match self.method {
            Method::Fours => self.grid.cells(self.attacker, Threat::Four),
            Method::Threats => match Defences::find(self.grid) {
                Some(defences) => defences.cells,
                None => self.grid.cells(self.attacker, Threat::Builder),
            },
        };
        self.add_children(cells, task);
        self.descend(task, start)
    }

    fn defend(&mut self, task: Task, start: usize) -> Settled {
        let failed = Ok(Standing::failed(task.allowed));
        if self.method == Method::Fours {
            return failed;
        }
        let defences = match Defences::find(self.grid) {
            Some(defences) if defences.plies <= task.allowed => defences,
            _ if task.thorough => match self.after_pass(task)? {
                Some(plies) => Defences { cells: Cells::default(), complete: false, plies },
                None => return failed,
            },
            _ => return failed,
        };
        let mut others = self.grid.vacant().clone();
        defences.cells.clone().into_iter().for_each(|cell| others.remove(cell));
        self.add_children(defences.cells, task);
        let mut standing = self.descend(task, start)?;
        // The unlikely moves are many, so they wait until the likely ones have lost.
        if standing.is_won() && !defences.complete {
            self.add_children(others, task);
            standing = self.descend(task, start)?;
        }
        if standing.is_won() && standing.plies < defences.plies {
            standing.plies = defences.plies;
        }
        Ok(standing)
    }

    /// How long the game lasts if the defender passes, where that loses.
    fn after_pass(&mut self, task: Task) -> Result<Option<u8>, Interrupted> {
        self.grid.pass();
        let standing = self.solve(task.allowed - 1);
        self.grid.pass();
        Ok(Some(standing?).filter(|it| it.is_won()).map(|it| it.plies + 1))
    }

    fn add_children(&mut self, cells: Cells, task: Task) {
        for cell in cells {
            if self.grid.allows(cell, self.grid.turn()) {
                self.add_child(cell, task);
            }
        }
    }

    fn add_child(&mut self, cell: Cell, task: Task) {
        let plies = task.allowed - 1;
        let standing =
            self.memory.table.get(self.key(self.grid.key_after(cell)), plies).unwrap_or_else(
                || {
                    let (proof, disproof) = self.first_guess(cell);
                    Standing { proof, disproof, plies, best: None }
                },
            );
        self.memory.children.push(Child { cell, standing });
    }
}

//! Questions to the solver alone, about how soon one side wins by threats.

use super::grid::{Cell, Grid};
use super::meter::Meter;
use super::solver::{LONGEST, Method, Solver, Standing};
use super::{Engine, solver_agenda};
use crate::rules::{Point, Position, Stone};

/// A proven win.
#[derive(Clone, Debug)]
pub struct Forced {
    /// From the side to move, up to and including the five.
    pub plies: u32,
    /// Both sides' moves, never none.
    pub line: Vec<Point>,
    /// Whether the solver has shown that it has no shorter one.
    pub is_shortest: bool,
}

impl Engine {
    /// The shortest win of at most `plies` that is found. What it takes is deducted from `nodes`.
    pub(crate) fn shortest_win(
        &mut self,
        position: &Position,
        attacker: Stone,
        plies: u32,
        nodes: &mut u64,
    ) -> Option<Forced> {
        self.with_solver(position, attacker, nodes, |solver| {
            let (mut allowed, mut found) = (plies.min(LONGEST.into()), None::<Forced>);
            loop {
                match solver_agenda::prove(solver, allowed as u8) {
                    Ok(Some((plies, line))) if !line.is_empty() => {
                        let line = line.into_iter().map(Cell::point).collect();
                        found = Some(Forced { plies, line, is_shortest: false });
                        allowed = plies.saturating_sub(2);
                    }
                    Ok(None) => return found.map(|it| Forced { is_shortest: true, ..it }),
                    Ok(Some(_)) | Err(_) => return found,
                }
            }
        })
    }

    /// Whether any win of at most `plies` is found.
    pub(crate) fn wins_within(
        &mut self,
        position: &Position,
        attacker: Stone,
        plies: u32,
        nodes: &mut u64,
    ) -> bool {
        let allowed = plies.min(LONGEST.into()) as u8;
        self.with_solver(position, attacker, nodes, |it| {
            it.solve(allowed).is_ok_and(Standing::is_won)
        })
    }

    fn with_solver<T>(
        &mut self,
        position: &Position,
        attacker: Stone,
        nodes: &mut u64,
        ask: impl FnOnce(&mut Solver) -> T,
    ) -> T {
        let (grid, memory) = (&mut Grid::new(position), &mut self.memories.solver);
        let meter = Meter::untimed(*nodes);
        let answer = ask(&mut Solver { grid, memory, meter, attacker, method: Method::Threats });
        *nodes = nodes.saturating_sub(grid.nodes);
        answer
    }
}

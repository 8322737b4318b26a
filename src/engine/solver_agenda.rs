//! What the solver is asked during a search, and what it has proven so far.

use super::grid::Cell;
use super::meter::{Interrupted, Meter};
use super::report::{Proof, Score};
use super::solver::{LONGEST, Solver};

/// Nodes that reading out a line may take, should the table have lost part of the proof.
const LINE_NODES: u64 = 50_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    /// Does the side to move win by threats, within so many plies?
    Win(u8),
    /// Does this move win, though it may threaten nothing directly?
    WinBy(Cell),
    /// Does every move lose?
    Loss,
}

#[derive(Default)]
pub struct Agenda {
    pub proof: Option<(Proof, Vec<Cell>)>,
    answered: Vec<Question>,
}

impl Agenda {
    /// Whether there is anything left to ask, given the search's best move and its score.
    pub fn is_done(&self, best: (Cell, Score)) -> bool {
        self.question(best).is_none()
    }

    fn question(&self, (cell, score): (Cell, Score)) -> Option<Question> {
        let questions = match self.proof {
            Some((Proof::Win(plies), _)) if plies > 3 => {
                [Some(Question::Win(plies as u8 - 2)), None]
            }
            Some(_) => return None,
            None if score.expects_loss() => [Some(Question::Loss), None],
            None => {
                [score.expects_win().then_some(Question::WinBy(cell)), Some(Question::Win(LONGEST))]
            }
        };
        questions.into_iter().flatten().find(|question| !self.answered.contains(question))
    }

    /// Works on the next question, until it is answered or the meter runs out.
    pub fn work(&mut self, solver: &mut Solver, best: (Cell, Score)) -> Result<(), Interrupted> {
        let Some(question) = self.question(best) else { return Ok(()) };
        let me = solver.grid.turn();
        solver.attacker = if question == Question::Loss { me.other() } else { me };
        let found = match question {
            Question::Win(allowed) => {
                prove(solver, allowed)?.map(|(plies, line)| (Proof::Win(plies), line))
            }
            Question::Loss => {
                prove(solver, LONGEST)?.map(|(plies, line)| (Proof::Loss(plies), line))
            }
            Question::WinBy(cell) => {
                solver.grid.place(cell);
                let rest = prove(solver, LONGEST);
                solver.grid.undo();
                rest?.map(|(plies, line)| (Proof::Win(plies + 1), [vec![cell], line].concat()))
            }
        };
        self.answered.push(question);
        self.proof = found.filter(|(_, line)| !line.is_empty()).or(self.proof.take());
        Ok(())
    }
}

/// The length and the line of the attacker's win, if there is one.
pub fn prove(solver: &mut Solver, allowed: u8) -> Result<Option<(u32, Vec<Cell>)>, Interrupted> {
    let standing = solver.solve(allowed)?;
    Ok(standing.is_won().then(|| {
        let ample = Meter::untimed(solver.grid.nodes + LINE_NODES);
        let meter = std::mem::replace(&mut solver.meter, ample);
        let line = solver.line(standing.plies);
        solver.meter = meter;
        (u32::from(standing.plies), line)
    }))
}

//! Proves wins by fours (VCF) and by threats (VCT), with depth-first proof-number search.
//!
//! The attacker tries only some moves, so the solver can miss a win. The defender tries every
//! move that is not already known to lose, so a win that it reports is certain.

mod expand;
mod guess;
mod line;
mod table;

pub use table::Standing;

use super::grid::{CELLS, Cell, Grid, scramble};
use super::meter::{Interrupted, Meter};
use crate::rules::Stone;
use table::{NEVER, Table};

/// The most plies that a proof may take.
pub const LONGEST: u8 = 99;

/// What the attacker may play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Only fours.
    Fours,
    /// Fours, and any move that threatens to win by fours, open threes among them.
    Threats,
}

/// What the solver keeps from one call to the next.
pub struct Memory {
    table: Table,
    /// The moves of every position on the current path.
    children: Vec<Child>,
    /// The attacker's moves that have won somewhere, and so may win again nearby.
    has_won: Box<[bool; CELLS]>,
}

impl Memory {
    pub fn new(bytes: usize) -> Self {
        Self { table: Table::new(bytes), children: Vec::new(), has_won: Box::new([false; CELLS]) }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.forget_moves();
    }

    pub fn forget_moves(&mut self) {
        self.has_won.fill(false);
    }
}

#[derive(Clone, Copy)]
struct Child {
    cell: Cell,
    standing: Standing,
}

pub struct Solver<'a> {
    pub grid: &'a mut Grid,
    pub memory: &'a mut Memory,
    pub meter: Meter<'a>,
    pub attacker: Stone,
    pub method: Method,
}

/// The task at one position: work on it until either number reaches its bound.
#[derive(Clone, Copy)]
struct Task {
    proof: u32,
    disproof: u32,
    /// The plies left to the attacker.
    allowed: u8,
    /// Whether the defender, if not threatened here, is tried with every move there is.
    thorough: bool,
}

impl Solver<'_> {
    /// Settles whether the attacker wins within `allowed` plies, whoever is to move.
    /// After an interruption, the same call goes on from where it was.
    pub fn solve(&mut self, allowed: u8) -> Result<Standing, Interrupted> {
        let thorough = self.method == Method::Threats;
        self.visit(Task { proof: NEVER, disproof: NEVER, allowed, thorough })
    }

    fn attacks(&self) -> bool {
        self.grid.turn() == self.attacker
    }

    fn key(&self, position: u64) -> u64 {
        position ^ scramble(u64::MAX - 1 - (self.method as u64 * 2 + self.attacker.index() as u64))
    }

    fn visit(&mut self, task: Task) -> Result<Standing, Interrupted> {
        self.meter.check(self.grid.nodes)?;
        let (start, nodes) = (self.memory.children.len(), self.grid.nodes);
        let standing = self.expand(task, start);
        self.memory.children.truncate(start);
        if let Ok(standing) = standing {
            self.memory.table.put(self.key(self.grid.key()), standing, self.grid.nodes - nodes);
        }
        standing
    }

    /// Works on the most promising of the children from `start` on, until the task is done.
    fn descend(&mut self, task: Task, start: usize) -> Result<Standing, Interrupted> {
        let attacks = self.attacks();
        // The side to move needs one child to go its way, and the other side needs them all.
        let sides = |proof, disproof| if attacks { (proof, disproof) } else { (disproof, proof) };
        let (any_bound, all_bound) = sides(task.proof, task.disproof);
        loop {
            let children = &self.memory.children[start..];
            let (mut any, mut second, mut all, mut pick) = (NEVER, NEVER, 0u32, 0);
            for (index, child) in children.iter().enumerate() {
                let (one, every) = sides(child.standing.proof, child.standing.disproof);
                all = if every == NEVER || all == NEVER {
                    NEVER
                } else {
                    (all + every).min(NEVER - 1)
                };
                second = second.min(one.max(any));
                if one < any {
                    (any, pick) = (one, index);
                }
            }
            let (proof, disproof) = sides(any, all);
            if proof == 0 {
                let won = children.iter().filter(|child| child.standing.is_won());
                let plies = |child: &&Child| child.standing.plies;
                let best = if attacks { won.min_by_key(plies) } else { won.max_by_key(plies) };
                let standing =
                    Standing::won(best.map_or(0, |it| plies(&it) + 1), best.map(|it| it.cell));
                if let Some(cell) = standing.best.filter(|_| attacks) {
                    self.memory.has_won[cell.index()] = true;
                }
                return Ok(standing);
            }
            if any >= any_bound || all >= all_bound {
                return Ok(Standing { proof, disproof, plies: task.allowed, best: None });
            }
            let Child { cell, standing } = children[pick];
            // Staying a little past the runner-up saves switching back and forth.
            let stay = any_bound.min(second + second / 2 + 1);
            let share = if all_bound == NEVER {
                NEVER
            } else {
                all_bound - all + sides(standing.proof, standing.disproof).1
            };
            let (proof, disproof) = sides(stay, share);
            self.grid.place(cell);
            let standing =
                self.visit(Task { proof, disproof, allowed: task.allowed - 1, thorough: false });
            self.grid.undo();
            self.memory.children[start + pick].standing = standing?;
        }
    }
}

//! The search and the solver. docs/engine.md explains how they work.
//!
//! ```
//! use gomoku::engine::{Engine, Limits, Proof};
//!
//! let game = gomoku::record::link::read("h8a1i8a3j8a5")?;
//! let mut limits = Limits::default();
//! limits.nodes = Some(10_000);
//! let mut engine = Engine::new(1 << 20);
//! engine.start(game.position(), limits);
//! while engine.step(u64::MAX, &|| 0) {}
//! assert_eq!(engine.report().proof, Some(Proof::Win(3)));
//! # Ok::<(), gomoku::record::ReadError>(())
//! ```

mod bench;
mod class;
mod defence;
mod forced;
mod fours;
mod grid;
mod hunch;
mod manner;
mod meter;
mod network;
mod report;
mod scheduler;
mod search;
pub(crate) mod shape;
mod solver;
mod solver_agenda;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

pub use bench::{Bench, bench};
pub(crate) use forced::Forced;
pub(crate) use hunch::{Hunch, Urgency};
pub(crate) use manner::Taste;
pub use meter::Watch;
pub(crate) use network::BIT;
pub use report::{Limits, Line, Proof, Report, Score};
pub(crate) use search::Noise;
pub use solver::Method;

use crate::rules::{Point, Position, Rule, Size};
use grid::Grid;
use meter::Meter;
use network::weights::Weights;
use scheduler::{Memories, Scheduler};
use solver::Solver;
use std::fmt;

/// What the solver made of a position, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// A win against every defence. The line shows the longest, up to the five.
    Win(Vec<Point>),
    /// The method gives no win. Quieter play still might.
    NoWin,
    /// The nodes ran out first.
    Unknown,
}

/// Searches one position at a time, and remembers what it learns for the next.
/// Positions are of games that are still going on.
pub struct Engine {
    memories: Memories,
    scheduler: Scheduler,
}

impl Engine {
    /// An engine whose tables take this many bytes. It needs about 3 MB besides.
    pub fn new(memory_bytes: usize) -> Self {
        Self::with_weights(memory_bytes, Weights::built_in())
    }

    fn with_weights(memory_bytes: usize, weights: &'static Weights) -> Self {
        let mut memories = Memories {
            search: search::Memory::new(memory_bytes / 4 * 3, weights),
            solver: solver::Memory::new(memory_bytes / 4),
        };
        let empty = Position::new(Size::default(), Rule::default());
        let scheduler = Scheduler::new(&empty, Limits::default(), Noise::default(), &mut memories);
        Self { memories, scheduler }
    }

    /// Forgets everything that earlier searches found.
    pub fn clear(&mut self) {
        self.memories.search.clear();
        self.memories.solver.clear();
    }

    /// Searches until a limit is reached, the result is clear, or the watch says stop.
    /// Without a limit in milliseconds, `&|| 0` will do for a watch.
    pub fn search(&mut self, position: &Position, limits: Limits, watch: &dyn Watch) -> Report {
        self.start(position, limits);
        while self.step(u64::MAX, watch) {}
        self.report()
    }

    /// Begins a search, which [`step`](Self::step) carries out.
    pub fn start(&mut self, position: &Position, limits: Limits) {
        self.start_with(position, limits, Noise::default());
    }

    pub(crate) fn start_with(&mut self, position: &Position, limits: Limits, noise: Noise) {
        self.scheduler = Scheduler::new(position, limits, noise, &mut self.memories);
    }

    /// A first impression of a stone on each of these vacant points.
    pub(crate) fn hunches(&mut self, position: &Position, points: &[Point]) -> Vec<Hunch> {
        hunch::hunches(&mut self.memories.search.network, position, points)
    }

    /// Searches on for about `max_nodes` at most, or until there is something new to report.
    /// Returns whether there is more to do.
    pub fn step(&mut self, max_nodes: u64, watch: &dyn Watch) -> bool {
        self.scheduler.step(max_nodes, watch, &mut self.memories)
    }

    pub(crate) fn has_seen_the_end(&self) -> bool {
        self.scheduler.has_seen_the_end()
    }

    /// Where the search stands. There is a legal move in it from the start.
    pub fn report(&mut self) -> Report {
        self.scheduler.report(&self.memories)
    }

    /// Looks for a forced win for the side to move. After [`Solution::Unknown`], the same
    /// call goes on from where this one stopped.
    pub fn solve(&mut self, position: &Position, method: Method, max_nodes: u64) -> Solution {
        let mut solver = Solver {
            grid: &mut Grid::new(position),
            memory: &mut self.memories.solver,
            meter: Meter::untimed(max_nodes),
            attacker: position.turn,
            method,
        };
        match solver_agenda::prove(&mut solver, solver::LONGEST) {
            Ok(Some((_, line))) => Solution::Win(line.into_iter().map(grid::Cell::point).collect()),
            Ok(None) => Solution::NoWin,
            Err(_) => Solution::Unknown,
        }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("search", &self.scheduler).finish_non_exhaustive()
    }
}

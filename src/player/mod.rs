//! The computer as a player: its levels, its opening choices, and how it spends its time.
//!
//! ```
//! use gomoku::engine::Limits;
//! use gomoku::player::{Computer, Level};
//!
//! let game = gomoku::record::link::read("h8g8i8a1j8a3k8")?;
//! let (mut computer, seed) = (Computer::new(1 << 20), 7);
//! computer.start_in(&game, Level::default(), Limits::default(), seed);
//! while computer.step(u64::MAX, &|| 0) {}
//! assert_eq!(computer.best().to_string(), "l8");
//! # Ok::<(), gomoku::record::ReadError>(())
//! ```

mod book;
mod budget;
mod eye;
mod glance;
mod level;
mod opening;

pub use budget::{clock_budget, increment_budget, time_budget};
pub use level::Level;

use crate::engine::{Engine, Limits, Noise, Report, Watch};
use crate::game::{Action, Game, Step};
use crate::rules::{Point, Position};
use fastrand::Rng;
use level::Style;
use opening::Deliberation;
use std::fmt;

/// What the levels that do not search may spend on an opening choice.
const GLANCE_NODES: u64 = 100;

/// Chooses moves at any level. The same calls with the same seeds give the same moves,
/// unless time runs out first.
pub struct Computer {
    engine: Engine,
    task: Task,
    has_book: bool,
}

enum Task {
    Search,
    /// A move from the book, or that of a level that does not search.
    Chosen(Action),
    Opening(Box<Deliberation>),
}

impl Computer {
    /// A player whose tables take this many bytes.
    pub fn new(memory_bytes: usize) -> Self {
        Self { engine: Engine::new(memory_bytes), task: Task::Search, has_book: true }
    }

    /// Whether the top level draws its first moves from the book, as it does at first.
    pub fn use_book(&mut self, has_book: bool) {
        self.has_book = has_book;
    }

    /// Forgets everything that earlier searches found.
    pub fn clear(&mut self) {
        self.engine.clear();
    }

    /// The engine behind the levels that search, to share its memory with the coach.
    pub fn engine(&mut self) -> &mut Engine {
        &mut self.engine
    }

    /// Begins to think, within both `limits` and the level's own.
    pub fn start(&mut self, position: &Position, level: Level, limits: Limits, seed: u64) {
        self.start_after(None, position, level, limits, seed);
    }

    fn start_after(
        &mut self,
        last: Option<Point>,
        position: &Position,
        level: Level,
        mut limits: Limits,
        seed: u64,
    ) {
        let rng = &mut Rng::with_seed(seed);
        self.task = match level.style() {
            Style::Glance(glance) => {
                let point = glance.choose(&mut self.engine, position, last, rng);
                Task::Chosen(point.map_or(Action::Pass, Action::Place))
            }
            Style::Search { nodes, noise, taste } => {
                limits.nodes = limits.nodes.into_iter().chain(nodes).min();
                // The book is for a game at full strength, and not for analysis.
                let may_recall = self.has_book
                    && limits.thrifty
                    && limits.lines <= 1
                    && limits.nodes.is_none()
                    && limits.depth.is_none();
                if let Some(at) = may_recall.then(|| book::choose(position, rng)).flatten() {
                    Task::Chosen(Action::Place(at))
                } else {
                    self.engine.start_with(position, limits, Noise { seed, size: noise, taste });
                    Task::Search
                }
            }
        };
    }

    /// As [`start`](Self::start), for whatever the game asks next: a move, or a step of its opening.
    pub fn start_in(&mut self, game: &Game, level: Level, mut limits: Limits, seed: u64) {
        if game.step() == Step::Play {
            let last = game.moves().last().and_then(|(_, action)| action.point());
            return self.start_after(last, game.position(), level, limits, seed);
        }
        let nodes = match level.style() {
            Style::Glance(_) => Some(GLANCE_NODES),
            Style::Search { nodes, .. } => nodes,
        };
        limits.nodes = limits.nodes.into_iter().chain(nodes).min();
        self.task =
            Task::Opening(Box::new(Deliberation::new(game, limits, &mut Rng::with_seed(seed))));
    }

    /// Thinks on, as [`Engine::step`] does. Returns whether there is more to do.
    pub fn step(&mut self, max_nodes: u64, watch: &dyn Watch) -> bool {
        match &mut self.task {
            Task::Search => self.engine.step(max_nodes, watch),
            Task::Chosen(_) => false,
            Task::Opening(deliberation) => deliberation.step(&mut self.engine, watch),
        }
    }

    /// The best action so far. It is legal, and a pass only when there is no point to play.
    pub fn best(&mut self) -> Action {
        match &self.task {
            Task::Search => self.engine.report().best(),
            Task::Chosen(action) => *action,
            Task::Opening(deliberation) => deliberation.best,
        }
    }

    /// Where the search stands, at the levels that search.
    pub fn report(&mut self) -> Option<Report> {
        matches!(self.task, Task::Search).then(|| self.engine.report())
    }
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Computer").field("engine", &self.engine).finish_non_exhaustive()
    }
}

//! The computer as a player: its levels, and how it spends its time.

mod budget;
mod level;
mod scoring;

pub use budget::time_budget;
pub use level::Level;

use crate::engine::{Engine, Limits, Noise, Report, Watch};
use crate::game::Action;
use crate::rules::Position;
use fastrand::Rng;
use level::Style;

/// Chooses moves at any level. The same calls with the same seeds give the same moves,
/// unless time runs out first.
pub struct Computer {
    engine: Engine,
    /// The move of a level that does not search.
    at_a_glance: Option<Action>,
}

impl Computer {
    /// A player whose tables take this many bytes.
    pub fn new(memory_bytes: usize) -> Self {
        Self { engine: Engine::new(memory_bytes), at_a_glance: None }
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
    pub fn start(&mut self, position: &Position, level: Level, mut limits: Limits, seed: u64) {
        self.at_a_glance = match level.style() {
            Style::Glance(eye) => {
                let point = scoring::choose(position, eye, &mut Rng::with_seed(seed));
                Some(point.map_or(Action::Pass, Action::Place))
            }
            Style::Search { nodes, noise } => {
                limits.nodes = limits.nodes.into_iter().chain(nodes).min();
                self.engine.start_with(position, limits, Noise { seed, size: noise });
                None
            }
        };
    }

    /// Thinks on, as [`Engine::step`] does. Returns whether there is more to do.
    pub fn step(&mut self, max_nodes: u64, watch: &dyn Watch) -> bool {
        self.at_a_glance.is_none() && self.engine.step(max_nodes, watch)
    }

    /// The best move so far: a legal point, or a pass when there is none.
    pub fn best(&mut self) -> Action {
        self.at_a_glance.unwrap_or_else(|| self.engine.report().lines[0].moves[0])
    }

    /// Where the search stands, at the levels that search.
    pub fn report(&mut self) -> Option<Report> {
        self.at_a_glance.is_none().then(|| self.engine.report())
    }
}

//! What `gomoku` and `pbrain-gomoku` share.

use std::time::Instant;

use gomoku::engine::Watch;

/// The wall clock, and a question to ask about stopping early.
pub struct Stopwatch<'a> {
    started: Instant,
    interrupted: &'a dyn Fn() -> bool,
}

impl<'a> Stopwatch<'a> {
    /// Starts timing a search that only its limits end.
    pub fn start() -> Self {
        Self::interruptible(&|| false)
    }

    /// Starts timing a search that also ends once `interrupted` says so.
    pub fn interruptible(interrupted: &'a dyn Fn() -> bool) -> Self {
        Self { started: Instant::now(), interrupted }
    }

    /// The speed of a search that has visited this many nodes.
    pub fn nodes_per_second(&self, nodes: u64) -> u64 {
        (nodes as f64 / self.started.elapsed().as_secs_f64().max(1e-6)) as u64
    }
}

impl Watch for Stopwatch<'_> {
    fn elapsed_ms(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn stop_requested(&self) -> bool {
        (self.interrupted)()
    }
}

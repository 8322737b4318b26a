//! When to stop: node counts, the clock and the caller's say-so.

/// How the engine learns the time, since it has no clock of its own.
/// Any `Fn() -> u64` that gives the milliseconds is one.
pub trait Watch {
    /// Milliseconds since the search was asked for.
    fn elapsed_ms(&self) -> u64;

    /// Whether to finish now with the best move so far.
    fn stop_requested(&self) -> bool {
        false
    }
}

impl<F: Fn() -> u64> Watch for F {
    fn elapsed_ms(&self) -> u64 {
        self()
    }
}

/// Nodes between looks at the watch.
const GLANCE: u64 = 1024;

/// The work was cut short, and nothing that it had in hand can be trusted.
pub struct Interrupted;

pub struct Meter<'a> {
    watch: &'a dyn Watch,
    ms: Option<u64>,
    limit: u64,
    next_glance: u64,
}

impl<'a> Meter<'a> {
    /// Runs until the node count reaches `limit` or the watch reaches `ms`.
    pub fn new(watch: &'a dyn Watch, ms: Option<u64>, limit: u64) -> Self {
        Self { watch, ms, limit, next_glance: 0 }
    }

    pub fn untimed(limit: u64) -> Self {
        Self::new(&|| 0, None, limit)
    }

    pub fn until(&self, limit: u64) -> Self {
        Self::new(self.watch, self.ms, self.limit.min(limit))
    }

    pub fn is_out_of_time(&self) -> bool {
        self.watch.stop_requested() || self.ms.is_some_and(|ms| self.watch.elapsed_ms() >= ms)
    }

    #[inline]
    pub fn check(&mut self, nodes: u64) -> Result<(), Interrupted> {
        if nodes >= self.next_glance {
            if nodes >= self.limit || self.is_out_of_time() {
                return Err(Interrupted);
            }
            self.next_glance = self.limit.min(nodes + GLANCE);
        }
        Ok(())
    }
}

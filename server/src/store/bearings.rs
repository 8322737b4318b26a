//! What a server learns from its database: the time, and its own id.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::job::ServerId;

/// Until it is told otherwise, this counts from its making.
pub struct Bearings(Mutex<Fix>);

struct Fix {
    server: ServerId,
    ms: u64,
    /// The time is counted on from here, so setting this computer's does not move it.
    at: Instant,
}

impl Bearings {
    pub fn new() -> Self {
        Self(Mutex::new(Fix { server: 0, ms: 0, at: Instant::now() }))
    }

    pub fn server(&self) -> ServerId {
        self.fix().server
    }

    /// In milliseconds.
    pub fn now(&self) -> u64 {
        let fix = self.fix();
        fix.ms + fix.at.elapsed().as_millis() as u64
    }

    pub fn set(&self, server: ServerId, now: u64) {
        *self.fix() = Fix { server, ms: now, at: Instant::now() };
    }

    fn fix(&self) -> MutexGuard<'_, Fix> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! The referee's care of the clock: calling time, and charging nobody for the server's troubles.

use std::time::Duration;

use tokio::time::Instant;

use super::Referee;

/// How long after a loss on time or a paused game could not be stored it is tried again.
const RETRY: Duration = Duration::from_secs(1);
/// A longer wait for the database is charged to nobody. Were every wait free, a player could slow
/// their clock by keeping the room busy.
const SLOW_MS: u64 = 100;
/// How long a player's own server has to call their time, or to store a move that came just in it.
const FIRST_CALL_MS: u64 = 1000;

impl Referee<'_> {
    /// When to [wake](Self::wake).
    pub fn deadline(&self) -> Option<Instant> {
        let wait = Duration::from_millis(self.due_ms()?.saturating_sub(self.now()));
        Some(Instant::now().checked_add(wait)?.max(self.retry_at))
    }

    /// Calls time, or sees whether a paused game can be stored again.
    pub async fn wake(&mut self) {
        let began = self.now();
        // The player may have moved on another server, or that server may have gone.
        let is_current = self.catch_up().await.is_ok();
        let (now, at) = (self.now(), Instant::now());
        let is_due = |it: &Self| it.retry_at <= at && it.due_ms().is_some_and(|due| due <= now);
        // What held up the answer may have held up their move.
        let may_be_unfair = now > began + SLOW_MS && self.is_timing_elsewhere();
        if is_current && !may_be_unfair {
            let called = self.change(|referee, draft| {
                Ok(is_due(referee) && (referee.room.is_paused() || draft.call_time(now)))
            });
            called.await.ok();
        }
        if is_due(self) {
            self.retry_later();
        }
        self.tell(self.now(), None);
        self.share(None).await;
    }

    pub(super) fn note_seen(&mut self, key: &str, round: u32) {
        let (before, was_stopped) = (self.room.live(), self.room.deadline().is_none());
        if round == self.room.round() {
            self.room.arrive(key, self.now());
        }
        self.is_unshared |= self.room.live() != before;
        self.is_untold |= was_stopped && self.room.deadline().is_some();
    }

    pub(super) fn excuse_wait(&mut self, began: u64) {
        let now = self.now();
        if now > began + SLOW_MS && self.room.deadline().is_some() {
            self.room.excuse(began, now);
            self.is_unshared = true;
        }
    }

    /// A move that is heard of only when the reply's time is up was held up, and its server is
    /// about to say so.
    pub(super) fn allow_for_excuse(&mut self) {
        if self.room.deadline().is_some_and(|deadline| deadline <= self.now()) {
            self.retry_later();
        }
    }

    pub(super) fn pause(&mut self, at: u64) {
        if !self.room.is_paused() {
            self.room.pause(at);
            self.is_untold = true;
        }
    }

    pub(super) fn retry_later(&mut self) {
        self.retry_at = Instant::now() + RETRY;
    }

    fn due_ms(&self) -> Option<u64> {
        if self.room.is_paused() {
            return Some(0);
        }
        let wait = if self.is_timing_elsewhere() { FIRST_CALL_MS } else { 0 };
        Some(self.room.deadline()?.saturating_add(wait))
    }

    /// Whether the player whose time runs is connected only to other servers.
    fn is_timing_elsewhere(&self) -> bool {
        self.keys_elsewhere().any(|key| self.room.is_timing(key))
            && !self.connections.iter().any(|it| self.room.is_timing(&it.key))
    }
}

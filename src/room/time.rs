//! When a room's clock runs: only for a player who has been in this game, and could move.

use super::Room;
use crate::game::{Action, Clock, Seat};

impl Room {
    /// When [`call_time`](Self::call_time) will have something to do.
    pub fn deadline(&self) -> Option<u64> {
        self.clock?.deadline()
    }

    /// Ends the game if a player's time is up. Returns whether it did.
    pub fn call_time(&mut self, now: u64) -> bool {
        let loser = self.clock.and_then(|clock| clock.out_of_time(now));
        loser
            .is_some_and(|seat| self.apply(Action::Timeout(self.game.colour_of(seat)), now).is_ok())
    }

    /// Stops the clock, so that the time used so far is in what is saved. It stays stopped until
    /// the room is resumed or carries out a request.
    pub fn pause(&mut self, now: u64) {
        (self.is_paused, self.claim_from) = (true, [None; 2]);
        self.set_clock(now);
    }

    /// Whether the room has been paused or read back, and not resumed.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Starts the clock of a room that was paused or read back.
    pub fn resume(&mut self, now: u64) {
        self.is_paused = false;
        self.set_clock(now);
    }

    /// Resumes after a break that the players could not help: each one's time waits until they
    /// [arrive](Self::arrive).
    pub fn reopen(&mut self, now: u64) {
        (self.awaited, self.claim_from) = ([true; 2], [None; 2]);
        self.resume(now);
    }

    /// Notes that a visitor has seen this round's game, as any request of theirs also shows.
    /// From then on their time runs, even if they leave.
    pub fn arrive(&mut self, key: &str, now: u64) {
        if self.seat(key).is_some_and(|seat| std::mem::take(&mut self.awaited[seat.index()])) {
            self.set_clock(now);
        }
    }

    /// Makes one player's time wait until they [arrive](Self::arrive), after a break that they
    /// could not help. If it runs, it is counted up to `until`.
    pub fn wait_for(&mut self, key: &str, until: u64) {
        let Some(seat) = self.seat(key) else { return };
        (self.awaited[seat.index()], self.claim_from) = (true, [None; 2]);
        if self.is_timing(key) {
            self.set_clock(until);
        }
    }

    /// Whether this visitor's time runs.
    pub fn is_timing(&self, key: &str) -> bool {
        self.seat(key).is_some_and(|seat| self.clock.is_some_and(|it| it.running() == Some(seat)))
    }

    /// Charges the time between `from` and `now` to nobody.
    pub fn excuse(&mut self, from: u64, now: u64) {
        if let Some((since, clock)) = self.running_since().zip(self.clock) {
            self.clock = Some(Clock::stopped_at(clock.control(), clock.counted_ms()));
            self.set_clock(since + now.saturating_sub(since.max(from)));
        }
    }

    /// Up to when the running clock has been counted.
    pub(super) fn running_since(&self) -> Option<u64> {
        let clock = self.clock?;
        Some(clock.deadline()? - clock.counted_ms()[clock.running()?.index()])
    }

    /// A game begins by one player's doing. The other may have left long ago.
    pub(super) fn begin_with(&mut self, present: Seat) {
        self.awaited = Seat::BOTH.map(|seat| seat != present);
    }

    pub(super) fn set_clock(&mut self, now: u64) {
        let Some(clock) = &mut self.clock else { return };
        if self.is_paused || self.awaited[self.game.seat_to_act().index()] {
            clock.stop(now);
        } else {
            clock.run(&self.game, now);
        }
    }
}

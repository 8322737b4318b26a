//! The increment, which a move gains and its undo gives back. Time that was used stays used.

use super::Matchup;
use gomoku::game::{Clock, Seat};

/// Undo leaves a player this much to move in, and the rest of the increment is owed.
const LEAST_MS: u64 = 1000;

impl Matchup {
    pub(super) fn gain_increment(&mut self) {
        self.settle_increment(|left, owed, increment| {
            let repaid = owed.min(increment);
            (left.saturating_add(increment - repaid), owed - repaid)
        });
    }

    pub(super) fn return_increment(&mut self) {
        self.settle_increment(|left, owed, increment| {
            let paid = increment.min(left.saturating_sub(LEAST_MS));
            (left - paid, owed.saturating_add(increment - paid))
        });
    }

    /// `change` turns (left, owed, increment) into (left, owed). The clock is left stopped.
    fn settle_increment(&mut self, change: fn(u64, u64, u64) -> (u64, u64)) {
        let Some(clock) = self.clock else { return };
        let mut left = clock.counted_ms();
        if let Some(seat) = self.earner().map(Seat::index) {
            let owed = &mut self.sitting.owed_ms[seat];
            (left[seat], *owed) = change(left[seat], *owed, clock.control().increment_ms());
        }
        self.clock = Some(Clock::stopped_at(clock.control(), left));
    }

    /// Who handed over the turn with the last action, if the clock ran for it.
    fn earner(&self) -> Option<Seat> {
        let mut before = self.game.clone();
        before.undo()?;
        let was_timed = before.actions().len() >= self.sitting.untimed.max(1);
        let seat = before.seat_to_act();
        (was_timed && !self.is_over() && self.game.seat_to_act() != seat).then_some(seat)
    }
}

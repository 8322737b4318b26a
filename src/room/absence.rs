//! A game that one player has left, and the other's right to end it.
//!
//! It ends in a resignation or a draw, so that every client and every record can tell the result.

use super::{Refusal, Room};
use crate::game::{Action, Seat};

impl Room {
    /// Notes who is here: `present` has the key of each connection. A player who has been alone
    /// in a game for `patience_ms` may end it. That wait begins anew after any break, so the
    /// server's own troubles never count as the opponent's absence.
    pub fn attend<'a>(
        &mut self,
        present: impl Iterator<Item = &'a str>,
        patience_ms: u64,
        now: u64,
    ) {
        let (connected, _) = self.count(present);
        let is_on =
            !self.is_paused && !self.members.contains(&None) && self.game.outcome().is_none();
        self.claim_from = Seat::BOTH.map(|seat| {
            let is_alone = connected[seat.index()] && !connected[seat.other().index()];
            let from = self.claim_from[seat.index()].unwrap_or(now.saturating_add(patience_ms));
            (is_on && is_alone).then_some(from)
        });
    }

    /// Only once both have played, or whoever opened a forgotten invitation would win.
    pub(super) fn may_claim_win(&self, seat: Seat) -> bool {
        self.claim_from[seat.index()].is_some() && self.have_both_played()
    }

    pub(super) fn claim_win(&mut self, seat: Seat, now: u64) -> Result<(), Refusal> {
        self.check_left_alone(seat, now)?;
        if !self.may_claim_win(seat) {
            return Err(Refusal::NothingToWin);
        }
        self.abandon(seat.other(), Action::Resign(self.game.colour_of(seat.other())), now)
    }

    pub(super) fn call_off(&mut self, seat: Seat, now: u64) -> Result<(), Refusal> {
        self.check_left_alone(seat, now)?;
        self.abandon(seat.other(), Action::Draw, now)
    }

    fn check_left_alone(&self, seat: Seat, now: u64) -> Result<(), Refusal> {
        self.check_playing(now)?;
        let is_time = self.claim_from[seat.index()].is_some_and(|from| from <= now);
        if is_time { Ok(()) } else { Err(Refusal::NotGone) }
    }

    fn abandon(&mut self, leaver: Seat, ending: Action, now: u64) -> Result<(), Refusal> {
        self.apply(ending, now)?;
        (self.abandoned_by, self.claim_from) = (Some(self.game.colour_of(leaver)), [None; 2]);
        Ok(())
    }
}

//! What takes both players' consent.

use super::{Proposal, Refusal, Room};
use crate::game::{Action, Clock, Game, Outcome, Seat};

impl Room {
    pub(super) fn propose(
        &mut self,
        seat: Seat,
        proposal: Proposal,
        now: u64,
    ) -> Result<(), Refusal> {
        match proposal {
            Proposal::Rematch if self.game.outcome().is_none() => return Err(Refusal::GameNotOver),
            Proposal::Rematch => {}
            Proposal::Draw | Proposal::TakeBack => self.check_playing(now)?,
        }
        match self.proposal {
            Some(waiting)
                if waiting == (proposal, seat.other()) && proposal != Proposal::TakeBack =>
            {
                self.accept(seat, proposal, now)
            }
            Some(_) => Err(Refusal::ProposalWaiting),
            None => {
                if proposal == Proposal::TakeBack {
                    self.taken_back(seat, now)?;
                }
                (self.proposal, self.declined_by) = (Some((proposal, seat)), None);
                Ok(())
            }
        }
    }

    pub(super) fn accept(
        &mut self,
        seat: Seat,
        proposal: Proposal,
        now: u64,
    ) -> Result<(), Refusal> {
        if self.proposal != Some((proposal, seat.other())) {
            return Err(Refusal::NoProposal);
        }
        match proposal {
            Proposal::Draw => {
                self.check_playing(now)?;
                return self.apply(Action::Draw, now);
            }
            Proposal::TakeBack => {
                self.check_playing(now)?;
                (self.game, self.clock) = self.taken_back(seat.other(), now)?;
                self.set_clock(now);
            }
            Proposal::Rematch => {
                self.next_round();
                // The players have changed seats.
                self.begin_with(seat.other());
            }
        }
        self.revise();
        Ok(())
    }

    pub(super) fn decline(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.proposal.take().ok_or(Refusal::NoProposal)?;
        self.declined_by = Some(seat);
        Ok(())
    }

    fn taken_back(&self, asker: Seat, now: u64) -> Result<(Game, Option<Clock>), Refusal> {
        let game = self.game.taken_back(asker).ok_or(Refusal::NothingToTakeBack)?;
        let mut clock = self.clock;
        if let Some(clock) = &mut clock {
            clock.take_back(&self.game, game.actions().len(), now);
            if clock.counted_ms().contains(&0) {
                return Err(Refusal::NoTimeToTakeBack);
            }
        }
        Ok((game, clock))
    }

    fn next_round(&mut self) {
        let winner = self.game.outcome().and_then(Outcome::winner);
        if let Some(member) =
            winner.and_then(|it| self.members[self.game.seat_of(it).index()].as_mut())
        {
            member.earlier_wins += 1;
        }
        self.members.reverse();
        self.reactions.reverse();
        self.abandoned_by = None;
        self.round += 1;
        (self.game, self.clock) = (self.game.restarted(), self.terms.clock.map(Clock::new));
    }
}

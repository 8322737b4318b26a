//! What a link means to the device that opens it.

use super::{Correspondence, Link};
use crate::game::{Action, Seat};
use std::cmp::Ordering;

/// What an opened link is. Only the first three give a game to store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// An invitation. The player has yet to be [named](Correspondence::rename).
    New(Correspondence),
    /// The friend's next turn, offer or resignation.
    Next(Correspondence),
    /// The friend has begun the next round.
    Rematch(Correspondence),
    /// The stored game stands just so.
    Same,
    /// The stored game has gone further.
    Old,
    /// This device's player sent it.
    Own,
    /// A game under way that this device does not know.
    Unknown,
    /// A later round, though the link that ended the stored one has not been opened here.
    Missed,
    /// Its terms or earlier moves are not the stored ones.
    Differs,
    /// It has a move, resignation or agreement of this player's that was not made on this device.
    ActedForYou,
}

impl Link {
    /// Judges the link against the latest round that this device has stored under its id.
    pub fn verdict(&self, stored: Option<&Correspondence>) -> Verdict {
        let Some(held) = stored.map(|it| &it.now).filter(|it| it.id == self.id) else {
            return self.greet();
        };
        let has_changed_sides = self.round % 2 != held.round % 2;
        if self.terms() != held.terms() {
            return Verdict::Differs;
        } else if (self.sender == held.sender) != has_changed_sides {
            return Verdict::Own;
        }
        match self.round.cmp(&held.round) {
            Ordering::Less => Verdict::Old,
            Ordering::Equal => self.follow(held),
            Ordering::Greater => match held.next_round().filter(|it| it.round == self.round) {
                None => Verdict::Missed,
                Some(next) => match self.follow(&next) {
                    Verdict::Next(_) | Verdict::Same => Verdict::Rematch(self.received_by(&next)),
                    other => other,
                },
            },
        }
    }

    /// Takes the link on trust, from either seat: for a player who says that they have played this
    /// game on another device.
    pub fn take_seat(&self, seat: Seat) -> Correspondence {
        let mut now = Self { sender: seat, ..self.clone() };
        if seat != self.sender {
            now.is_invitation = false;
            // A sender speaks only for themselves.
            now.offered_by.take_if(|it| *it == seat);
            now.declined_by.take_if(|it| *it == seat);
        }
        Correspondence { now, before: None }
    }

    fn greet(&self) -> Verdict {
        if !self.is_invitation || self.round > 1 {
            Verdict::Unknown
        } else if self.acts_for_receiver(0, false) {
            Verdict::ActedForYou
        } else {
            Verdict::New(self.take_seat(self.sender.other()))
        }
    }

    /// For the friend's link in the same round as `held`.
    fn follow(&self, held: &Self) -> Verdict {
        let (theirs, ours) = (self.play(), held.play());
        if !theirs.starts_with(ours) && !ours.starts_with(theirs) {
            return Verdict::Differs;
        } else if held.game.outcome().is_some() {
            return self.follow_the_end(held);
        }
        let may_agree = held.offered_by == Some(held.sender) && theirs == ours;
        if self.acts_for_receiver(ours.len(), may_agree) {
            return Verdict::ActedForYou;
        }
        if theirs.len() < ours.len() {
            // A resignation counts even if it has crossed this player's move.
            let mut now = held.clone();
            let has_ended = self.resigner().is_some_and(|seat| now.resign(seat).is_ok());
            let ended = Correspondence { now, before: None };
            return if has_ended { Verdict::Next(ended) } else { Verdict::Old };
        }
        if self.game.actions() == held.game.actions() {
            let knows_offer =
                held.offered_by == Some(self.sender) || held.declined_by == Some(held.sender);
            match (self.offered_by == Some(self.sender), knows_offer) {
                (true, false) => {}
                (false, true) => return Verdict::Old,
                _ => return Verdict::Same,
            }
        }
        Verdict::Next(self.received_by(held))
    }

    fn follow_the_end(&self, held: &Self) -> Verdict {
        let resigner = held.resigner();
        if self.game.actions() == held.game.actions()
            || (resigner == Some(self.sender) && resigner == self.resigner())
        {
            Verdict::Same
        } else if self.play().len() <= held.play().len() || resigner == Some(held.sender) {
            // The friend may have moved before they heard of the resignation.
            Verdict::Old
        } else {
            Verdict::Differs
        }
    }

    /// The receiver keeps their own name, whatever the link calls them.
    fn received_by(&self, held: &Self) -> Correspondence {
        let mut received = self.take_seat(held.sender);
        received.rename(held.name(held.sender));
        received
    }

    /// Whether it does anything in the receiver's name after the first `known` actions.
    fn acts_for_receiver(&self, known: usize, may_agree: bool) -> bool {
        let mut game = self.game.restarted();
        let takes_turn = self.play().iter().enumerate().any(|(number, &action)| {
            let actor = game.seat_to_act();
            game.apply(action).is_ok() && number >= known && actor != self.sender
        });
        takes_turn
            || self.resigner() == Some(self.sender.other())
            || (self.game.actions().last() == Some(&Action::Draw) && !may_agree)
    }

    /// The actions but for a resignation or an agreement.
    fn play(&self) -> &[Action] {
        match self.game.actions() {
            [play @ .., last] if last.is_ending() => play,
            all => all,
        }
    }

    fn resigner(&self) -> Option<Seat> {
        let Action::Resign(colour) = *self.game.actions().last()? else { return None };
        Some(self.game.seat_of(colour))
    }
}

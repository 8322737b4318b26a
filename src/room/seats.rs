//! Who sits where.

use super::{Refusal, Room};
use crate::game::{Clock, Seat};
use serde::{Deserialize, Serialize};

/// The most characters in a name.
pub const NAME_LENGTH: usize = 24;
/// How many of those who lost the seat are remembered.
const UNSEATED: usize = 8;

/// A name without the invisible characters that would turn or break the line around it.
pub fn plain_name(name: &str) -> String {
    let steers = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.replace(steers, "").trim().to_owned()
}

pub(super) fn checked_name(name: &str) -> Result<String, Refusal> {
    let is_fit = name.chars().count() <= NAME_LENGTH && !name.contains(char::is_control);
    is_fit.then(|| name.trim().to_owned()).ok_or(Refusal::BadName)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Member {
    pub key: String,
    pub name: String,
    pub earlier_wins: u32,
    /// Whether they sat down second.
    #[serde(default)]
    pub is_guest: bool,
}

impl Member {
    pub fn new(key: &str, name: &str) -> Result<Self, Refusal> {
        Ok(Self {
            key: key.to_owned(),
            name: checked_name(name)?,
            earlier_wins: 0,
            is_guest: false,
        })
    }
}

impl Room {
    /// The seat that a visitor holds in this round.
    pub fn seat(&self, key: &str) -> Option<Seat> {
        let holds =
            |seat: &Seat| self.members[seat.index()].as_ref().is_some_and(|it| it.key == key);
        Seat::BOTH.into_iter().find(holds)
    }

    /// Which seats' players are among these keys, and how many of the keys are spectators'.
    pub(super) fn count<'a>(&self, present: impl Iterator<Item = &'a str>) -> ([bool; 2], u32) {
        let (mut connected, mut spectators) = ([false; 2], 0);
        for visitor in present {
            match self.seat(visitor) {
                Some(seat) => connected[seat.index()] = true,
                None => spectators += 1,
            }
        }
        (connected, spectators)
    }

    /// Gives a newcomer the free seat, if there is one. Returns whether that changed the room.
    ///
    /// # Errors
    /// The name is not allowed.
    pub fn join(&mut self, key: &str, name: &str) -> Result<bool, Refusal> {
        checked_name(name)?;
        // A page that is left open calls back by itself, and would take the seat again.
        Ok(!self.unseated.iter().any(|it| it == key) && self.sit(key, name).is_ok())
    }

    pub(super) fn sit(&mut self, key: &str, name: &str) -> Result<(), Refusal> {
        let guest = Member { is_guest: true, ..Member::new(key, name)? };
        let free = Seat::BOTH.into_iter().find(|seat| self.members[seat.index()].is_none());
        let seat = free.filter(|_| self.seat(key).is_none()).ok_or(Refusal::SeatTaken)?;
        self.members[seat.index()] = Some(guest);
        self.begin_with(seat);
        Ok(())
    }

    /// Only until both have played, so that it is no way out of a lost game.
    pub(super) fn may_free_seat(&self, asker: Seat) -> bool {
        self.round == 1
            && self.members[asker.other().index()].as_ref().is_some_and(|it| it.is_guest)
            && self.game.outcome().is_none()
            && !self.have_both_played()
    }

    pub(super) fn have_both_played(&self) -> bool {
        Seat::BOTH.into_iter().all(|seat| self.game.taken_back(seat).is_some())
    }

    pub(super) fn free_seat(&mut self, asker: Seat) -> Result<(), Refusal> {
        if !self.may_free_seat(asker) {
            return Err(Refusal::SeatKept);
        }
        self.unseated.splice(..0, self.members[asker.other().index()].take().map(|it| it.key));
        self.unseated.truncate(UNSEATED);
        self.reactions[asker.other().index()] = None;
        (self.game, self.clock) = (self.game.restarted(), self.terms.clock.map(Clock::new));
        self.revise();
        Ok(())
    }
}

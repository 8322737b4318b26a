//! The few things that players can say to each other.

use super::{Refusal, Room};
use crate::game::Seat;
use serde::{Deserialize, Serialize};

/// How long a reaction stays in the state, and so how long its player waits to send another.
pub const REACTION_MS: u64 = 5000;

/// A fixed remark, which each page shows in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each one's name says it")]
pub enum Reaction {
    GoodLuck,
    GoodMove,
    Oops,
    WellPlayed,
    GoodGame,
    Thanks,
    /// How a reaction from a later version reads. It cannot be sent.
    #[serde(other)]
    Other,
}

impl Reaction {
    /// Those that can be sent, in the order of a game.
    pub const ALL: [Self; 6] = [
        Self::GoodLuck,
        Self::GoodMove,
        Self::Oops,
        Self::WellPlayed,
        Self::GoodGame,
        Self::Thanks,
    ];
}

/// A reaction that a player has just sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reacted {
    /// What they say.
    pub reaction: Reaction,
    /// By the server's own time. It tells a new reaction from one that has been shown.
    pub at_ms: u64,
}

impl Room {
    pub(super) fn react(
        &mut self,
        seat: Seat,
        reaction: Reaction,
        now: u64,
    ) -> Result<(), Refusal> {
        if reaction == Reaction::Other {
            Err(Refusal::Malformed)
        } else if self.reaction(seat, now).is_some() {
            Err(Refusal::TooFast)
        } else {
            self.reactions[seat.index()] = Some(Reacted { reaction, at_ms: now });
            Ok(())
        }
    }

    pub(super) fn reaction(&self, seat: Seat, now: u64) -> Option<Reacted> {
        self.reactions[seat.index()].filter(|it| now.abs_diff(it.at_ms) < REACTION_MS)
    }
}

//! What referees of the same room tell each other, beside what is [saved](super::Saved).

use super::{Reacted, Room};
use crate::rules::Stone;
use serde::{Deserialize, Serialize};

/// What a room has only while it is refereed. It is of use only to those who go by the same time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Live {
    running_since: Option<u64>,
    awaited: [bool; 2],
    declined_by: Option<Stone>,
    #[serde(default)]
    claim_from: [Option<u64>; 2],
    #[serde(default)]
    reactions: [Option<Reacted>; 2],
}

impl Room {
    /// All that [`saved`](Self::saved) leaves out, of a room that is not paused.
    pub fn live(&self) -> Live {
        Live {
            running_since: self.running_since(),
            awaited: self.awaited,
            declined_by: self.declined_by.map(|seat| self.game.colour_of(seat)),
            claim_from: self.claim_from,
            reactions: self.reactions,
        }
    }

    /// Makes a room that was read back the same as the one that another referee has.
    pub fn revive(&mut self, live: Live) {
        self.is_paused = false;
        self.awaited = live.awaited;
        (self.claim_from, self.reactions) = (live.claim_from, live.reactions);
        self.declined_by = live.declined_by.map(|stone| self.game.seat_of(stone));
        if let Some(since) = live.running_since {
            self.set_clock(since);
        }
    }

    /// Whether more has happened here than in another copy of the same room.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let progress = |room: &Self| (room.revision, room.members.iter().flatten().count());
        progress(self) > progress(other)
    }
}

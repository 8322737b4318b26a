//! A room as the server stores it.

use super::{Member, Proposal, Room, Terms};
use crate::game::{Action, Clock};
use crate::rules::Stone;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// A room at rest. It holds the time left as of the last action or pause and no time of day,
/// so the time that it spends in storage is charged to nobody.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    version: u32,
    terms: Terms,
    members: [Option<Member>; 2],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unseated: Vec<String>,
    round: u32,
    revision: u32,
    actions: Vec<Action>,
    left_ms: Option<[u64; 2]>,
    proposal: Option<(Proposal, Stone)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    abandoned_by: Option<Stone>,
}

impl Room {
    /// All that must survive a restart.
    pub fn saved(&self) -> Saved {
        Saved {
            version: VERSION,
            terms: self.terms,
            members: self.members.clone(),
            unseated: self.unseated.clone(),
            round: self.round,
            revision: self.revision,
            actions: self.game.actions().to_vec(),
            left_ms: self.clock.map(|clock| clock.counted_ms()),
            proposal: self.proposal.map(|(proposal, seat)| (proposal, self.game.colour_of(seat))),
            abandoned_by: self.abandoned_by,
        }
    }
}

impl Saved {
    /// The room with its clock stopped. None if this is damaged or from a later version.
    pub fn room(self) -> Option<Room> {
        let Self { terms, members, unseated, round, revision, left_ms, proposal, .. } = self;
        let game = terms.game(&self.actions).filter(|_| self.version == VERSION)?;
        let clock =
            terms.clock.zip(left_ms).map(|(control, left)| Clock::stopped_at(control, left));
        let proposal = proposal.map(|(proposal, stone)| (proposal, game.seat_of(stone)));
        Some(Room {
            terms,
            members,
            unseated,
            round,
            revision,
            game,
            clock,
            is_paused: true,
            awaited: [false; 2],
            proposal,
            declined_by: None,
            claim_from: [None; 2],
            abandoned_by: self.abandoned_by,
            reactions: [None; 2],
        })
    }
}

//! A room with those who are in it, on whichever server, as a row and back.

use std::collections::BTreeMap;

use gomoku::room::{Live, Room, Saved};
use serde::{Deserialize, Serialize};

use super::job::{Failure, Row, ServerId};

/// For each server that referees a room, the key of each of its connections.
pub type Visitors = BTreeMap<ServerId, Vec<String>>;

/// Who referees a room, as one server sees it.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Presence {
    /// None if this server does not.
    pub here: Option<Vec<String>>,
    pub elsewhere: Visitors,
}

#[derive(Serialize, Deserialize)]
struct Shared {
    room: Live,
    visitors: Visitors,
}

pub struct Stored {
    pub version: i64,
    pub room: Room,
    pub presence: Presence,
    /// Whether the row names a server that has gone. `room` and `presence` allow for that.
    pub is_outdated: bool,
}

impl Stored {
    pub(super) fn read(row: &Row, running: &[ServerId], me: ServerId) -> Result<Self, Failure> {
        let damaged = || Failure::refused("the room is damaged or from a later version");
        let saved = serde_json::from_str(&row.room).ok();
        let mut room = saved.and_then(Saved::room).ok_or_else(damaged)?;
        let shared = row.live.as_deref().map(serde_json::from_str::<Shared>).transpose();
        let (live, visitors) =
            shared.map_err(|_| damaged())?.map(|it| (it.room, it.visitors)).unzip();
        let (mut visitors, gone): (Visitors, Visitors) =
            visitors.into_iter().flatten().partition(|(server, _)| running.contains(server));

        match live.filter(|_| !visitors.is_empty()) {
            Some(live) => room.revive(live),
            None => room.reopen(0),
        }
        // Nobody knows just when they were cut off, so they get back this move's time.
        for key in gone.values().flatten() {
            if !visitors.values().any(|keys| keys.contains(key)) {
                room.wait_for(key, 0);
            }
        }
        let presence = Presence { here: visitors.remove(&me), elsewhere: visitors };
        Ok(Self { version: row.version, room, presence, is_outdated: !gone.is_empty() })
    }
}

pub(super) fn room_json(room: &Room) -> String {
    serde_json::to_string(&room.saved()).expect("a room is plain data")
}

pub(super) fn live_json(room: &Room, presence: &Presence, me: ServerId) -> String {
    let mut visitors = presence.elsewhere.clone();
    visitors.extend(presence.here.clone().map(|keys| (me, keys)));
    serde_json::to_string(&Shared { room: room.live(), visitors }).expect("a room is plain data")
}

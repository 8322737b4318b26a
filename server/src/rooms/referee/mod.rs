//! One room and those in it. A change is made on a copy, stored, and only then kept and told.
//!
//! Each server that has a visitor in the room has a referee for it, and the stored row decides
//! between them: see `keeping`.

mod keeping;
mod time;

use gomoku::room::{Refusal, Request, Room, State};
use tokio::sync::watch;
use tokio::time::Instant;
use tracing::info;

use super::Rooms;
use super::visit::{Denied, Event, Farewell, Mailbox, Visit, Visitor};
use crate::room_id::RoomId;
use crate::store::{Failure, Presence, Stored};
use keeping::{Keep, deny};

struct Connection {
    key: String,
    states: watch::Sender<State>,
}

pub struct Referee<'a> {
    rooms: &'a Rooms,
    id: &'a RoomId,
    room: Room,
    /// Of the row that `room` comes from.
    version: i64,
    /// As in that row.
    presence: Presence,
    connections: Vec<Connection>,
    /// Whether the visitors have yet to hear of a change.
    is_untold: bool,
    /// Whether other servers have yet to hear of a change to the clock.
    is_unshared: bool,
    is_leaving: bool,
    /// It does not [wake](Self::wake) before then.
    retry_at: Instant,
}

impl<'a> Referee<'a> {
    /// Reads the room, or makes it if there is none and the visitor asks for that.
    pub async fn open(rooms: &'a Rooms, id: &'a RoomId, first: &Visitor) -> Result<Self, Denied> {
        let Stored { version, room, presence, is_outdated } = loop {
            let found = match rooms.store.load(id).await.map_err(deny)? {
                None => create(rooms, id, first).await?,
                found => found,
            };
            if let Some(stored) = found {
                break stored;
            }
        };
        Ok(Self {
            rooms,
            id,
            room,
            version,
            presence,
            connections: Vec::new(),
            is_untold: false,
            is_unshared: is_outdated,
            is_leaving: false,
            retry_at: Instant::now(),
        })
    }

    pub async fn handle(&mut self, event: Event) {
        let began = self.now();
        // Who has shown that they have seen which round.
        let mut seen = None;
        match event {
            Event::Join { visitor, mailbox, answer } => {
                let visit = self.admit(*visitor, mailbox).await;
                seen = visit.as_ref().ok().map(|it| (it.key.clone(), self.room.round()));
                self.tell(began, seen.as_ref());
                answer.send(visit).ok();
            }
            Event::Request { key, request, answer } => {
                let is_remark = matches!(request, Request::React { .. });
                let keep = if is_remark { Keep::Shared } else { Keep::Stored };
                let heard = self
                    .change_and(keep, |_, draft| draft.hear(&key, &request, began).map(|()| true));
                let heard = heard.await;
                self.tell(began, None);
                answer.send(heard).ok();
            }
            Event::Seen { key, round, answer } => {
                seen = Some((key, round));
                self.tell(began, seen.as_ref());
                answer.send(Ok(())).ok();
            }
            Event::Left => {
                self.connections.retain(|it| !it.states.is_closed());
                self.is_untold = true;
                self.tell(began, None);
            }
            Event::News(Some(version)) if version <= self.version => {}
            Event::News(_) => {
                self.catch_up().await.ok();
                self.tell(began, None);
            }
        }
        self.share(seen.as_ref()).await;
    }

    /// Whether nothing can happen here until someone comes.
    pub fn is_idle(&self) -> bool {
        self.connections.is_empty() && self.room.deadline().is_none()
    }

    /// Starts the time after which the room expires.
    pub async fn note_visit(&self) {
        self.rooms.store.touch(self.id).await.map_err(deny).ok();
    }

    /// Stores the time used so far, and has the clock wait for those who are sent away.
    pub async fn adjourn(mut self) {
        let now = self.now();
        self.is_leaving = true;
        let adjourned = self.change(|referee, draft| {
            if referee.presence.elsewhere.is_empty() {
                draft.reopen(now);
            }
            for Connection { key, .. } in &referee.connections {
                if !referee.keys_elsewhere().any(|it| it == key) {
                    draft.wait_for(key, now);
                }
            }
            Ok(true)
        });
        adjourned.await.ok();
    }

    async fn admit(&mut self, visitor: Visitor, mailbox: Mailbox) -> Result<Visit, Denied> {
        let Visitor { key, name, create, .. } = visitor;
        // They may have seen a later state on another server.
        self.catch_up().await?;
        let (sender, states) = watch::channel(self.state(&key));
        self.connections.push(Connection { key: key.clone(), states: sender });
        let admitted = self.change(|referee, draft| {
            if create.is_some() && draft.seat(&key).is_none() {
                return Err(Refusal::RoomExists);
            }
            Ok(draft.join(&key, &name)? || referee.check_space(&key).map(|()| false)?)
        });
        if let Err(denied) = admitted.await {
            self.connections.pop();
            return Err(denied);
        }
        self.is_untold = true;
        Ok(Visit { key, states, mailbox: Farewell(mailbox) })
    }

    /// For a newcomer who is counted already.
    fn check_space(&self, key: &str) -> Result<(), Refusal> {
        let seat = self.room.seat(key);
        let (most, refusal) = match seat {
            Some(_) => (self.rooms.limits.connections_per_seat, Refusal::TooManyConnections),
            None => (self.rooms.limits.spectators, Refusal::TooManySpectators),
        };
        let alike = self.keys().filter(|it| self.room.seat(it) == seat);
        if alike.count() <= most { Ok(()) } else { Err(refusal) }
    }

    /// Ends work that `began` then: sets the clock right, and sends the state if it is news.
    fn tell(&mut self, began: u64, seen: Option<&(String, u32)>) {
        self.excuse_wait(began);
        if let Some((key, round)) = seen {
            self.note_seen(key, *round);
        }
        self.note_absence();
        if std::mem::take(&mut self.is_untold) {
            for Connection { key, states } in &self.connections {
                states.send_replace(self.state(key));
            }
        }
    }

    /// Starts or ends the wait of a player who is alone.
    fn note_absence(&mut self) {
        let (before, patience_ms, now) = (self.room.live(), self.patience_ms(), self.now());
        self.room.attend(keys(&self.connections, &self.presence), patience_ms, now);
        if self.room.live() != before {
            (self.is_untold, self.is_unshared) = (true, true);
        }
    }

    fn patience_ms(&self) -> u64 {
        self.rooms.limits.claim_after.as_millis() as u64
    }

    fn state(&self, key: &str) -> State {
        self.room.state(key, self.keys(), self.now())
    }

    /// One for each connection, on any server.
    fn keys(&self) -> impl Iterator<Item = &str> {
        keys(&self.connections, &self.presence)
    }

    fn keys_elsewhere(&self) -> impl Iterator<Item = &str> {
        keys(&[], &self.presence)
    }

    fn now(&self) -> u64 {
        self.rooms.store.now()
    }
}

fn keys<'a>(here: &'a [Connection], presence: &'a Presence) -> impl Iterator<Item = &'a str> {
    here.iter().map(|it| &it.key).chain(presence.elsewhere.values().flatten()).map(String::as_str)
}

/// None if another server has just made it.
async fn create(rooms: &Rooms, id: &RoomId, maker: &Visitor) -> Result<Option<Stored>, Denied> {
    let mut room = Room::new(maker.create.ok_or(Refusal::NoSuchRoom)?, &maker.key, &maker.name)?;
    room.reopen(0);
    let share = rooms.space.take(maker.source).ok_or(Refusal::TooManyRooms)?;
    let presence = Presence::default();
    let version = match rooms.store.save(id, 0, &room, &presence).await {
        Err(Failure::Conflict) => return Ok(None),
        saved => saved.map_err(deny)?,
    };
    share.keep();
    info!("room created");
    Ok(Some(Stored { version, room, presence, is_outdated: false }))
}

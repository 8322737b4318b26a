//! One room and those in it. A change is made on a copy, stored, and only then kept and told.

use std::time::Duration;

use gomoku::room::{Refusal, Request, Room, State};
use tokio::sync::watch;
use tokio::time::Instant;
use tracing::{error, info};

use super::Rooms;
use super::visit::{Event, Farewell, Mailbox, Visit, Visitor};
use crate::room_id::RoomId;

/// How long after a loss on time or a paused game could not be stored it is tried again.
const RETRY: Duration = Duration::from_secs(1);
/// A longer wait for the disk is charged to nobody. Were every wait free, a player could slow
/// their clock by keeping the room busy.
const SLOW_DISK: Duration = Duration::from_millis(100);

struct Connection {
    key: String,
    states: watch::Sender<State>,
}

pub struct Referee<'a> {
    rooms: &'a Rooms,
    id: &'a RoomId,
    room: Room,
    connections: Vec<Connection>,
    /// The room's clock counts from here, so setting the computer's does not move it.
    /// It is put later by the time that a slow disk takes.
    epoch: Instant,
    retry_at: Instant,
}

impl<'a> Referee<'a> {
    /// Reads the room from disk, or makes it if there is none and the visitor asks for that.
    pub async fn open(rooms: &'a Rooms, id: &'a RoomId, first: &Visitor) -> Result<Self, Refusal> {
        let stored = rooms.store.load(id).await.map_err(|error| {
            error!(%error, "cannot read the room");
            Refusal::NotStored
        })?;
        let mut room = match stored {
            Some(room) => room,
            None => create(rooms, id, first).await?,
        };
        room.reopen(0);
        let epoch = Instant::now();
        Ok(Self { rooms, id, room, connections: Vec::new(), epoch, retry_at: epoch })
    }

    pub async fn handle(&mut self, event: Event) {
        match event {
            Event::Join { visitor, mailbox, answer } => {
                answer.send(self.admit(*visitor, mailbox).await).ok();
            }
            Event::Request { key, request, answer } => {
                answer.send(self.hear(&key, &request).await).ok();
            }
            Event::Seen { key, round, answer } => {
                self.note_seen(&key, round);
                answer.send(Ok(())).ok();
            }
            Event::Left => {
                self.connections.retain(|it| !it.states.is_closed());
                self.broadcast();
            }
        }
    }

    /// Whether nothing can happen until someone comes.
    pub fn is_idle(&self) -> bool {
        self.connections.is_empty() && self.room.deadline().is_none()
    }

    /// When to [wake](Self::wake).
    pub fn deadline(&self) -> Option<Instant> {
        if self.room.is_paused() {
            return Some(self.retry_at);
        }
        let at = self.epoch.checked_add(Duration::from_millis(self.room.deadline()?))?;
        Some(at.max(self.retry_at))
    }

    /// Calls time, or sees whether a paused game can be stored again.
    pub async fn wake(&mut self) {
        let mut draft = self.draft();
        let is_due = self.room.is_paused() || draft.call_time(self.now());
        if is_due && self.keep(draft).await.is_ok() {
            self.broadcast();
        } else {
            self.retry_at = Instant::now() + RETRY;
        }
    }

    /// Starts the time after which the room expires.
    pub async fn note_visit(&self) {
        if let Err(error) = self.rooms.store.touch(self.id).await {
            error!(%error, "cannot note the visit");
        }
    }

    /// Stores the time used so far, for the server's next start.
    pub async fn adjourn(mut self) {
        self.room.pause(self.now());
        save(self.rooms, self.id, &self.room).await.ok();
    }

    async fn admit(&mut self, visitor: Visitor, mailbox: Mailbox) -> Result<Visit, Refusal> {
        let Visitor { key, name, create, .. } = visitor;
        if create.is_some() && self.room.seat(&key).is_none() {
            return Err(Refusal::RoomExists);
        }
        let mut draft = self.draft();
        if draft.join(&key, &name)? {
            self.keep(draft).await?;
        } else {
            self.check_space(&key)?;
        }
        self.room.arrive(&key, self.now());
        let (sender, states) = watch::channel(self.state(&key));
        self.connections.push(Connection { key: key.clone(), states: sender });
        self.broadcast();
        Ok(Visit { key, states, mailbox: Farewell(mailbox) })
    }

    fn check_space(&self, key: &str) -> Result<(), Refusal> {
        let seat = self.room.seat(key);
        let (most, refusal) = match seat {
            Some(_) => (self.rooms.limits.connections_per_seat, Refusal::TooManyConnections),
            None => (self.rooms.limits.spectators, Refusal::TooManySpectators),
        };
        let alike = self.connections.iter().filter(|it| self.room.seat(&it.key) == seat);
        if alike.count() < most { Ok(()) } else { Err(refusal) }
    }

    async fn hear(&mut self, key: &str, request: &Request) -> Result<(), Refusal> {
        let mut draft = self.draft();
        draft.hear(key, request, self.now())?;
        self.keep(draft).await?;
        self.broadcast();
        Ok(())
    }

    fn note_seen(&mut self, key: &str, round: u32) {
        let was_stopped = self.room.deadline().is_none();
        if round == self.room.round() {
            self.room.arrive(key, self.now());
        }
        if was_stopped && self.room.deadline().is_some() {
            self.broadcast();
        }
    }

    /// A copy to change. If it can be stored, there is no more reason for a pause.
    fn draft(&self) -> Room {
        let mut draft = self.room.clone();
        if draft.is_paused() {
            draft.reopen(self.now());
        }
        draft
    }

    async fn keep(&mut self, draft: Room) -> Result<(), Refusal> {
        let (now, asked) = (self.now(), Instant::now());
        let saved = save(self.rooms, self.id, &draft).await;
        if asked.elapsed() > SLOW_DISK {
            self.epoch += asked.elapsed();
        }
        if saved.is_ok() {
            self.room = draft;
        } else if self.room.deadline().is_some_and(|deadline| deadline > now) {
            self.room.pause(now);
            self.retry_at = Instant::now() + RETRY;
            self.broadcast();
        }
        saved
    }

    fn broadcast(&self) {
        for Connection { key, states } in &self.connections {
            states.send_replace(self.state(key));
        }
    }

    fn state(&self, key: &str) -> State {
        self.room.state(key, self.connections.iter().map(|it| it.key.as_str()), self.now())
    }

    fn now(&self) -> u64 {
        self.epoch.elapsed().as_millis() as u64
    }
}

async fn create(rooms: &Rooms, id: &RoomId, maker: &Visitor) -> Result<Room, Refusal> {
    let room = Room::new(maker.create.ok_or(Refusal::NoSuchRoom)?, &maker.key, &maker.name)?;
    let share = rooms.space.take(maker.source).ok_or(Refusal::TooManyRooms)?;
    save(rooms, id, &room).await?;
    share.keep();
    info!("room created");
    Ok(room)
}

async fn save(rooms: &Rooms, id: &RoomId, room: &Room) -> Result<(), Refusal> {
    rooms.store.save(id, room).await.map_err(|error| {
        error!(%error, "cannot store the room");
        Refusal::NotStored
    })
}

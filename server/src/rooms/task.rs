//! The life of a room's task. It does one thing at a time, so a room needs no lock.

use std::future::pending;
use std::sync::Arc;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep_until};

use super::Rooms;
use super::referee::Referee;
use super::visit::Event;
use crate::room_id::RoomId;

pub async fn run(rooms: Arc<Rooms>, id: RoomId, mut events: UnboundedReceiver<Event>) {
    // Until a visitor has brought the room into being, or back from disk, only joins matter.
    let mut referee = loop {
        if let Some(Event::Join { visitor, mailbox, answer }) = events.recv().await {
            match Referee::open(&rooms, &id, &visitor).await {
                Ok(mut referee) => {
                    referee.handle(Event::Join { visitor, mailbox, answer }).await;
                    break referee;
                }
                Err(denied) => drop(answer.send(Err(denied))),
            }
        }
        if rooms.retire(&id, &events) {
            return;
        }
    };
    loop {
        if referee.is_idle() {
            referee.note_visit().await;
            if rooms.retire(&id, &events) {
                return;
            }
        }
        tokio::select! {
            biased;
            () = rooms.shutdown.begun() => return referee.adjourn().await,
            () = alarm(referee.deadline()) => referee.wake().await,
            Some(event) = events.recv() => referee.handle(event).await,
        }
    }
}

async fn alarm(at: Option<Instant>) {
    match at {
        Some(at) => sleep_until(at).await,
        None => pending().await,
    }
}

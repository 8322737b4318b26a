//! One visitor's conversation, from hello to goodbye.

mod hello;
mod pace;
mod wire;

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::response::Response;
use gomoku::room::{Refusal, Reply, Request, State};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tracing::{Instrument, debug, error_span, field, info};

use crate::options::Limits;
use crate::quota::{Quota, Source};
use crate::room_id::RoomId;
use crate::rooms::{Denied, Rooms, Visit};
use crate::shutdown::Shutdown;
use wire::{Heard, Wire};

/// Messages are small, and the default of 128 KiB would be most of a connection's memory.
const READ_BUFFER: usize = 1024;
/// So many pings go unanswered before a peer is given up.
const PINGS: u32 = 3;

/// Why a conversation is over.
#[derive(Clone, Copy, Debug)]
enum End {
    Gone,
    Silent,
    Stopping,
    /// A refusal would say that nothing has changed, and a client that is cut off assumes nothing.
    Unsure,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Denied> for End {
    fn from(denied: Denied) -> Self {
        match denied {
            Denied::Refused(refusal) => Self::Refused(refusal),
            Denied::Stopping => Self::Stopping,
            Denied::Unsure => Self::Unsure,
        }
    }
}

/// What all conversations share.
#[derive(Clone)]
pub struct Sockets {
    pub rooms: Arc<Rooms>,
    pub connections: Arc<Quota>,
    pub limits: Limits,
    pub shutdown: Shutdown,
}

impl Sockets {
    /// Upgrades even those whom it will refuse, as a page cannot read why an upgrade failed.
    pub fn accept(
        &self,
        upgrade: WebSocketUpgrade,
        id: Option<RoomId>,
        source: Source,
    ) -> Response {
        let span = error_span!("room", id = id.as_ref().map(field::display));
        let (sockets, shutdown) = (self.clone(), self.shutdown.clone());
        upgrade
            .read_buffer_size(READ_BUFFER)
            .max_frame_size(self.limits.message_bytes)
            .max_message_size(self.limits.message_bytes)
            .on_upgrade(move |it| shutdown.track(sockets.serve(it, id, source).instrument(span)))
    }

    async fn serve(self, socket: WebSocket, id: Option<RoomId>, source: Source) {
        let mut wire = Wire::new(socket, &self.limits);
        let Err(end) = tokio::select! {
            ended = self.converse(&mut wire, id, source) => ended,
            () = self.shutdown.begun() => Err(End::Stopping),
        };
        if let End::Refused(reason) = end {
            info!(?reason, "connection refused");
        } else {
            debug!(?end, "connection closed");
        }
        wire.close(end).await;
    }

    async fn converse(
        &self,
        wire: &mut Wire,
        id: Option<RoomId>,
        source: Source,
    ) -> Result<Infallible, End> {
        let _share = self.connections.take(source).ok_or(Refusal::TooManyConnections)?;
        let first = timeout(self.limits.hello_timeout, wire.receive()).await;
        let visitor = hello::read(&first.or(Err(End::Silent))???, source)?;
        let mut visit = self.rooms.join(id.ok_or(Refusal::NoSuchRoom)?, visitor).await?;
        debug!("visitor joined");

        let period = self.limits.silence_timeout / PINGS;
        let mut pings = interval_at(Instant::now() + period, period);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut unseen = None;
        loop {
            // States go first, so that a request's acknowledgement precedes the next one's answer.
            tokio::select! {
                biased;
                state = visit.next_state() => {
                    let state = state?;
                    let before = std::mem::replace(&mut unseen, waiting_game(&state));
                    wire.send(&Reply::State(state)).await?;
                    // An open socket may lead to a phone that has gone to sleep.
                    if unseen.is_some() && unseen != before {
                        wire.ping(unseen).await?;
                    }
                }
                _ = pings.tick() => wire.ping(unseen).await?,
                heard = wire.listen() => match heard? {
                    Heard::Echo(round) => visit.has_seen(round).await?,
                    Heard::Message(message) => {
                        let request = message.and_then(|text| parse(&text));
                        if let Some(reply) = answer(&visit, request).await? {
                            wire.send(&reply).await?;
                        }
                    }
                },
            }
        }
    }
}

/// The round of a game whose clock may be waiting for this visitor to have seen it.
fn waiting_game(state: &State) -> Option<u32> {
    let is_stopped = state.terms.clock.is_some() && state.running.is_none() && !state.paused;
    (is_stopped && state.you.is_some() && !state.players.contains(&None)).then_some(state.round)
}

fn parse(text: &str) -> Result<Request, Refusal> {
    serde_json::from_str(text).or(Err(Refusal::Malformed))
}

/// What the sender alone is told. A request that succeeds is answered by the next state.
async fn answer(visit: &Visit, request: Result<Request, Refusal>) -> Result<Option<Reply>, End> {
    let done = match request {
        Ok(Request::Ping) => return Ok(Some(Reply::Pong)),
        Ok(request) => visit.ask(request).await,
        Err(refusal) => Err(refusal.into()),
    };
    match done {
        Ok(()) => Ok(None),
        Err(Denied::Refused(reason)) => {
            debug!(?reason, "request refused");
            Ok(Some(reason.into()))
        }
        Err(denied) => Err(denied.into()),
    }
}

//! The line to the server: it notices when it has gone dead, and keeps calling back.

use crate::context::Context;
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::io::event::Line;
use crate::model::stored::to_json;
use crate::model::time::Time;
use gomoku::room::{Hello, Reply, Request};

/// A phone that was locked or changed network gets no word that its socket is dead.
const PING_MS: Time = 10_000;
const ANSWER_MS: Time = 8000;
const FIRST_RETRY_MS: Time = 250;
/// Short, since the player's clock may be running.
const LAST_RETRY_MS: Time = 3000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Until the first state arrives.
    Calling,
    /// Nothing is awaited.
    Quiet,
    Asking,
    Down,
    Ended,
}

pub struct Connection {
    room: String,
    pub hello: Hello,
    phase: Phase,
    /// When the phase has lasted long enough.
    due: Time,
    retry_ms: Time,
}

impl Connection {
    pub fn open(room: String, hello: Hello, cx: &mut Context) -> Self {
        let mut connection =
            Self { room, hello, phase: Phase::Down, due: 0, retry_ms: FIRST_RETRY_MS };
        connection.call(cx);
        connection
    }

    pub fn is_up(&self) -> bool {
        matches!(self.phase, Phase::Quiet | Phase::Asking)
    }

    /// Whether the last call or question went unanswered.
    pub fn has_failed(&self) -> bool {
        self.retry_ms > FIRST_RETRY_MS
    }

    pub fn due(&self) -> Option<Time> {
        (self.phase != Phase::Ended).then_some(self.due)
    }

    /// Returns what the server said, if the event is that.
    pub fn hear(&mut self, event: &Event, cx: &mut Context) -> Option<Reply> {
        let is_awake = matches!(event, Event::Visible(true) | Event::Online);
        let line = match event {
            Event::Socket(room, line) if *room == self.room => Some(line),
            _ => None,
        };
        match (line, self.phase) {
            (_, Phase::Ended) => {}
            (Some(Line::Opened), _) => {
                cx.effects.push(Effect::Transmit(self.room.clone(), to_json(&self.hello)));
            }
            (Some(Line::Message(json)), _) => {
                let reply = serde_json::from_str(json).ok();
                if self.is_up() || matches!(reply, Some(Reply::State(_))) {
                    (self.phase, self.due) = (Phase::Quiet, cx.now + PING_MS);
                    self.retry_ms = FIRST_RETRY_MS;
                }
                return reply;
            }
            (Some(Line::Closed), _) => self.hang_up(cx),
            (_, Phase::Down) if is_awake || self.due <= cx.now => self.call(cx),
            (_, Phase::Quiet) if is_awake || self.due <= cx.now => {
                self.send(&Request::Ping, cx);
            }
            _ if self.due <= cx.now => self.hang_up(cx),
            _ => {}
        }
        None
    }

    /// Does nothing while the line is down.
    pub fn send(&mut self, request: &Request, cx: &mut Context) {
        if self.is_up() {
            cx.effects.push(Effect::Transmit(self.room.clone(), to_json(request)));
        }
        if self.phase == Phase::Quiet {
            (self.phase, self.due) = (Phase::Asking, cx.now + ANSWER_MS);
        }
    }

    pub fn end(&mut self, cx: &mut Context) {
        cx.effects.push(Effect::Disconnect(self.room.clone()));
        self.phase = Phase::Ended;
    }

    pub fn call(&mut self, cx: &mut Context) {
        cx.effects.push(Effect::Connect(self.room.clone()));
        (self.phase, self.due) = (Phase::Calling, cx.now + ANSWER_MS);
    }

    fn hang_up(&mut self, cx: &mut Context) {
        cx.effects.push(Effect::Disconnect(self.room.clone()));
        // At random, so that a restarted server is not called by everyone at once.
        (self.phase, self.due) =
            (Phase::Down, cx.now + cx.rng.u64(self.retry_ms / 2..=self.retry_ms));
        self.retry_ms = (2 * self.retry_ms).min(LAST_RETRY_MS);
    }
}

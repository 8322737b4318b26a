//! The line to the server: it notices when it has gone dead, and keeps calling back.

use crate::app::effect::Effect;
use crate::app::event::{Event, Time};
use crate::app::shell::Shell;
use crate::app::stored::to_json;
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
    pub fn open(room: String, hello: Hello, shell: &mut Shell) -> Self {
        let mut connection =
            Self { room, hello, phase: Phase::Down, due: 0, retry_ms: FIRST_RETRY_MS };
        connection.call(shell);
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
    pub fn hear(&mut self, event: &Event, shell: &mut Shell) -> Option<Reply> {
        let is_awake = matches!(event, Event::Visible(true) | Event::Online);
        match (event, self.phase) {
            (_, Phase::Ended) => {}
            (Event::SocketOpened, _) => shell.effects.push(Effect::Transmit(to_json(&self.hello))),
            (Event::SocketMessage(json), _) => {
                let reply = serde_json::from_str(json).ok();
                if self.is_up() || matches!(reply, Some(Reply::State(_))) {
                    (self.phase, self.due) = (Phase::Quiet, shell.now + PING_MS);
                    self.retry_ms = FIRST_RETRY_MS;
                }
                return reply;
            }
            (Event::SocketClosed, _) => self.hang_up(shell),
            (_, Phase::Down) if is_awake || self.due <= shell.now => self.call(shell),
            (_, Phase::Quiet) if is_awake || self.due <= shell.now => {
                self.send(&Request::Ping, shell);
            }
            _ if self.due <= shell.now => self.hang_up(shell),
            _ => {}
        }
        None
    }

    /// Does nothing while the line is down.
    pub fn send(&mut self, request: &Request, shell: &mut Shell) {
        if self.is_up() {
            shell.effects.push(Effect::Transmit(to_json(request)));
        }
        if self.phase == Phase::Quiet {
            (self.phase, self.due) = (Phase::Asking, shell.now + ANSWER_MS);
        }
    }

    pub fn end(&mut self, shell: &mut Shell) {
        shell.effects.push(Effect::Disconnect);
        self.phase = Phase::Ended;
    }

    pub fn call(&mut self, shell: &mut Shell) {
        shell.effects.push(Effect::Connect(self.room.clone()));
        (self.phase, self.due) = (Phase::Calling, shell.now + ANSWER_MS);
    }

    fn hang_up(&mut self, shell: &mut Shell) {
        shell.effects.push(Effect::Disconnect);
        // At random, so that a restarted server is not called by everyone at once.
        (self.phase, self.due) =
            (Phase::Down, shell.now + shell.rng.u64(self.retry_ms / 2..=self.retry_ms));
        self.retry_ms = (2 * self.retry_ms).min(LAST_RETRY_MS);
    }
}

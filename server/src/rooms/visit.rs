//! What passes between a connection's task and its room's.

use gomoku::room::{Invitation, Refusal, Request, State};
use tokio::sync::{mpsc, oneshot, watch};

use crate::quota::Source;

/// Someone who has said hello.
pub struct Visitor {
    /// The digest of their token.
    pub key: String,
    pub name: String,
    pub create: Option<Invitation>,
    pub source: Source,
}

/// Why a visitor's wish was not met.
pub enum Denied {
    Refused(Refusal),
    /// The server is shutting down.
    Stopping,
    /// The database went away before it said whether the change was stored.
    Unsure,
}

impl From<Refusal> for Denied {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub(super) type Answer<T> = oneshot::Sender<Result<T, Denied>>;
/// Needs no bound, since a connection waits for each answer before it sends again.
pub(super) type Mailbox = mpsc::UnboundedSender<Event>;

pub(super) enum Event {
    Join {
        visitor: Box<Visitor>,
        mailbox: Mailbox,
        answer: Answer<Visit>,
    },
    Request {
        key: String,
        request: Request,
        answer: Answer<()>,
    },
    /// The game of this round has reached the visitor.
    Seen {
        key: String,
        round: u32,
        answer: Answer<()>,
    },
    /// Some [`Visit`] has been dropped.
    Left,
    /// The stored room has reached this version, or may have changed in any way.
    News(Option<i64>),
}

/// One connection's place in a room, which it leaves by dropping this.
pub struct Visit {
    pub(super) key: String,
    /// Holds only the latest state, so nothing piles up for a slow reader.
    pub(super) states: watch::Receiver<State>,
    /// Declared last: by the time that the room hears of it, `states` has been dropped.
    pub(super) mailbox: Farewell,
}

impl Visit {
    /// The room as it is now, once that is news.
    pub async fn next_state(&mut self) -> Result<State, Denied> {
        self.states.changed().await.or(Err(Denied::Stopping))?;
        Ok(self.states.borrow_and_update().clone())
    }

    /// Returns once the request has been stored or refused.
    pub async fn ask(&self, request: Request) -> Result<(), Denied> {
        self.post(|key, answer| Event::Request { key, request, answer }).await
    }

    /// Lets the visitor's time run in this round.
    pub async fn has_seen(&self, round: u32) -> Result<(), Denied> {
        self.post(|key, answer| Event::Seen { key, round, answer }).await
    }

    async fn post(&self, event: impl FnOnce(String, Answer<()>) -> Event) -> Result<(), Denied> {
        let (answer, answered) = oneshot::channel();
        self.mailbox.0.send(event(self.key.clone(), answer)).ok();
        answered.await.or(Err(Denied::Stopping))?
    }
}

/// A mailbox that says goodbye.
pub(super) struct Farewell(pub Mailbox);

impl Drop for Farewell {
    fn drop(&mut self) {
        self.0.send(Event::Left).ok();
    }
}

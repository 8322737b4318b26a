//! What a database is asked to do. Both kinds work through one queue of these, in batches:
//! whatever queues up during one commit shares the next, so the disk's speed sets how long a move
//! waits but not how many moves there can be.

use std::fmt::Display;
use std::iter;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use crate::room_id::RoomId;

pub type Queue = mpsc::UnboundedReceiver<Job>;
pub type Answer<T> = oneshot::Sender<Result<T, Failure>>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    /// Nothing was written.
    #[error("another server has changed the room")]
    Conflict,
    /// Nothing was written.
    #[error("{0}")]
    Refused(Arc<str>),
    /// The database last answered at `since`. If `is_unsure`, the change may have been made.
    #[error("the database is away")]
    Away { since: u64, is_unsure: bool },
}

impl Failure {
    pub fn refused(why: impl Display) -> Self {
        Self::Refused(why.to_string().into())
    }
}

/// One run of a server, from when it connects to the database until the connection ends.
pub type ServerId = i64;

/// A room as a database holds it. SQLite has one server, so it keeps only `room`.
pub struct Row {
    /// Goes up with every write; 0 before the first.
    pub version: i64,
    pub room: String,
    pub live: Option<String>,
}

/// A row, and the servers that ran when it was read.
pub type Found = Option<(Row, Vec<ServerId>)>;

pub enum Change {
    /// Affects no room if the stored version is no longer the row's.
    Save(RoomId, Row),
    Touch(RoomId),
    Expire {
        idle: Duration,
        in_use: Vec<RoomId>,
    },
    /// Writes as a room would, and leaves no room behind.
    Probe,
}

pub enum Job {
    Count(Answer<usize>),
    Load(RoomId, Answer<Found>),
    /// Answered with the number of rooms affected.
    Change(Change, Answer<usize>),
}

impl Job {
    pub fn fail(self, failure: Failure) {
        match self {
            Self::Count(answer) | Self::Change(_, answer) => drop(answer.send(Err(failure))),
            Self::Load(_, answer) => drop(answer.send(Err(failure))),
        }
    }

    /// This and all that waits behind it.
    pub fn batch(self, queue: &mut Queue) -> impl Iterator<Item = Self> {
        iter::once(self).chain(iter::from_fn(|| queue.try_recv().ok()))
    }
}

/// What other servers have done, or may have.
pub enum News {
    /// The room with this [fingerprint](RoomId::fingerprint) has reached this version.
    Room(String, i64),
    /// A server or the database has come or gone, so any room may be out of date.
    Everything,
}

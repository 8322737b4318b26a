//! Rooms on disk. One thread owns the database, and tasks queue up for it.

mod database;
mod folder;
mod writer;

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result};
use gomoku::room::{Room, Saved};
use tokio::sync::{Mutex, oneshot};
use tokio::time::{Instant, timeout};

use crate::room_id::RoomId;
use database::{Change, Database};
pub use writer::Writer;
use writer::{Answer, Job};

/// How long a probe's result stands, so that asking often does not keep the disk busy.
const PROBE_LASTS: Duration = Duration::from_millis(250);
/// A disk that takes longer than this is as good as broken.
const PROBE_PATIENCE: Duration = Duration::from_secs(2);

/// Opens the data folder, making it if need be. With `fsync`, what is stored survives a power cut.
pub fn open(folder: &Path, fsync: bool) -> Result<(Store, Writer)> {
    let database = Database::open(folder, fsync)
        .with_context(|| format!("cannot use the data folder {}", folder.display()))?;
    let (jobs, queue) = mpsc::channel();
    Ok((Store { jobs, probed: Mutex::default() }, Writer::start(database, queue)?))
}

/// The way into the queue, which stays short as each room waits for one answer at a time.
pub struct Store {
    jobs: mpsc::Sender<Job>,
    probed: Mutex<Option<(Instant, bool)>>,
}

impl Store {
    pub async fn count(&self) -> Result<usize> {
        self.ask(Job::Count).get().await
    }

    /// Whether a move could be stored now. It finds out by writing.
    pub async fn can_write(&self) -> bool {
        let mut probed = self.probed.lock().await;
        if let Some((_, result)) = probed.filter(|(at, _)| at.elapsed() < PROBE_LASTS) {
            return result;
        }
        let written = timeout(PROBE_PATIENCE, self.change(Change::Probe).get()).await;
        probed.insert((Instant::now(), matches!(written, Ok(Ok(_))))).1
    }

    /// A room with its clock stopped. One that is there but cannot be read is an error.
    pub async fn load(&self, id: &RoomId) -> Result<Option<Room>> {
        let json = self.ask(|answer| Job::Load(id.clone(), answer)).get().await?;
        let read = |json: String| serde_json::from_str(&json).ok().and_then(Saved::room);
        json.map(|it| read(it).context("the room is damaged or from a later version")).transpose()
    }

    /// Returns once the room is on disk.
    pub async fn save(&self, id: &RoomId, room: &Room) -> Result<()> {
        let json = serde_json::to_string(&room.saved())?;
        self.change(Change::Save { id: id.clone(), json }).get().await.map(drop)
    }

    /// Notes a visit, which puts off the room's expiry.
    pub async fn touch(&self, id: &RoomId) -> Result<()> {
        self.change(Change::Touch(id.clone())).get().await.map(drop)
    }

    /// Deletes the rooms that have been idle so long, and gives their number.
    /// It takes its place in the queue when called, not when awaited.
    pub fn expire(&self, idle: Duration, in_use: Vec<RoomId>) -> Pending<usize> {
        self.change(Change::Expire { idle, in_use })
    }

    fn change(&self, change: Change) -> Pending<usize> {
        self.ask(|answer| Job::Change(change, answer))
    }

    fn ask<T>(&self, job: impl FnOnce(Answer<T>) -> Job) -> Pending<T> {
        let (answer, answered) = oneshot::channel();
        // A job that cannot be queued is dropped, which `Pending` reports.
        self.jobs.send(job(answer)).ok();
        Pending(answered)
    }
}

/// A job that is in the queue.
pub struct Pending<T>(oneshot::Receiver<Result<T>>);

impl<T> Pending<T> {
    pub async fn get(self) -> Result<T> {
        self.0.await.context("the database is closed")?
    }
}

//! Stored rooms: in SQLite for one server, or in PostgreSQL for any number.

mod bearings;
mod job;
mod postgres;
mod sqlite;
mod stored;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use gomoku::room::Room;
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::time::{Instant, timeout};

use crate::metrics::METRICS;
use crate::room_id::RoomId;
use bearings::Bearings;
use job::{Answer, Change, Job, Row};
pub use job::{Failure, News};
pub use sqlite::{Writer, read_folder};
pub use stored::{Presence, Stored};

/// How long a probe's result stands, so that asking often does not keep the disk busy.
const PROBE_LASTS: Duration = Duration::from_millis(250);
/// A disk that takes longer than this is as good as broken.
const PROBE_PATIENCE: Duration = Duration::from_secs(2);

/// The way into the queue, which stays short as each room waits for one answer at a time.
pub struct Store {
    jobs: mpsc::UnboundedSender<Job>,
    /// None where no other server can change a room.
    news: Option<Mutex<mpsc::UnboundedReceiver<News>>>,
    bearings: Arc<Bearings>,
    probed: Mutex<Option<(Instant, bool)>>,
}

impl Store {
    /// Makes the folder if need be. With `fsync`, what is stored survives a power cut.
    pub fn sqlite(folder: &Path, fsync: bool) -> Result<(Self, Writer)> {
        let (store, queue) = Self::new();
        let writer = Writer::start(folder, fsync, queue)
            .with_context(|| format!("cannot use the data folder {}", folder.display()))?;
        Ok((store, writer))
    }

    /// Makes the tables if need be.
    pub async fn postgres(url: &str) -> Result<Self> {
        let (store, queue) = Self::new();
        let news = postgres::start(url, queue, Arc::clone(&store.bearings)).await;
        Ok(Self { news: Some(Mutex::new(news.context("cannot use --database")?)), ..store })
    }

    fn new() -> (Self, job::Queue) {
        let (jobs, queue) = mpsc::unbounded_channel();
        let bearings = Arc::new(Bearings::new());
        (Self { jobs, news: None, bearings, probed: Mutex::default() }, queue)
    }

    /// The time that clocks go by, in milliseconds. It is the same on all servers of a database.
    pub fn now(&self) -> u64 {
        self.bearings.now()
    }

    /// None if there will never be any.
    pub async fn news(&self) -> Option<News> {
        self.news.as_ref()?.lock().await.recv().await
    }

    pub async fn count(&self) -> Result<usize, Failure> {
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

    /// A room that is there but cannot be read is a failure.
    pub async fn load(&self, id: &RoomId) -> Result<Option<Stored>, Failure> {
        let found = self.ask(|answer| Job::Load(id.clone(), answer)).get().await?;
        found.map(|(row, running)| Stored::read(&row, &running, self.bearings.server())).transpose()
    }

    /// Loads a room again, if another server could have changed it.
    pub async fn reload(&self, id: &RoomId) -> Result<Option<Stored>, Failure> {
        if self.is_shared() { self.load(id).await } else { Ok(None) }
    }

    /// Writes over `version` and no other, and returns the next once the room is on disk.
    pub async fn save(
        &self,
        id: &RoomId,
        version: i64,
        room: &Room,
        presence: &Presence,
    ) -> Result<i64, Failure> {
        let live =
            self.is_shared().then(|| stored::live_json(room, presence, self.bearings.server()));
        let row = Row { version, room: stored::room_json(room), live };
        let asked = Instant::now();
        let saved = match self.change(Change::Save(id.clone(), row)).get().await {
            Ok(0) => Err(Failure::Conflict),
            other => other.map(|_| version + 1),
        };
        let outcome = match saved {
            Ok(_) => "stored",
            Err(Failure::Conflict) => "conflict",
            Err(_) => "failed",
        };
        METRICS.writes.with_label_values(&[outcome]).observe(asked.elapsed().as_secs_f64());
        saved
    }

    /// Saves what matters only to other servers, if there can be any.
    pub async fn share(
        &self,
        id: &RoomId,
        version: i64,
        room: &Room,
        presence: &Presence,
    ) -> Result<i64, Failure> {
        if self.is_shared() { self.save(id, version, room, presence).await } else { Ok(version) }
    }

    /// Notes a visit, which puts off the room's expiry.
    pub async fn touch(&self, id: &RoomId) -> Result<(), Failure> {
        self.change(Change::Touch(id.clone())).get().await.map(drop)
    }

    /// Deletes the rooms that have been idle so long, and gives their number.
    /// It takes its place in the queue when called, not when awaited.
    pub fn expire(&self, idle: Duration, in_use: Vec<RoomId>) -> Pending<usize> {
        self.change(Change::Expire { idle, in_use })
    }

    fn is_shared(&self) -> bool {
        self.news.is_some()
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
pub struct Pending<T>(oneshot::Receiver<Result<T, Failure>>);

impl<T> Pending<T> {
    pub async fn get(self) -> Result<T, Failure> {
        self.0.await.map_err(|_| Failure::refused("the database is closed"))?
    }
}

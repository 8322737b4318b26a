//! SQLite, on a thread of its own. The folder's lock keeps other servers out, so no write conflicts.

mod database;
mod folder;

use std::path::Path;
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow, ensure};
use gomoku::room::Room;

use super::job::{Failure, Job, Queue, Row};
use super::stored::Stored;
use crate::room_id::RoomId;
use database::Database;

pub struct Writer(JoinHandle<()>);

impl Writer {
    pub(super) fn start(folder: &Path, fsync: bool, queue: Queue) -> Result<Self> {
        let database = Database::open(folder, fsync)?;
        let thread = thread::Builder::new().name("store".into());
        thread.spawn(move || work(database, queue)).map(Self).context("cannot start a thread")
    }

    /// Waits until the store has been dropped and the database closed.
    pub fn finish(self) -> Result<()> {
        self.0.join().map_err(|_| anyhow!("the database's thread panicked"))
    }
}

fn work(mut database: Database, mut queue: Queue) {
    while let Some(first) = queue.blocking_recv() {
        let (mut changes, mut answers, mut loads) = (Vec::new(), Vec::new(), Vec::new());
        for job in first.batch(&mut queue) {
            match job {
                Job::Count(answer) => drop(answer.send(database.count().map_err(Failure::refused))),
                Job::Load(id, answer) => loads.push((id, answer)),
                Job::Change(change, answer) => {
                    changes.push(change);
                    answers.push(answer);
                }
            }
        }
        if !changes.is_empty() {
            let committed = database.commit(&changes);
            for (index, answer) in answers.into_iter().enumerate() {
                let result = committed.as_ref().map(|affected| affected[index]);
                answer.send(result.map_err(Failure::refused)).ok();
            }
        }
        // After the changes, or a room could be handed out just before it is deleted.
        for (id, answer) in loads {
            let found = database.load(&id).map(|it| it.map(|room| (row(room), Vec::new())));
            answer.send(found.map_err(Failure::refused)).ok();
        }
    }
}

/// Each room of a folder that no server is using, or why it cannot be read.
pub fn read_folder(folder: &Path) -> Result<impl Iterator<Item = Result<(RoomId, Room)>> + use<>> {
    ensure!(folder.join(folder::DATABASE).is_file(), "it has no {}", folder::DATABASE);
    let database = Database::open(folder, true)?;
    Ok(database.ids()?.into_iter().map(move |id| {
        let id = RoomId::new(&id).context("a room's id is damaged")?;
        let read = || Ok(Stored::read(&row(database.load(&id)?.unwrap_or_default()), &[], 0)?);
        let stored = read().map_err(|error: anyhow::Error| error.context(format!("room {id}")))?;
        Ok((id, stored.room))
    }))
}

fn row(room: String) -> Row {
    Row { version: 0, room, live: None }
}

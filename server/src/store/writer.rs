//! The database's thread. Whatever queues up during one commit shares the next, so the disk's
//! speed sets how long a move waits but not how many moves there can be.

use std::iter;
use std::sync::mpsc::Receiver;
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow};
use tokio::sync::oneshot;

use super::database::{Change, Database};
use crate::room_id::RoomId;

pub type Answer<T> = oneshot::Sender<Result<T>>;

pub enum Job {
    Count(Answer<usize>),
    Load(RoomId, Answer<Option<String>>),
    /// Answered with the number of rooms affected.
    Change(Change, Answer<usize>),
}

pub struct Writer(JoinHandle<()>);

impl Writer {
    pub(super) fn start(database: Database, queue: Receiver<Job>) -> Result<Self> {
        let thread = thread::Builder::new().name("store".into());
        thread.spawn(move || work(database, &queue)).map(Self).context("cannot start a thread")
    }

    /// Waits until the store has been dropped and the database closed.
    pub fn finish(self) -> Result<()> {
        self.0.join().map_err(|_| anyhow!("the database's thread panicked"))
    }
}

fn work(mut database: Database, queue: &Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let (mut changes, mut answers, mut loads) = (Vec::new(), Vec::new(), Vec::new());
        for job in iter::once(first).chain(queue.try_iter()) {
            match job {
                Job::Count(answer) => drop(answer.send(database.count())),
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
                answer.send(result.map_err(|error| anyhow!("{error}"))).ok();
            }
        }
        // After the changes, or a room could be handed out just before it is deleted.
        for (id, answer) in loads {
            answer.send(database.load(&id)).ok();
        }
    }
}

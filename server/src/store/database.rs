//! The data folder and all the SQL.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Result, bail};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

use crate::rooms::RoomId;

const SCHEMA_VERSION: i64 = 1;
const SCHEMA: &str = "
    CREATE TABLE rooms (
        id         TEXT PRIMARY KEY NOT NULL,
        visited_ms INTEGER NOT NULL,
        room       TEXT NOT NULL
    ) STRICT";

pub enum Change {
    Save { id: RoomId, json: String },
    Touch(RoomId),
    Expire { idle: Duration, in_use: Vec<RoomId> },
}

pub struct Database {
    connection: Connection,
    /// A file of its own, so that a backup can still read the database.
    _lock: File,
}

impl Database {
    pub fn open(folder: &Path, fsync: bool) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                bail!("another gomoku-server is using it; stop that one, or choose another --data")
            }
            locked => locked?,
        }
        let mut connection = Connection::open(folder.join("rooms.sqlite"))?;
        migrate(&mut connection)?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", if fsync { "FULL" } else { "NORMAL" })?;
        // On macOS a plain fsync stops short of the disk.
        connection.pragma_update(None, "fullfsync", fsync)?;
        Ok(Self { connection, _lock: lock })
    }

    pub fn count(&self) -> Result<usize> {
        let count: i64 =
            self.connection.query_row("SELECT count(*) FROM rooms", [], |it| it.get(0))?;
        Ok(count.try_into()?)
    }

    pub fn load(&self, id: &RoomId) -> Result<Option<String>> {
        let mut select = self.connection.prepare_cached("SELECT room FROM rooms WHERE id = ?1")?;
        Ok(select.query_row([id.secret()], |row| row.get(0)).optional()?)
    }

    /// Makes all of the changes or none, and returns how many rooms each affected.
    pub fn commit(&mut self, changes: &[Change]) -> rusqlite::Result<Vec<usize>> {
        let now_ms = millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default());
        let batch = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let affected = changes.iter().map(|change| apply(&batch, change, now_ms));
        let affected = affected.collect::<rusqlite::Result<_>>()?;
        batch.commit()?;
        Ok(affected)
    }
}

fn migrate(connection: &mut Connection) -> Result<()> {
    let upgrade = connection.transaction()?;
    match upgrade.pragma_query_value(None, "user_version", |row| row.get(0))? {
        0 => {
            upgrade.execute_batch(SCHEMA)?;
            upgrade.pragma_update(None, "user_version", SCHEMA_VERSION)?;
        }
        SCHEMA_VERSION => {}
        other => bail!(
            "a newer gomoku-server wrote it (schema {other}; this one knows {SCHEMA_VERSION})"
        ),
    }
    Ok(upgrade.commit()?)
}

fn apply(database: &Connection, change: &Change, now_ms: i64) -> rusqlite::Result<usize> {
    let touch = |id: &RoomId| {
        (database.prepare_cached("UPDATE rooms SET visited_ms = ?2 WHERE id = ?1")?)
            .execute(params![id.secret(), now_ms])
    };
    match change {
        Change::Save { id, json } => database
            .prepare_cached(
                "INSERT INTO rooms (id, visited_ms, room) VALUES (?1, ?2, ?3)
                 ON CONFLICT (id) DO UPDATE SET visited_ms = ?2, room = ?3",
            )?
            .execute(params![id.secret(), now_ms, json]),
        Change::Touch(id) => touch(id),
        Change::Expire { idle, in_use } => {
            in_use.iter().try_for_each(|id| touch(id).map(drop))?;
            database.execute("DELETE FROM rooms WHERE visited_ms < ?1", [now_ms - millis(*idle)])
        }
    }
}

fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

//! All the SQL.

use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, bail};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

use super::folder::Folder;
use crate::room_id::RoomId;
use crate::store::job::Change;

const SCHEMA_VERSION: i64 = 1;
const SCHEMA: &str = "
    CREATE TABLE rooms (
        id         TEXT PRIMARY KEY NOT NULL,
        visited_ms INTEGER NOT NULL,
        room       TEXT NOT NULL
    ) STRICT";

/// When the server was last known to run. A database may lack it, and is version 1 either way.
const UPTIME: &str = "
    CREATE TABLE IF NOT EXISTS uptime (
        id       INTEGER PRIMARY KEY CHECK (id = 1),
        until_ms INTEGER NOT NULL
    ) STRICT";

pub struct Database {
    connection: Connection,
    /// The time of day is read once, so that setting it cannot expire rooms.
    opened: (i64, Instant),
    _folder: Folder,
}

impl Database {
    pub fn open(folder: &Path, fsync: bool) -> Result<Self> {
        let folder = Folder::claim(folder)?;
        let mut connection = Connection::open(&folder.database)?;
        migrate(&mut connection)?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", if fsync { "FULL" } else { "NORMAL" })?;
        // On macOS a plain fsync stops short of the disk.
        connection.pragma_update(None, "fullfsync", fsync)?;
        let now_ms = millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default());
        forgive_downtime(&mut connection, now_ms).context("cannot write to the database")?;
        Ok(Self { connection, opened: (now_ms, Instant::now()), _folder: folder })
    }

    pub fn count(&self) -> Result<usize> {
        let count: i64 =
            self.connection.query_row("SELECT count(*) FROM rooms", [], |it| it.get(0))?;
        Ok(count.try_into()?)
    }

    pub fn ids(&self) -> Result<Vec<String>> {
        let mut select = self.connection.prepare("SELECT id FROM rooms")?;
        Ok(select.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn load(&self, id: &RoomId) -> Result<Option<String>> {
        let mut select = self.connection.prepare_cached("SELECT room FROM rooms WHERE id = ?1")?;
        Ok(select.query_row([id.secret()], |row| row.get(0)).optional()?)
    }

    /// Makes all of the changes or none, and returns how many rooms each affected.
    pub fn commit(&mut self, changes: &[Change]) -> rusqlite::Result<Vec<usize>> {
        let now_ms = self.opened.0 + millis(self.opened.1.elapsed());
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

/// Moves every visit on by the time that the server was down, when nobody could come.
fn forgive_downtime(connection: &mut Connection, now_ms: i64) -> rusqlite::Result<()> {
    let batch = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    batch.execute_batch(UPTIME)?;
    let last_sign = "SELECT max(ms) FROM
        (SELECT until_ms AS ms FROM uptime UNION ALL SELECT visited_ms FROM rooms)";
    let stopped_ms: Option<i64> = batch.query_row(last_sign, [], |row| row.get(0))?;
    let down_ms = stopped_ms.map_or(0, |it| now_ms.saturating_sub(it));
    batch.execute("UPDATE rooms SET visited_ms = visited_ms + ?1 WHERE ?1 > 0", [down_ms])?;
    note_uptime(&batch, now_ms)?;
    batch.commit()?;
    // Or the journal would stay as large as the database.
    connection.pragma_update(None, "wal_checkpoint", "TRUNCATE")
}

fn note_uptime(database: &Connection, now_ms: i64) -> rusqlite::Result<usize> {
    database.execute("REPLACE INTO uptime VALUES (1, ?1)", [now_ms])
}

fn apply(database: &Connection, change: &Change, now_ms: i64) -> rusqlite::Result<usize> {
    let touch = |id: &RoomId| {
        (database.prepare_cached("UPDATE rooms SET visited_ms = ?2 WHERE id = ?1")?)
            .execute(params![id.secret(), now_ms])
    };
    match change {
        Change::Save(id, row) => database
            .prepare_cached(
                "INSERT INTO rooms (id, visited_ms, room) VALUES (?1, ?2, ?3)
                 ON CONFLICT (id) DO UPDATE SET visited_ms = ?2, room = ?3",
            )?
            .execute(params![id.secret(), now_ms, row.room]),
        Change::Touch(id) => touch(id),
        Change::Expire { idle, in_use } => {
            in_use.iter().try_for_each(|id| touch(id).map(drop))?;
            note_uptime(database, now_ms)?;
            database.execute("DELETE FROM rooms WHERE visited_ms < ?1", [now_ms - millis(*idle)])
        }
        Change::Probe => {
            database.execute_batch(
                "INSERT INTO rooms VALUES ('', 0, ''); DELETE FROM rooms WHERE id = ''",
            )?;
            note_uptime(database, now_ms)
        }
    }
}

fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

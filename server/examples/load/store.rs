//! The database under test, which waits for the disk as it would in use.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Result, ensure};
use gomoku::game::Action;
use serde::Deserialize;
use tempfile::TempDir;
use tokio_postgres::{NoTls, Row};

use crate::server::first_line;

pub enum Store {
    Sqlite(TempDir),
    Postgres { script: Child, url: String },
}

impl Store {
    pub fn sqlite(under: &Path) -> Result<Self> {
        Ok(Self::Sqlite(tempfile::tempdir_in(under)?))
    }

    pub fn postgres(under: &Path) -> Result<Self> {
        let mut script = Command::new("sh")
            .args(["-c", include_str!("../../tests/postgres.sh")])
            .env("TMPDIR", under.canonicalize()?)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let folder = first_line(&mut script)?;
        ensure!(!folder.is_empty(), "PostgreSQL did not start");
        // Or the first commits would wait for all that setting it up has written.
        Command::new("sync").args(["--file-system", &folder]).status()?;
        Ok(Self::Postgres { script, url: format!("postgres://postgres@/postgres?host={folder}") })
    }

    /// What a server is told.
    pub fn option(&self) -> OsString {
        match self {
            Self::Sqlite(folder) => {
                ["--data=".as_ref(), folder.path().as_os_str()].into_iter().collect()
            }
            Self::Postgres { url, .. } => format!("--database={url}").into(),
        }
    }

    /// Those that work for the servers. SQLite's work is in the server's own.
    pub async fn processes(&self) -> Result<Vec<u32>> {
        let Self::Postgres { url, .. } = self else { return Ok(Vec::new()) };
        let lasting = "SELECT pid FROM pg_stat_activity
            WHERE pid <> pg_backend_pid() AND backend_type <> 'autovacuum worker'";
        query(url, lasting).await?.iter().map(|row| Ok(row.try_get::<_, i32>(0)? as u32)).collect()
    }

    /// Each stored room's moves.
    pub async fn read(&self) -> Result<HashMap<String, Vec<Action>>> {
        match self {
            Self::Sqlite(folder) => {
                let database = rusqlite::Connection::open(folder.path().join("rooms.sqlite"))?;
                let mut select = database.prepare("SELECT id, room FROM rooms")?;
                let read =
                    |row: &rusqlite::Row| Ok((row.get(0)?, actions(row.get_ref(1)?.as_str()?)?));
                select.query_and_then([], read)?.collect()
            }
            Self::Postgres { url, .. } => {
                let rows = query(url, "SELECT id, room FROM gomoku.rooms").await?;
                rows.iter().map(|row| Ok((row.try_get(0)?, actions(row.try_get(1)?)?))).collect()
            }
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Self::Postgres { script, .. } = self {
            // This closes its input, at which it clears up.
            script.wait().ok();
        }
    }
}

async fn query(url: &str, sql: &str) -> Result<Vec<Row>> {
    let (client, connection) = tokio_postgres::connect(url, NoTls).await?;
    tokio::spawn(connection);
    Ok(client.query(sql, &[]).await?)
}

fn actions(room: &str) -> Result<Vec<Action>> {
    #[derive(Deserialize)]
    struct Stored {
        actions: Vec<Action>,
    }
    Ok(serde_json::from_str::<Stored>(room)?.actions)
}

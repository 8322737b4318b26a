//! Copies the rooms of SQLite folders into PostgreSQL, whose servers may run meanwhile.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use gomoku::room::Room;

use crate::options::Import;
use crate::room_id::RoomId;
use crate::store::{self, Failure, Presence, Store};

/// So many rooms can share a commit.
const AT_ONCE: usize = 500;

#[derive(PartialEq)]
enum Outcome {
    Copied,
    WasThere,
    Unreadable,
}

pub async fn run(Import { folders, database }: Import) -> Result<()> {
    let target = Store::postgres(&database).await?;
    let mut unreadable = 0;
    for folder in &folders {
        let outcomes = (copy_folder(folder, &target).await)
            .with_context(|| format!("cannot import {}", folder.display()))?;
        let count = |outcome| outcomes.iter().filter(|it| **it == outcome).count();
        let (copied, were_there) = (count(Outcome::Copied), count(Outcome::WasThere));
        println!("{}: {copied} copied, {were_there} there already", folder.display());
        unreadable += count(Outcome::Unreadable);
    }
    ensure!(unreadable == 0, "rooms that could not be read, and were left behind: {unreadable}");
    Ok(())
}

async fn copy_folder(folder: &Path, target: &Store) -> Result<Vec<Outcome>> {
    let copies = stream::iter(store::read_folder(folder)?).map(async |read| match read {
        Ok((id, room)) => put(&id, &room, target).await,
        Err(error) => {
            eprintln!("{}: {error:#}", folder.display());
            Ok(Outcome::Unreadable)
        }
    });
    Ok(copies.buffer_unordered(AT_ONCE).try_collect().await?)
}

/// Several folders may hold a room, and it may have been played on since an earlier import.
async fn put(id: &RoomId, room: &Room, target: &Store) -> Result<Outcome, Failure> {
    loop {
        let (version, presence) = match target.load(id).await? {
            Some(there) if !room.is_ahead_of(&there.room) => return Ok(Outcome::WasThere),
            Some(there) => (there.version, there.presence),
            None => (0, Presence::default()),
        };
        match target.save(id, version, room, &presence).await {
            Err(Failure::Conflict) => {}
            saved => return saved.map(|_| Outcome::Copied),
        }
    }
}

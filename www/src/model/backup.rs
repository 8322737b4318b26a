//! Every game, the progress and the settings in one file.

use super::matchup::Bulk;
use super::progress::Progress;
use super::settings::Settings;
use super::store::Records;
use super::stored::{Entry, StoredGame, Unreadable, fingerprint, read_versioned, to_json};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

const FORMAT: &str = "gomoku-games";
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u32,
    /// (id, the record as it is stored)
    games: Vec<(String, Box<RawValue>)>,
    /// Version 1 has neither.
    progress: Option<Box<RawValue>>,
    settings: Option<Box<RawValue>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contents {
    /// None for one that cannot be read.
    pub games: Vec<Option<Entry>>,
    /// These two are as they are stored.
    pub progress: Option<String>,
    pub settings: Option<String>,
}

/// Records of a later version go along unread.
pub fn write(mut records: Records, progress: &Progress, settings: &Settings) -> String {
    records.retain(|(_, json)| match StoredGame::read(json) {
        Ok(game) => !game.is_blank(),
        Err(why) => why == Unreadable::Newer,
    });
    let raw = |(id, json)| Some((id, RawValue::from_string(json).ok()?));
    let games = records.into_iter().filter_map(raw).collect();
    let (progress, settings) = (to_raw_value(progress).ok(), to_raw_value(settings).ok());
    to_json(&Backup { format: FORMAT.to_owned(), version: VERSION, games, progress, settings })
}

/// The text, if it is meant as a backup, whole or not.
pub fn recognise(bytes: &[u8]) -> Option<&str> {
    let text = str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}').trim_start();
    (text.starts_with('{') && text.contains(FORMAT)).then_some(text)
}

pub fn read(text: &str) -> Result<Contents, Unreadable> {
    let entry = |(id, json): (String, Box<RawValue>)| {
        let stored = StoredGame::read(json.get()).ok()?;
        // Another game may come to use the tree that is stored under its fingerprint.
        let is_whole = |it: &Bulk| it.tree.as_ref().is_none_or(|tree| fingerprint(tree) == it.id);
        (is_plain_id(&id) && stored.matchup().is_ok() && stored.bulk.as_ref().is_none_or(is_whole))
            .then_some(Entry { id, stored })
    };
    let backup: Backup = read_versioned(text, 1).or_else(|_| read_versioned(text, VERSION))?;
    Ok(Contents {
        games: backup.games.into_iter().map(entry).collect(),
        progress: backup.progress.map(|it| it.get().to_owned()),
        settings: backup.settings.map(|it| it.get().to_owned()),
    })
}

/// Ids go into addresses and commands.
fn is_plain_id(id: &str) -> bool {
    (1..100).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

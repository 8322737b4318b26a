//! Every game, the progress and the settings in one file, and its games merged into another browser's.

use super::Entry;
use crate::model::matchup::Matchup;
use crate::model::progress::Progress;
use crate::model::settings::Settings;
use crate::model::store::Records;
use crate::model::stored::{Stamp, StoredGame, Unreadable, fingerprint, read_versioned, to_json};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use std::collections::BTreeMap;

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

pub struct Contents {
    /// None for one that cannot be read.
    pub games: Vec<Option<Entry>>,
    pub progress: Option<Result<Progress, Unreadable>>,
    pub settings: Option<Result<Settings, Unreadable>>,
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
        (is_plain_id(&id) && stored.matchup().is_ok()).then_some(Entry { id, stored })
    };
    let backup: Backup = read_versioned(text, 1).or_else(|_| read_versioned(text, VERSION))?;
    Ok(Contents {
        games: backup.games.into_iter().map(entry).collect(),
        progress: backup.progress.map(|it| Progress::read(it.get())),
        settings: backup.settings.map(|it| Settings::read(it.get())),
    })
}

/// Ids go into addresses and commands.
fn is_plain_id(id: &str) -> bool {
    (1..100).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// A game's own id, and the one that it gets if the stored game of that id went another way.
pub fn homes(Entry { id, stored }: &Entry) -> [String; 2] {
    [id.clone(), format!("{}-{}", &id[..id.len().min(40)], fingerprint(&stored.moves()))]
}

#[derive(Default)]
pub struct Merged {
    pub to_write: BTreeMap<String, StoredGame>,
    pub added: usize,
    pub updated: usize,
    pub known: usize,
}

/// `stored` holds whatever is at the games' [`homes`].
pub fn merge(games: Vec<Entry>, stored: Records, rng: &mut Rng) -> Merged {
    let stored: BTreeMap<_, _> = stored.into_iter().collect();
    let mut merged = Merged::default();
    for game in games {
        let held = |id: &String| match merged.to_write.get(id) {
            Some(it) => Some(Ok(it.clone())),
            None => stored.get(id).map(|json| StoredGame::read(json)),
        };
        let place = homes(&game).into_iter().find_map(|id| match held(&id) {
            None => Some((id, None)),
            Some(own) => {
                let own = own.ok()?;
                let both = combine(&own, &game.stored)?;
                Some((id, Some((own, both))))
            }
        });
        match place {
            Some((_, Some((own, both)))) if both == own => merged.known += 1,
            Some((id, Some((_, mut both)))) => {
                // A tab that has the game open must notice that it changed.
                both.stamp = Stamp(rng.u32(1..), 0);
                merged.to_write.insert(id, both);
                merged.updated += 1;
            }
            place => {
                let spare = || format!("0-{:016x}", rng.u64(..));
                merged.to_write.insert(place.map_or_else(spare, |it| it.0), game.stored);
                merged.added += 1;
            }
        }
    }
    merged
}

/// Two states of one game as one. None if their moves went two ways.
fn combine(own: &StoredGame, other: &StoredGame) -> Option<StoredGame> {
    if own == other {
        return Some(own.clone());
    }
    let (ours, theirs) = (own.matchup().ok()?, other.matchup().ok()?);
    let is_ours = match (own.leads_on_from(other), other.leads_on_from(own)) {
        _ if ours.is_study() && theirs.is_study() => own.updated >= other.updated,
        (true, true) => own.updated >= other.updated,
        (false, false) => return None,
        (is_ours, _) => is_ours,
    };
    let (mut later, earlier): (Matchup, _) = if is_ours { (ours, theirs) } else { (theirs, ours) };
    later.merge_notes(&earlier);
    Some(StoredGame::new(&later, own.stamp))
}

//! Games in `IndexedDB`, and the small things in web storage. Names are prefixed, because all
//! pages opened from disk share one store.

mod database;
mod jobs;
mod listing;
mod texts;

#[cfg(test)]
pub use database::Database;
pub use jobs::Jobs;

use super::dom;
use super::inbox::send;
use crate::io::event::Event;
use crate::model::bookmark::Bookmark;
use crate::model::store::Trouble;
use crate::model::stored::Kept;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage, StorageEvent};

const KEYS: [(Kept, &str); 3] = [
    (Kept::Settings, "gomoku.settings"),
    (Kept::Progress, "gomoku.progress"),
    (Kept::Identity, "gomoku.online"),
];
const LAST_GAME: &str = "gomoku.last-game";
const PLACE: &str = "gomoku.place";
const JOURNAL: &str = "gomoku.saving.";
/// Web storage is small, and the settings must fit beside a save.
const LONGEST_SAVE: usize = 2_000_000;
/// Other tabs hear when its value changes.
const CHANGED: &str = "gomoku.changed";

fn trouble(thrown: &JsValue) -> Trouble {
    let name = thrown.dyn_ref::<DomException>().map(DomException::name);
    match name.as_deref() {
        Some("QuotaExceededError") => Trouble::Full,
        Some("SecurityError") => Trouble::Blocked,
        name => Trouble::Other(name.unwrap_or("Error").to_owned()),
    }
}

fn local() -> Option<Storage> {
    dom::window().local_storage().ok()?
}

fn this_tab() -> Option<Storage> {
    dom::window().session_storage().ok()?
}

/// This tab's own storage first, so that each tab reloads its own game.
fn tab_then_local() -> impl Iterator<Item = Storage> {
    this_tab().into_iter().chain(local())
}

fn key(kept: Kept) -> &'static str {
    KEYS[kept as usize].1
}

fn stored(kept: Kept) -> Option<String> {
    local()?.get_item(key(kept)).ok()?
}

fn load(kept: Kept) {
    if let Some(json) = stored(kept) {
        send(Event::Loaded(kept, json));
    }
}

/// Sends the app all that web storage holds. Returns whether a stored game is to be expected.
pub fn start() -> bool {
    for (kept, _) in KEYS {
        load(kept);
    }
    if let Some(place) = this_tab().and_then(|it| Bookmark::read(&it.get_item(PLACE).ok()??)) {
        send(Event::Bookmarked(place));
    }
    let last_game = tab_then_local().find_map(|storage| storage.get_item(LAST_GAME).ok()?);
    // Where web storage is blocked, only the database can tell.
    let expects_a_game = last_game.is_some() || local().is_none();
    send(Event::Started { last_game, journal: local().map(|it| saves(&it)).unwrap_or_default() });
    expects_a_game
}

fn saves(storage: &Storage) -> Vec<String> {
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let keys = keys.filter(|key| key.starts_with(JOURNAL));
    keys.filter_map(|key| storage.get_item(&key).ok()?).collect()
}

/// The database's answer is the one that counts, so a failure here is not told.
pub fn journal(name: &str, save: Option<&str>) {
    let (Some(storage), key) = (local(), format!("{JOURNAL}{name}")) else { return };
    match save.filter(|it| it.len() <= LONGEST_SAVE) {
        Some(save) => storage.set_item(&key, save).ok(),
        None => storage.remove_item(&key).ok(),
    };
}

pub fn tell_other_tabs() {
    local().map(|storage| storage.set_item(CHANGED, &js_sys::Math::random().to_string()));
}

/// Follows other tabs' changes, so that this one never writes stale values back.
pub fn listen() {
    dom::listen(&dom::window(), "storage", |change: &StorageEvent| {
        let key = change.key().unwrap_or_default();
        if let Some(&(kept, _)) = KEYS.iter().find(|it| it.1 == key) {
            load(kept);
        } else if key == CHANGED {
            send(Event::ChangedElsewhere);
        } else if let Some(save) = change.new_value().filter(|_| key.starts_with(JOURNAL)) {
            send(Event::SavingElsewhere(save));
        }
    });
}

pub fn save(kept: Kept, json: &str) {
    let saved = local().map(|storage| storage.set_item(key(kept), json).map_err(|it| trouble(&it)));
    if let Err(trouble) = saved.unwrap_or(Err(Trouble::Blocked)) {
        send(Event::NotKept(trouble));
    }
}

pub fn set_aside(kept: Kept) {
    if let (Some(storage), Some(json)) = (local(), stored(kept)) {
        let aside = format!("{}.set-aside.{}", key(kept), dom::wall_time());
        storage.set_item(&aside, &json).and_then(|()| storage.remove_item(key(kept))).ok();
    }
}

pub fn remember_game(id: &str) {
    for storage in tab_then_local() {
        // Without this, the next visit opens the newest game instead.
        storage.set_item(LAST_GAME, id).ok();
    }
}

pub fn remember_place(place: Option<Bookmark>) {
    let Some(storage) = this_tab() else { return };
    match place {
        Some(place) => storage.set_item(PLACE, &place.to_string()).ok(),
        None => storage.remove_item(PLACE).ok(),
    };
}

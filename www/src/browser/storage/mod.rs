//! Games in `IndexedDB`, and the small things in web storage. Names are prefixed, because all
//! pages opened from disk share one store.

mod games;

pub use games::Games;

use super::dom;
use super::page::send;
use crate::app::effect::Kept;
use crate::app::event::Event;
use web_sys::{Storage, StorageEvent};

const KEYS: [(Kept, &str); 3] = [
    (Kept::Settings, "gomoku.settings"),
    (Kept::Progress, "gomoku.progress"),
    (Kept::Identity, "gomoku.online"),
];
const LAST_GAME: &str = "gomoku.last-game";

fn local() -> Option<Storage> {
    dom::window().local_storage().ok()?
}

/// This tab's own storage first, so that each tab reloads its own game.
fn tab_then_local() -> impl Iterator<Item = Storage> {
    dom::window().session_storage().ok().flatten().into_iter().chain(local())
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

pub fn load_small_things() {
    for (kept, _) in KEYS {
        load(kept);
    }
}

/// Follows other tabs' changes, so that this one never writes stale values back.
pub fn listen() {
    dom::listen(&dom::window(), "storage", |change: &StorageEvent| {
        if let Some(&(kept, _)) = KEYS.iter().find(|it| change.key().as_deref() == Some(it.1)) {
            load(kept);
        }
    });
}

pub fn save(kept: Kept, json: &str) {
    if local().is_none_or(|storage| storage.set_item(key(kept), json).is_err()) {
        send(Event::SaveFailed);
    }
}

pub fn set_aside(kept: Kept) {
    if let (Some(storage), Some(json)) = (local(), stored(kept)) {
        let aside = format!("{}.set-aside.{}", key(kept), dom::now());
        storage.set_item(&aside, &json).and_then(|()| storage.remove_item(key(kept))).ok();
    }
}

pub fn remember_game(id: &str) {
    for storage in tab_then_local() {
        // Without this, the next visit opens the newest game instead.
        storage.set_item(LAST_GAME, id).ok();
    }
}

/// Also true where web storage is blocked, as only the database can then tell.
pub fn remembers_a_game() -> bool {
    last_game().is_some() || local().is_none()
}

fn last_game() -> Option<String> {
    tab_then_local().find_map(|storage| storage.get_item(LAST_GAME).ok()?)
}

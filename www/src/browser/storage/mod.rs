//! Games in `IndexedDB`, and the small things in web storage. Names are prefixed, because all
//! pages opened from disk share one store.

mod games;

pub use games::Games;

use super::dom;
use super::page::send;
use crate::app::event::Event;
use web_sys::{Storage, StorageEvent};

const SETTINGS: &str = "gomoku.settings";
const LAST_GAME: &str = "gomoku.last-game";

fn local() -> Option<Storage> {
    dom::window().local_storage().ok()?
}

/// This tab's own storage first, so that each tab reloads its own game.
fn tab_then_local() -> impl Iterator<Item = Storage> {
    dom::window().session_storage().ok().flatten().into_iter().chain(local())
}

fn stored_settings() -> Option<String> {
    local()?.get_item(SETTINGS).ok()?
}

pub fn load_settings() {
    if let Some(json) = stored_settings() {
        send(Event::SettingsLoaded(json));
    }
}

/// Follows other tabs' settings, so that this one never writes stale ones back.
pub fn listen() {
    dom::listen(&dom::window(), "storage", |change: &StorageEvent| {
        if change.key().as_deref() == Some(SETTINGS) {
            load_settings();
        }
    });
}

pub fn save_settings(json: &str) {
    if local().is_none_or(|storage| storage.set_item(SETTINGS, json).is_err()) {
        send(Event::SaveFailed);
    }
}

pub fn set_settings_aside() {
    if let (Some(storage), Some(json)) = (local(), stored_settings()) {
        let aside = format!("{SETTINGS}.set-aside.{}", dom::now());
        storage.set_item(&aside, &json).and_then(|()| storage.remove_item(SETTINGS)).ok();
    }
}

pub fn remember_game(id: &str) {
    for storage in tab_then_local() {
        // Without this, the next visit opens the newest game instead.
        storage.set_item(LAST_GAME, id).ok();
    }
}

fn last_game() -> Option<String> {
    tab_then_local().find_map(|storage| storage.get_item(LAST_GAME).ok()?)
}

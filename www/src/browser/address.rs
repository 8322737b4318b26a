//! The address bar and the browser's history.
//!
//! Opening a dialog adds a spare entry, so that Back closes the dialog instead of leaving the
//! screen. Taking that entry away again would be asynchronous, and race with whatever the player
//! does next. So it stays: the next step replaces it, and Back passes over it.

use super::dom;
use super::inbox::send;
use crate::io::command::{Command, ReplayCommand};
use crate::io::event::Event;
use std::cell::RefCell;
use wasm_bindgen::JsValue;

/// What the history itself remembers of an entry, through Forward and reloads.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Entry {
    /// The app went here, so the screen before it is the app's too.
    is_step: bool,
    is_spare: bool,
    /// Shared by a spare and the entry under it, and by no others.
    pair: u64,
}

impl Entry {
    fn current() -> Self {
        let state = dom::window().history().and_then(|history| history.state());
        let bits = state.ok().and_then(|it| it.as_f64()).unwrap_or(0.0) as u64;
        Self { is_step: bits & 1 != 0, is_spare: bits & 2 != 0, pair: bits >> 2 }
    }

    /// Only the hash ever changes: a `file://` page may not push another path.
    fn write(self, hash: &str, is_new: bool) {
        let (page, Ok(history)) = (parts().0, dom::window().history()) else { return };
        let address = if hash.is_empty() { page } else { format!("{page}#{hash}") };
        let bits = self.pair << 2 | u64::from(self.is_spare) << 1 | u64::from(self.is_step);
        let write = if is_new {
            web_sys::History::push_state_with_url
        } else {
            web_sys::History::replace_state_with_url
        };
        write(&history, &JsValue::from_f64(bits as f64), "", Some(&address)).ok();
        remember();
    }
}

thread_local! {
    /// The entry that was last current, and its hash: the browser does not say where Back came from.
    static LAST: RefCell<(Entry, String)> = RefCell::default();
}

fn remember() -> (Entry, String) {
    LAST.replace((Entry::current(), parts().1))
}

/// The address before its `#`, and after it.
fn parts() -> (String, String) {
    let address = dom::window().location().href().unwrap_or_default();
    let (page, hash) = address.split_once('#').unwrap_or((&address, ""));
    (page.to_owned(), hash.to_owned())
}

/// The page's address, unless it is a file that only this device has.
pub fn shareable() -> Option<String> {
    Some(parts().0).filter(|page| page.starts_with("http"))
}

pub fn listen() {
    dom::listen(&dom::window(), "hashchange", |_: &web_sys::Event| {
        dom::close_dialogs();
        follow();
    });
    dom::listen(&dom::window(), "popstate", |_: &web_sys::Event| {
        let (entry, (left, hash)) = (Entry::current(), remember());
        if left.is_spare && !entry.is_spare && entry.pair == left.pair {
            // The screen may have rewritten its address since the spare was added.
            entry.write(&hash, false);
            if !dom::close_dialogs() && !end_presenting() {
                back();
            }
        }
    });
}

/// Returns whether the study board was presenting.
fn end_presenting() -> bool {
    let was_presenting = !dom::select_in_page("[data-presenting]").is_empty();
    if was_presenting {
        send(Event::Command(Command::Replay(ReplayCommand::Present(false))));
    }
    was_presenting
}

pub fn follow() {
    remember();
    let is_step = Entry::current().is_step;
    send(Event::Address(parts().1));
    if is_step {
        send(Event::AddressIsStep);
    }
}

pub fn set(hash: &str, is_step: bool) {
    let entry = Entry::current();
    if is_step {
        Entry { is_step, ..Entry::default() }.write(hash, !entry.is_spare);
    } else {
        entry.write(hash, false);
    }
}

/// Gives Back something to undo while a dialog is open, or the study board presents.
pub fn add_spare() {
    let (entry, hash) = (Entry { pair: dom::wall_time(), ..Entry::current() }, parts().1);
    if !entry.is_spare {
        entry.write(&hash, false);
        Entry { is_spare: true, ..entry }.write(&hash, true);
    }
}

pub fn back() {
    dom::window().history().and_then(|history| history.back()).ok();
}

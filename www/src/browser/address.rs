//! The address bar and the browser's history.

use super::dom;
use super::page::send;
use crate::app::event::Event;
use wasm_bindgen::JsValue;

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

pub fn follow() {
    let state = dom::window().history().and_then(|history| history.state());
    send(Event::Address(parts().1));
    if state.is_ok_and(|it| it.is_truthy()) {
        send(Event::AddressIsStep);
    }
}

/// Only the hash ever changes: a `file://` page may not push another path.
pub fn set(hash: &str, is_step: bool) {
    let (page, Ok(history)) = (parts().0, dom::window().history()) else { return };
    let address = if hash.is_empty() { page } else { format!("{page}#{hash}") };
    let write = if is_step {
        web_sys::History::push_state_with_url
    } else {
        web_sys::History::replace_state_with_url
    };
    // The history itself remembers which entries are steps, through Forward and reloads.
    let state = if is_step { JsValue::TRUE } else { history.state().unwrap_or_default() };
    write(&history, &state, "", Some(&address)).ok();
}

pub fn back() {
    dom::window().history().and_then(|history| history.back()).ok();
}

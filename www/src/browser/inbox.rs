//! Where the browser's events wait for the page.

use crate::io::event::Event;
use std::cell::{Cell, RefCell};

thread_local! {
    /// Effects such as opening a dialog raise events at once; those wait their turn here.
    static QUEUE: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
    static DRAIN: Cell<fn()> = const { Cell::new(|| ()) };
}

/// Events sent before the page has started are its first.
pub fn send(event: Event) {
    QUEUE.with_borrow_mut(|queue| queue.push(event));
    DRAIN.get()();
}

pub fn drain_by(drain: fn()) {
    DRAIN.set(drain);
    drain();
}

pub fn take() -> Option<Vec<Event>> {
    Some(QUEUE.take()).filter(|events| !events.is_empty())
}

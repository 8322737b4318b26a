//! The WebSocket to an online room.

use super::dom;
use super::inbox::send;
use crate::io::event::Event;
use crate::io::event::Line;
use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Url, WebSocket};

/// Dropping it closes it, and no event follows.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    pub fn open(room: &str) -> Option<Self> {
        Self::try_to_open(room)
            .inspect_err(|_| send(Event::Socket(room.to_owned(), Line::Closed)))
            .ok()
    }

    fn try_to_open(room: &str) -> Result<Self, JsValue> {
        // Beside the page, so that a proxy may put both under any path.
        let url = Url::new_with_base(&format!("rooms/{room}"), &dom::window().location().href()?)?;
        url.set_protocol(&url.protocol().replace("http", "ws"));
        let socket = WebSocket::new(&url.href())?;
        let listen = |kind, line: fn(&web_sys::Event) -> Line| {
            let room = room.to_owned();
            EventListener::new(&socket, kind, move |it| send(Event::Socket(room.clone(), line(it))))
        };
        let listeners = [
            listen("open", |_| Line::Opened),
            listen("close", |_| Line::Closed),
            listen("message", |message| {
                let text = message.unchecked_ref::<MessageEvent>().data().as_string();
                Line::Message(text.unwrap_or_default())
            }),
        ];
        Ok(Self { socket, _listeners: listeners })
    }

    pub fn transmit(&self, text: &str) {
        // A socket that is closing says so by its own event.
        if self.socket.ready_state() == WebSocket::OPEN {
            self.socket.send_with_str(text).ok();
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}

/// The address for invitations. The server fills in a tag that is empty on any other host.
pub fn server() -> Option<String> {
    let tag = dom::document().query_selector("meta[name=gomoku-server]").ok()??;
    match tag.get_attribute("content")?.as_str() {
        "" => None,
        "here" => super::address::shareable(),
        address => Some(address.to_owned()),
    }
}

/// 130 random bits. Unlike `randomUUID`, this works over plain HTTP.
pub fn secret() -> Option<String> {
    // No punctuation, which a chat program would leave off the end of a link.
    const DIGITS: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";
    let mut bytes = [0; 26];
    dom::window().crypto().ok()?.get_random_values_with_u8_array(&mut bytes).ok()?;
    Some(bytes.iter().map(|byte| char::from(DIGITS[usize::from(byte % 32)])).collect())
}

//! The WebSocket to an online room.

use super::dom;
use super::inbox::send;
use crate::io::event::Event;
use crate::io::event::Line;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, Response, Url, WebSocket};

/// A server that takes longer than this to answer counts as away.
const PATIENCE_MS: u32 = 4000;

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
        let url = on_server(&format!("rooms/{room}"))?;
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

/// A server fills this tag in, and so does a build that names one.
fn tag() -> String {
    let tag = dom::document().query_selector("meta[name=gomoku-server]").ok().flatten();
    tag.and_then(|it| it.get_attribute("content")).unwrap_or_default()
}

/// The server that a static site names.
pub fn elsewhere() -> Option<String> {
    tag().strip_prefix("at ").map(str::to_owned)
}

/// The address for invitations.
pub fn server() -> Option<String> {
    match tag() {
        tag if tag == "here" || elsewhere().is_some() => super::address::shareable(),
        address => Some(address).filter(|it| !it.is_empty()),
    }
}

/// Beside the page, so that a proxy may put both under any path.
fn on_server(path: &str) -> Result<Url, JsValue> {
    Url::new_with_base(path, &elsewhere().map_or_else(|| dom::window().location().href(), Ok)?)
}

pub fn call_server() {
    spawn_local(async {
        let patience = Timeout::new(PATIENCE_MS, || send(Event::Server(false)));
        let call = on_server("healthz")
            .map(|url| JsFuture::from(dom::window().fetch_with_str(&url.href())));
        let answer = if let Ok(call) = call { call.await.ok() } else { None };
        drop(patience);
        send(Event::Server(answer.is_some_and(|it| it.unchecked_into::<Response>().ok())));
    });
}

/// 130 random bits. Unlike `randomUUID`, this works over plain HTTP.
pub fn secret() -> Option<String> {
    // No punctuation, which a chat program would leave off the end of a link.
    const DIGITS: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";
    let mut bytes = [0; 26];
    dom::window().crypto().ok()?.get_random_values_with_u8_array(&mut bytes).ok()?;
    Some(bytes.iter().map(|byte| char::from(DIGITS[usize::from(byte % 32)])).collect())
}

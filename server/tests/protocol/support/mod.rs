mod client;
#[cfg(unix)]
mod postgres;
mod server;

use std::thread::sleep;
use std::time::{Duration, Instant};

use gomoku::room::State;
use serde_json::{Value, json};

pub use client::Client;
#[cfg(unix)]
pub use postgres::{Cluster, Database};
pub use server::{Folder, Server, command};

/// Only so that a broken test ends. Nothing should come near it.
const PATIENCE: Duration = Duration::from_secs(30);

pub const ROOM: &str = "room-0123456789abcdefgh";

pub fn token(name: &str) -> String {
    format!("{name}-secret-0123456789abcdef")
}

pub fn hello(name: &str) -> Value {
    json!({ "version": 1, "token": token(name), "name": name })
}

/// A hello that makes the room, with its sender as Black.
pub fn create(name: &str, terms: &Value) -> Value {
    with(hello(name), "create", json!({ "terms": terms, "colour": "black" }))
}

pub fn with(mut message: Value, field: &str, value: Value) -> Value {
    message[field] = value;
    message
}

pub fn act(revision: u32, action: &str) -> Value {
    json!({ "type": "act", "revision": revision, "action": action })
}

pub fn claim_win(revision: u32) -> Value {
    json!({ "type": "claim-win", "revision": revision })
}

pub fn react(reaction: &str) -> Value {
    json!({ "type": "react", "reaction": reaction })
}

pub fn moves(state: &State) -> Vec<String> {
    state.actions.iter().map(ToString::to_string).collect()
}

pub fn left_ms(state: &State) -> [u64; 2] {
    state.players.each_ref().map(|it| it.as_ref().unwrap().left_ms.unwrap())
}

pub fn connected(state: &State) -> [bool; 2] {
    state.players.each_ref().map(|it| it.as_ref().unwrap().connected)
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        sleep(Duration::from_millis(10));
    }
}

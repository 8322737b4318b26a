//! Each stated limit, and its refusal.

use gomoku::room::{Refusal, Reply};
use serde_json::{Value, json};

use crate::support::{Client, ROOM, Server, create, eventually, hello};

fn room(number: u32) -> String {
    format!("{number:022}")
}

fn maker() -> Value {
    create("ann", &json!({}))
}

/// Makes a room as if through a proxy that sent this X-Forwarded-For.
fn make_from(server: &Server, addresses: &str, number: u32) -> Client {
    let headers = [("x-forwarded-for", addresses)];
    Client::connect(server.address, &room(number), &headers).unwrap().saying(&maker())
}

#[test]
fn message_size() {
    let server = Server::start(&[]);
    let [mut ann, _bob] = server.table(&json!({}));
    let ping = |bytes: usize| format!("{:bytes$}", r#"{"type":"ping"}"#);
    assert_eq!(ann.send_raw(ping(4096)).reply(), Reply::Pong);
    assert_eq!(ann.send_raw(ping(4097)).last_refusal(), Refusal::TooLarge);
    let huge = " ".repeat(50_000);
    assert_eq!(server.connect(ROOM).send_raw(huge).last_refusal(), Refusal::TooLarge);
}

#[test]
fn message_rate() {
    let server = Server::start(&["--max-rate=2"]);
    let [mut ann, mut bob] = server.table(&json!({}));
    let ping = json!({ "type": "ping" });
    eventually(|| ann.send(&ping).reply() == Refusal::TooFast.into());
    // Told once, she is still connected.
    bob.assert_quiet();
    for _ in 0..50 {
        ann.send(&ping);
    }
    assert_eq!(ann.final_close_code(), 1008);
    assert!(!bob.state().players[0].as_ref().unwrap().connected);
}

#[test]
fn rooms_even_after_a_restart() {
    let limit = ["--max-rooms=1"];
    let server = Server::start(&limit);
    server.greet(ROOM, &maker()).state();
    assert_eq!(server.greet(&room(1), &maker()).last_refusal(), Refusal::TooManyRooms);
    let server = server.kill().start(&limit);
    assert_eq!(server.greet(&room(1), &maker()).last_refusal(), Refusal::TooManyRooms);
    assert!(server.greet(ROOM, &maker()).state().you.is_some());
}

#[test]
fn rooms_from_one_address() {
    let server = Server::start(&["--behind-proxy", "--max-rooms-per-address=1"]);
    make_from(&server, "192.0.2.1", 1).state();
    for same in ["192.0.2.1", "192.0.2.9, 192.0.2.1"] {
        assert_eq!(make_from(&server, same, 2).last_refusal(), Refusal::TooManyRooms);
    }
    make_from(&server, "192.0.2.2", 2).state();
}

#[test]
fn an_undeclared_proxy_on_this_computer_is_not_taken_for_one_visitor() {
    let server = Server::start(&["--max-rooms-per-address=1", "--max-connections-per-address=1"]);
    for visitor in &mut [1, 2].map(|number| make_from(&server, "192.0.2.1", number)) {
        assert!(visitor.state().you.is_some());
    }
}

#[test]
fn connections() {
    let server = Server::start(&["--max-connections=2"]);
    let [mut ann, bob] = server.table(&json!({}));
    assert_eq!(server.visit("cat").last_refusal(), Refusal::TooManyConnections);
    drop(bob);
    ann.state();
    eventually(|| matches!(server.visit("cat").reply(), Reply::State(_)));
}

#[test]
fn connections_from_one_address() {
    let server = Server::start(&["--behind-proxy", "--max-connections-per-address=1"]);
    let mut first = make_from(&server, "192.0.2.1", 1);
    first.state();
    assert_eq!(make_from(&server, "192.0.2.1", 2).last_refusal(), Refusal::TooManyConnections);
    make_from(&server, "192.0.2.2", 2).state();
}

#[test]
fn connections_to_one_seat() {
    let server = Server::start(&["--max-connections-per-seat=2"]);
    let _players = server.table(&json!({}));
    let mut second = server.visit("ann");
    second.state();
    assert_eq!(server.visit("ann").last_refusal(), Refusal::TooManyConnections);
    server.visit("bob").state();
}

#[test]
fn spectators_who_never_keep_a_player_out() {
    let server = Server::start(&["--max-spectators=1"]);
    drop(server.table(&json!({})));
    let mut cat = server.visit("cat");
    cat.state();
    assert_eq!(server.greet(ROOM, &hello("dan")).last_refusal(), Refusal::TooManySpectators);
    assert!(server.visit("bob").state().you.is_some());
}

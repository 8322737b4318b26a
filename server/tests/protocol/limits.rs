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
fn rooms_from_one_address_however_the_proxy_writes_it() {
    for declared in [&["--behind-proxy"][..], &[]] {
        let server = Server::start(&[&["--max-rooms-per-address=1"], declared].concat());
        make_from(&server, "192.0.2.1", 1).state();
        make_from(&server, "2001:db8::1", 2).state();
        for same in [
            "192.0.2.1",
            "192.0.2.1:4711",
            "192.0.2.9, 192.0.2.1",
            "nonsense,192.0.2.1:80",
            "[2001:db8::1]",
            "[2001:db8::2]:4711",
        ] {
            assert_eq!(make_from(&server, same, 3).last_refusal(), Refusal::TooManyRooms, "{same}");
        }
        make_from(&server, "192.0.2.2", 3).state();
        assert!(!server.folder.log().contains("X-Forwarded-For"));
    }
}

#[test]
fn a_proxy_that_names_nobody_is_logged_once_and_not_taken_for_one_visitor() {
    for sign in [("host", "gomoku.test"), ("x-forwarded-for", "unknown")] {
        let server = Server::start(&["--max-rooms-per-address=1"]);
        let warnings = || server.folder.log().matches("X-Forwarded-For").count();
        server.greet(ROOM, &maker()).state();
        assert_eq!(warnings(), 0);
        for number in [1, 2] {
            let visitor = Client::connect(server.address, &room(number), &[sign]).unwrap();
            assert!(visitor.saying(&maker()).state().you.is_some());
        }
        assert_eq!(warnings(), 1);
    }
}

#[cfg(unix)]
#[test]
fn idle_connections_make_way_for_players() {
    use std::io::{ErrorKind, Read};
    use std::net::TcpStream;

    let server = crate::support::Folder::new().start_with_files(128);
    let [mut ann, _bob] = server.table(&json!({}));
    let mut idle: Vec<_> = (0..140).map(|_| TcpStream::connect(server.address).unwrap()).collect();
    assert!(server.greet(&room(1), &maker()).state().you.is_some());
    ann.play(0, "h8");

    // The player came in without any of them timing out, or the server running out of files.
    let mut read = |at: usize| {
        idle[at].set_nonblocking(true).unwrap();
        idle[at].read(&mut [0]).map_err(|error| error.kind())
    };
    assert_eq!([read(0), read(120), read(139)], [Ok(0), Ok(0), Err(ErrorKind::WouldBlock)]);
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
    let server = Server::start(&["--max-connections-per-address=1"]);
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

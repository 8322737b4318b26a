//! Getting into a room.

use gomoku::room::Refusal;
use gomoku::rules::Stone;
use serde_json::json;

use crate::support::{Client, ROOM, Server, create, hello, with};

#[test]
fn a_bad_hello_is_refused_and_makes_no_room() {
    let server = Server::start(&[]);
    let good = || create("ann", &json!({}));
    for (hello, reason) in [
        (json!("hello"), Refusal::Malformed),
        (json!({ "type": "ping" }), Refusal::Malformed),
        (json!({ "version": 1 }), Refusal::Malformed),
        (create("ann", &json!({ "size": "99" })), Refusal::Malformed),
        (json!({ "version": 2, "token": { "new": "shape" } }), Refusal::Version),
        (with(good(), "token", json!("short")), Refusal::BadToken),
        (with(good(), "name", json!("n".repeat(25))), Refusal::BadName),
        (create("ann", &json!({ "opening": "taraguchi10" })), Refusal::BadTerms),
        (hello("ann"), Refusal::NoSuchRoom),
    ] {
        assert_eq!(server.greet(ROOM, &hello).last_refusal(), reason, "{hello}");
    }
    assert_eq!(server.connect(ROOM).send_raw(vec![1, 2]).last_refusal(), Refusal::Malformed);
    assert_eq!(server.greet("guessable", &good()).last_refusal(), Refusal::NoSuchRoom);
    assert_eq!(server.folder.stored(ROOM), None);
}

#[test]
fn making_a_room_again_is_a_join_for_its_players_only() {
    let server = Server::start(&[]);
    let made = server.greet(ROOM, &create("ann", &json!({}))).state();
    let again = server.greet(ROOM, &create("ann", &json!({ "size": "9" }))).state();
    assert_eq!((again.terms, again.you), (made.terms, Some(Stone::Black)));
    assert_eq!(server.greet(ROOM, &create("bob", &json!({}))).last_refusal(), Refusal::RoomExists);
    assert_eq!(server.visit("cat").state().you, Some(Stone::White));
}

#[test]
fn of_visitors_who_come_at_once_one_gets_the_seat() {
    let server = Server::start(&[]);
    server.greet(ROOM, &create("ann", &json!({}))).state();
    let mut rivals: Vec<_> = (0..10).map(|n| server.visit(&format!("rival{n}"))).collect();
    let seats: Vec<_> = rivals.iter_mut().filter_map(|it| it.state().you).collect();
    assert_eq!(seats, [Stone::White]);
}

#[test]
fn a_connection_that_says_no_hello_is_closed() {
    let server = Server::start(&["--hello-timeout=50ms"]);
    assert_eq!(server.connect(ROOM).close_code(), 1001);
}

#[test]
fn only_our_own_pages_may_connect() {
    let server = Server::start(&["--allow-origin=https://play.example"]);
    let refusal = |origin| {
        let headers = [("host", "gomoku.test:81"), ("origin", origin)];
        Client::connect(server.address, ROOM, &headers).err()
    };
    for ours in ["http://gomoku.test:81", "https://GOMOKU.test:81", "https://play.example"] {
        assert_eq!(refusal(ours), None, "{ours}");
    }
    for other in ["http://other.test:81", "http://gomoku.test:82", "http://play.example", "null"] {
        assert_eq!(refusal(other), Some(403), "{other}");
    }
}

#[test]
fn a_seat_taken_by_mistake_is_freed_for_the_friend_who_came_second() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = server.table(&json!({}));
    let mut cat = server.visit("cat");
    assert_eq!(cat.state().you, None);
    ann.send(&json!({ "type": "free-seat", "revision": 0 }));
    assert_eq!(bob.state_where(|it| it.revision == 1).you, None);
    assert_eq!(server.visit("bob").state().you, None);
    cat.send(&json!({ "type": "sit", "name": "Cat" })).state_where(|it| it.you.is_some());
    ann.play(1, "h8");
    assert_eq!(cat.play(2, "i9").players[1].take().unwrap().name, "Cat");
}

//! Time, as the server keeps it.

use gomoku::room::{Refusal, State};
use gomoku::rules::Stone;
use serde_json::json;

use crate::support::{Client, ROOM, Server, create, eventually, hello, moves};

fn left_ms(state: &State) -> [u64; 2] {
    state.players.each_ref().map(|it| it.as_ref().unwrap().left_ms.unwrap())
}

#[test]
fn time_is_called_in_an_empty_room() {
    let server = Server::start(&[]);
    let [mut ann, bob] = server.table(&json!({ "clock": "1+0" }));
    drop(bob);
    ann.play(0, "h8");
    drop(ann);
    eventually(|| server.folder.stored(ROOM).unwrap()["actions"] == json!(["h8", "timeout-white"]));
}

#[test]
fn a_loss_on_time_that_cannot_be_stored_is_told_only_once_it_is() {
    let server = Server::start(&[]);
    let [mut ann, _bob] = server.table(&json!({ "clock": "1+0" }));
    server.folder.sql(
        "CREATE TRIGGER broken BEFORE UPDATE ON rooms WHEN NEW.room LIKE '%timeout%'
         BEGIN SELECT RAISE(FAIL, 'disk on fire'); END",
    );
    ann.play(0, "h8");
    eventually(|| server.folder.log().contains("disk on fire"));
    ann.assert_quiet();
    server.folder.sql("DROP TRIGGER broken");
    assert_eq!(moves(&ann.state()), ["h8", "timeout-white"]);
}

#[test]
fn after_a_crash_the_clock_waits_for_a_player() {
    let server = Server::start(&[]);
    let [mut ann, _bob] = server.table(&json!({ "clock": "600+0" }));
    assert_eq!(ann.play(0, "h8").running, Some(Stone::White));

    let server = server.kill().start(&[]);
    let mut cat = server.visit("cat");
    let waiting = cat.state();
    assert_eq!((waiting.running, left_ms(&waiting)), (None, [600_000; 2]));
    let _ann = server.visit("ann");
    assert_eq!(cat.state().running, Some(Stone::White));
}

#[cfg(unix)]
#[test]
fn a_signal_closes_sockets_cleanly_and_keeps_the_time_used() {
    for signal in ["TERM", "INT"] {
        let server = Server::start(&[]);
        let [mut ann, mut bob] = server.table(&json!({ "clock": "600+0" }));
        let mut stranger = server.connect(ROOM);
        ann.play(0, "h8");
        bob.state();
        let mut seen = 0;
        eventually(|| {
            seen = left_ms(&server.visit("bob").state())[1];
            seen < 600_000
        });

        server.signal(signal);
        assert_eq!([&mut ann, &mut bob, &mut stranger].map(Client::final_close_code), [1012; 3]);
        let folder = server.folder.clone();
        assert!(server.wait().success());
        assert!(!folder.path("rooms.sqlite-wal").exists(), "the database was not closed");

        let stored = folder.stored(ROOM).unwrap()["left_ms"].clone();
        let back = folder.start(&[]).visit("cat").state();
        assert_eq!((back.running, json!(left_ms(&back))), (None, stored));
        assert!(left_ms(&back)[1] <= seen);
    }
}

#[test]
fn an_idle_room_expires_and_frees_its_space_but_an_occupied_one_stays() {
    let server = Server::start(&["--expire-after=200ms", "--max-rooms=2"]);
    let _players = server.table(&json!({}));
    let (idle, maker) = ("i".repeat(22), create("cat", &json!({})));
    server.greet(&idle, &maker).state();
    eventually(|| server.folder.log().contains("rooms expired"));
    assert_eq!(server.greet(&idle, &hello("cat")).last_refusal(), Refusal::NoSuchRoom);
    assert!(server.folder.stored(ROOM).is_some());
    assert_eq!(server.greet(&idle, &maker).state().you, Some(Stone::Black));
}

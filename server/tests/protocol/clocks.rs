//! Time, as the server keeps it.

use gomoku::room::Refusal;
use gomoku::rules::Stone;
use serde_json::json;

use crate::support::{Client, ROOM, Server, act, create, eventually, hello, left_ms, moves, with};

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
fn after_a_crash_the_clock_waits_for_the_player_to_move() {
    let server = Server::start(&[]);
    let [mut ann, _bob] = server.table(&json!({ "clock": "600+0" }));
    assert_eq!(ann.play(0, "h8").running, Some(Stone::White));

    let server = server.kill().start(&[]);
    let mut ann = server.visit("ann");
    let waiting = ann.state();
    assert_eq!((waiting.running, left_ms(&waiting)), (None, [600_000; 2]));
    let _bob = server.visit("bob");
    assert_eq!(ann.state().running, Some(Stone::White));
}

/// Ann has made the room as White, and Bob has come and played.
fn opened_by_the_guest(server: &Server) -> [Client; 2] {
    let invitation = json!({ "terms": { "clock": "600+0" }, "colour": "white" });
    let mut ann = server.greet(ROOM, &with(hello("ann"), "create", invitation));
    ann.state();
    let mut bob = server.visit("bob");
    assert_eq!(bob.play(0, "h8").running, None);
    [ann, bob]
}

#[test]
fn the_time_of_a_host_who_has_left_waits_for_their_return() {
    let server = Server::start(&[]);
    let [ann, mut bob] = opened_by_the_guest(&server);
    drop(ann);
    let alone = bob.state();
    assert_eq!((alone.running, left_ms(&alone)), (None, [600_000; 2]));
    drop(server.visit("ann").state());
    let left_again = bob.state_where(|it| !it.players[1].as_ref().unwrap().connected);
    assert_eq!(left_again.running, Some(Stone::White));
}

#[test]
fn the_time_of_a_host_on_a_dead_line_waits_until_the_game_has_reached_them() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = opened_by_the_guest(&server);
    bob.assert_quiet();
    ann.state_where(|it| it.running == Some(Stone::White));
    assert_eq!(bob.state().running, Some(Stone::White));
}

#[test]
fn a_rematch_waits_for_its_maker() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = server.table(&json!({ "clock": "600+0" }));
    let rematch = json!({ "type": "propose", "revision": 1, "proposal": "rematch" });
    ann.send(&json!({ "type": "resign", "round": 1 })).state();
    ann.send(&rematch).state();
    drop(ann);
    bob.send(&rematch).state_where(|it| it.round == 2);
    assert_eq!(bob.play(2, "h8").running, None);
    assert_eq!(server.visit("ann").state().running, Some(Stone::White));
}

#[test]
fn the_clock_stands_while_a_move_cannot_be_stored() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = server.table(&json!({ "clock": "600+0" }));
    ann.play(0, "h8");
    bob.state();
    server.folder.sql(
        "CREATE TRIGGER broken BEFORE INSERT ON rooms BEGIN SELECT RAISE(FAIL, 'no disk'); END",
    );
    assert_eq!(bob.send(&act(1, "i9")).refusal(), Refusal::NotStored);
    let stopped = ann.state();
    assert_eq!((stopped.paused, stopped.running), (true, None));
    eventually(|| server.folder.log().matches("no disk").count() > 1);

    server.folder.sql("DROP TRIGGER broken");
    let mended = ann.state();
    assert_eq!((mended.paused, left_ms(&mended)), (false, left_ms(&stopped)));
    bob.state_where(|it| it.running == Some(Stone::White));
    assert_eq!(moves(&bob.play(1, "i9")), ["h8", "i9"]);
}

#[test]
fn a_wait_for_a_slow_disk_is_charged_to_nobody() {
    let server = Server::start(&[]);
    let [mut ann, _bob] = server.table(&json!({ "clock": "1+0" }));
    let rival = server.folder.database();
    rival.execute_batch("BEGIN IMMEDIATE").unwrap();
    ann.send(&act(0, "h8"));
    std::thread::sleep(std::time::Duration::from_millis(1500));
    drop(rival);
    let state = ann.state();
    assert_eq!((moves(&state).len(), left_ms(&state)[1] > 0), (1, true));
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

#[test]
fn a_room_ages_only_while_the_server_runs() {
    const DAY_MS: i64 = 24 * 60 * 60 * 1000;
    let server = Server::start(&[]);
    let old = "o".repeat(22);
    for id in [ROOM, &old] {
        server.greet(id, &create("ann", &json!({}))).state();
    }
    let folder = server.kill();
    // It stopped 30 days ago, when one room had been idle for 6 days and the other for 8.
    folder.sql(&format!(
        "UPDATE uptime SET until_ms = until_ms - 30 * {DAY_MS};
         UPDATE rooms SET visited_ms = visited_ms - iif(id = '{ROOM}', 36, 38) * {DAY_MS}"
    ));
    let _server = folder.start(&[]);
    eventually(|| folder.log().contains("rooms expired"));
    assert_eq!((folder.stored(ROOM).is_some(), folder.stored(&old)), (true, None));
}

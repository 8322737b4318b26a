//! What is stored, and what happens when storing fails.

use std::fs;

use gomoku::room::{Proposal, Refusal};
use gomoku::rules::{Rule, Stone};
use serde_json::json;

use crate::support::{Folder, ROOM, Server, act, create, eventually, hello, moves, token, with};

const VERSION_1: &str = include_str!("../fixtures/rooms-v1.sql");
const FREED_SEAT: &str = include_str!("../fixtures/rooms-v1-freed-seat.sql");

#[test]
fn no_acknowledged_move_is_lost_to_a_kill() {
    let game = ["h8", "i9", "g7", "f6", "a1", "o15"];
    let mut server = Server::start(&[]);
    drop(server.table(&json!({})));
    for (played, action) in game.into_iter().enumerate() {
        let mut mover = server.visit(["ann", "bob"][played % 2]);
        assert_eq!(moves(&mover.state()), game[..played]);
        mover.play(played as u32, action);
        server = server.kill().start(&[]);
    }
    // As a page would, had the acknowledgement been lost.
    let mut bob = server.visit("bob");
    assert_eq!(moves(&bob.state()), game);
    assert_eq!(bob.send(&act(5, "o15")).refusal(), Refusal::Repeated);
}

#[test]
fn a_failed_write_is_reported_and_changes_nothing() {
    let server = Server::start(&["--max-rooms=3"]);
    let [mut ann, mut bob] = server.table(&json!({}));
    let (half_full, new) = ("h".repeat(22), "n".repeat(22));
    server.greet(&half_full, &create("cat", &json!({}))).state();
    server.folder.sql(
        "CREATE TRIGGER broken BEFORE INSERT ON rooms BEGIN SELECT RAISE(FAIL, 'no disk'); END",
    );
    assert_eq!(ann.send(&act(0, "h8")).refusal(), Refusal::NotStored);
    assert_eq!(server.greet(&half_full, &hello("dan")).last_refusal(), Refusal::NotStored);
    assert_eq!(server.greet(&new, &create("dan", &json!({}))).last_refusal(), Refusal::NotStored);
    bob.assert_quiet();

    server.folder.sql("DROP TRIGGER broken");
    assert_eq!(moves(&ann.play(0, "a1")), ["a1"]);
    assert_eq!(server.greet(&half_full, &hello("eve")).state().you, Some(Stone::White));
    assert_eq!(server.greet(&new, &create("eve", &json!({}))).state().you, Some(Stone::Black));
}

#[test]
fn a_version_1_database_opens() {
    let folder = Folder::new();
    folder.sql(VERSION_1);
    let server = folder.start(&[]);
    let state = server.visit("cat").state();
    assert_eq!(moves(&state), ["h8", "i9", "g7"]);
    assert_eq!((state.terms.rule, state.round, state.revision), (Rule::Renju, 2, 13));
    assert_eq!(state.proposal, Some((Proposal::Draw, Stone::Black)));
    let players =
        state.players.map(Option::unwrap).map(|it| (it.name, it.earlier_wins, it.left_ms));
    assert_eq!(players, [("Bob".into(), 0, Some(298_500)), ("安".into(), 1, Some(291_250))]);
    assert_eq!(server.visit("ann").play(13, "f6").you, Some(Stone::White));
}

#[test]
fn a_version_1_database_opens_after_a_year() {
    let folder = Folder::new();
    folder.sql(&format!(
        "{VERSION_1} UPDATE rooms SET visited_ms = unixepoch('now', '-1 year') * 1000;
         INSERT INTO rooms SELECT 'long-expired', 0, room FROM rooms"
    ));
    let server = folder.start(&[]);
    eventually(|| folder.log().contains("rooms expired"));
    assert_eq!(moves(&server.visit("ann").state()), ["h8", "i9", "g7"]);
}

#[test]
fn a_database_with_every_optional_part_opens() {
    let folder = Folder::new();
    folder.sql(FREED_SEAT);
    let server = folder.start(&[]);
    let mut ann = server.visit("ann");
    assert!(ann.state().may_free_seat);
    ann.send(&json!({ "type": "free-seat", "revision": 1 })).state();
    assert_eq!(server.visit("bob").state().you, None);
}

#[test]
fn the_health_check_fails_while_nothing_can_be_stored() {
    let server = Server::start(&[]);
    let status = || server.get("/healthz").0;
    assert_eq!(status(), 200);
    server.folder.sql(
        "CREATE TRIGGER broken BEFORE INSERT ON rooms BEGIN SELECT RAISE(FAIL, 'no disk'); END",
    );
    eventually(|| status() == 503);
    server.folder.sql("DROP TRIGGER broken");
    eventually(|| status() == 200);
    assert_eq!(server.folder.stored(""), None);
}

#[test]
fn the_server_does_not_start_on_a_read_only_database() {
    let folder = Folder::new();
    folder.sql(&format!("{VERSION_1} PRAGMA journal_mode = WAL"));
    // The header's write version, since permissions do not bind root.
    let mut bytes = fs::read(folder.path("rooms.sqlite")).unwrap();
    bytes[18] = 3;
    fs::write(folder.path("rooms.sqlite"), bytes).unwrap();
    let said = folder.fail_to_start(&["--listen=0"]);
    assert!(said.contains("readonly database"), "{said}");
}

#[cfg(unix)]
#[test]
fn the_data_is_private_whether_new_or_found_open() {
    use std::os::unix::fs::PermissionsExt;
    let names = ["", "lock", "rooms.sqlite", "rooms.sqlite-wal", "rooms.sqlite-shm"];
    let folder = Folder::new();
    let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o7777;
    let open_up = |name, mode| {
        fs::set_permissions(folder.path(name), fs::Permissions::from_mode(mode)).unwrap();
    };
    // The last is a folder that all users share, as /tmp is.
    for (found, expected) in [(0o755, 0o700), (0o775, 0o700), (0o1777, 0o1777)] {
        open_up("", found);
        let server = folder.start(&[]);
        assert_eq!(names.map(mode), [expected, 0o600, 0o600, 0o600, 0o600]);
        server.kill();
        names[1..].iter().for_each(|name| open_up(name, 0o644));
    }
}

#[test]
fn a_room_that_cannot_be_read_is_left_as_it_is() {
    for damage in ["json_set(room, '$.version', 2)", "json_set(room, '$.actions[1]', 'h8')", "'7'"]
    {
        let folder = Folder::new();
        folder.sql(&format!("{VERSION_1} UPDATE rooms SET room = {damage}"));
        let (before, server) = (folder.stored(ROOM), folder.start(&[]));
        for hello in [hello("ann"), create("ann", &json!({}))] {
            assert_eq!(server.greet(ROOM, &hello).last_refusal(), Refusal::NotStored);
        }
        assert_eq!(folder.stored(ROOM), before);
    }
}

#[test]
fn no_token_is_in_any_file_and_no_invitation_in_the_log() {
    let server = Server::start(&["--log=trace"]);
    let [mut ann, _bob] = server.table(&json!({}));
    ann.play(0, "h8");
    ann.send(&json!({ "type": token("ann") })).refusal();
    server.greet(ROOM, &with(hello("ann"), "create", json!(token("ann")))).last_refusal();

    let folder = server.kill();
    for file in fs::read_dir(folder.path("")).unwrap().map(|it| it.unwrap().path()) {
        let bytes = fs::read(&file).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(&token("")), "{}", file.display());
    }
    let log = folder.log();
    assert!(!log.contains(&ROOM[..7]), "{log}");
    let lines = log.lines().map(|it| serde_json::from_str::<serde_json::Value>(it).unwrap());
    let made: Vec<_> = lines.filter(|it| it["message"] == "room created").collect();
    assert_eq!(made[0]["span"]["id"], ROOM[..6]);
}

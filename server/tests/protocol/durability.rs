//! What is stored, and what happens when storing fails.

use std::fs;

use gomoku::room::{Proposal, Refusal};
use gomoku::rules::{Rule, Stone};
use serde_json::json;

use crate::support::{Folder, ROOM, Server, act, create, hello, moves, token, with};

const VERSION_1: &str = include_str!("../fixtures/rooms-v1.sql");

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

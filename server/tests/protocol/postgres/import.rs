//! From SQLite folders into PostgreSQL.

use std::fs;

use gomoku::rules::Stone;
use serde_json::json;

use crate::support::{Database, Folder, ROOM, Server, create, hello, left_ms, moves};

const VERSION_1: &str = include_str!("../../fixtures/rooms-v1.sql");

/// Whether it succeeded, and all that it said.
fn import(folders: &[&Folder], database: &Database) -> (bool, String) {
    let mut command = crate::support::command();
    command.arg("import").args(folders.iter().map(|it| it.path(""))).arg(database.option());
    let output = command.output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn the_furthest_copy_of_each_room_is_kept_whole() {
    let (database, stale, later) = (Database::new(), Folder::new(), Folder::new());
    stale.sql(VERSION_1);
    later.sql(VERSION_1);
    let (old, other) = (later.start(&[]), "o".repeat(22));
    old.greet(&other, &create("cat", &json!({}))).state();
    let played = old.visit("ann").play(13, "f6");
    let before = old.kill().stored(ROOM).unwrap();

    let (is_done, said) = import(&[&stale, &later, &stale], &database);
    let counts: Vec<_> = said.lines().map(|it| it.split_once(": ").unwrap().1).collect();
    let expected =
        ["1 copied, 0 there already", "2 copied, 0 there already", "0 copied, 1 there already"];
    assert_eq!((is_done, counts), (true, expected.into()));
    assert_eq!((database.stored("room"), later.stored(ROOM)), (before.clone(), Some(before)));

    let server = database.server(&[]);
    let waiting = server.visit("ann").state();
    assert_eq!((waiting.running, left_ms(&waiting)), (None, left_ms(&played)));
    assert_eq!(server.greet(&other, &hello("cat")).state().you, Some(Stone::Black));
    server.visit("bob").play(14, "a1");
    assert!(import(&[&later], &database).1.contains("0 copied, 2 there already"));
    assert_eq!(moves(&server.visit("cat").state()), ["h8", "i9", "g7", "f6", "a1"]);
}

#[test]
fn what_cannot_be_imported_is_named() {
    let (database, running) = (Database::new(), Server::start(&[]));
    let (empty, damaged) = (Folder::new(), Folder::new());
    damaged
        .sql(&format!("{VERSION_1} INSERT INTO rooms VALUES ('broken-0123456789abcdef', 0, '7')"));
    for (folder, why) in [
        (&running.folder, "another gomoku-server is using it"),
        (&empty, "it has no rooms.sqlite"),
        (&damaged, "room broken: the room is damaged"),
    ] {
        let (is_done, said) = import(&[folder], &database);
        assert!(!is_done && said.contains(why), "{said}");
    }
    assert_eq!(fs::read_dir(empty.path("")).unwrap().count(), 0);
    assert_eq!(database.sql("SELECT id FROM gomoku.rooms"), [ROOM]);
}

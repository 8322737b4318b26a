//! A server that cannot start says why.

use std::fs;

use crate::support::{Folder, Server};

#[track_caller]
fn assert_says(said: &str, expected: &str) {
    assert!(said.contains(expected), "{said}");
}

#[test]
fn the_port_is_taken() {
    let first = Server::start(&[]);
    let said = Folder::new().fail_to_start(&["--listen", &first.address.port().to_string()]);
    assert_says(&said, &format!("{} is in use by another program", first.address));
}

#[test]
fn the_data_folder_is_taken() {
    let first = Server::start(&[]);
    assert_says(&first.folder.fail_to_start(&["--listen=0"]), "another gomoku-server is using it");
}

#[test]
fn the_database_is_newer_or_no_database_and_is_left_alone() {
    let (newer, junk) = (Folder::new(), Folder::new());
    newer.sql("PRAGMA user_version = 2");
    fs::write(junk.path("rooms.sqlite"), "someone's notes\n".repeat(100)).unwrap();
    for (folder, why) in [(newer, "a newer gomoku-server wrote it"), (junk, "not a database")] {
        let before = fs::read(folder.path("rooms.sqlite")).unwrap();
        assert_says(&folder.fail_to_start(&["--listen=0"]), why);
        assert_eq!(fs::read(folder.path("rooms.sqlite")).unwrap(), before);
    }
}

#[test]
fn an_argument_makes_no_sense() {
    for (argument, hint) in [
        ("--listen=everywhere", "expected a port"),
        ("--expire-after=0s", "expected between"),
        ("--allow-origin=example.org", "expected a scheme and a host"),
    ] {
        assert_says(&Folder::new().fail_to_start(&[argument]), hint);
    }
}

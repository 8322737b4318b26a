//! The manual's own SQL, on the database of a server that is in use.

use serde_json::json;

use crate::support::{Folder, Server, moves};

/// What is in quotes on the manual's one line that holds `word`.
fn statements(word: &str) -> &'static str {
    let mut lines = include_str!("../../../docs/hosting.md").lines();
    let command = lines.find(|it| it.contains("sqlite3 ") && it.contains(word));
    command.unwrap().split('"').nth(1).unwrap()
}

fn assert_copies(copy: impl FnOnce(&Folder, &Folder)) {
    let (server, new) = (Server::start(&[]), Folder::new());
    let [mut ann, mut bob] = server.table(&json!({}));
    let revision = ann.play(0, "h8").revision;
    copy(&server.folder, &new);
    bob.play(revision, "i9");
    assert_eq!(moves(&new.start(&[]).visit("bob").state()), ["h8"]);
}

#[test]
fn a_backup_is_a_data_folder_s_database() {
    assert_copies(|old, new| {
        let copy = new.path("rooms.sqlite");
        old.sql(&statements("VACUUM").replace("copy.sqlite", copy.to_str().unwrap()));
    });
}

#[test]
fn rooms_are_copied_to_a_new_server() {
    assert_copies(|old, new| {
        let from = old.path("rooms.sqlite");
        let copy = statements("ATTACH").replace("old/rooms.sqlite", from.to_str().unwrap());
        new.start(&[]).kill().sql(&copy);
    });
}

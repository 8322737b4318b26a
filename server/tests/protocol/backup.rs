//! The manual's own SQL, on the database of a server that is in use.

use serde_json::json;

use crate::support::{Folder, Server, moves};

#[test]
fn a_backup_is_a_data_folder_s_database() {
    let mut manual = include_str!("../../../docs/hosting.md").lines();
    let backup = manual.find(|it| it.contains("sqlite3 ")).unwrap().split('"').nth(1).unwrap();
    let (server, new) = (Server::start(&[]), Folder::new());
    let [mut ann, mut bob] = server.table(&json!({}));
    let revision = ann.play(0, "h8").revision;
    server.folder.sql(&backup.replace("copy.sqlite", new.path("rooms.sqlite").to_str().unwrap()));
    bob.play(revision, "i9");
    assert_eq!(moves(&new.start(&[]).visit("bob").state()), ["h8"]);
}

//! Imports run one way. Each table lists a crate's modules by floor, lowest first.

mod imports;
mod made_up;
mod sources;

use sources::Sources;

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_core_imports_downward() {
    assert_none(&Sources::read("src").against_floors(&[
        &["rules"],
        &["game"],
        &["engine", "record", "room"],
        &["coach", "player", "post"],
        &["spelled"],
    ]));
}

#[test]
fn the_server_imports_downward_and_has_no_circle() {
    let server = Sources::read("server/src");
    assert_none(&server.against_floors(&[
        &["address", "digest", "metrics", "open_files", "origin", "quota", "shutdown"],
        &["room_id"],
        &["options", "store"],
        &["import", "rooms"],
        &["socket"],
        &["http"],
        &["server"],
    ]));
    for folder in ["http", "rooms", "socket", "store"] {
        assert_none(&server.circles_in(folder));
    }
}

#[test]
fn the_page_imports_downward_and_no_screen_knows_another() {
    let page = Sources::read("www/src");
    assert_none(&page.against_floors(&[
        &["text"],
        &["model"],
        &["worker"],
        &["io"],
        &["context"],
        &["widgets"],
        &["screens"],
        &["app"],
        &["browser"],
    ]));
    assert_none(&page.between_siblings_in("screens"));
    assert_none(&page.circles_in("browser"));
}

//! Libraries that are too large to be written at every edit, and reading that takes a while.

use super::library::{export, pick};
use super::study::outline;
use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::effect::Effect;
use crate::io::event::{Event, Upload};
use crate::model::stored::{StoredGame, to_json};
use gomoku::game::Action;
use gomoku::record::{Record, Tree, sgf};
use gomoku::rules::{Position, Rule, Size};

/// h8, then every point of the lowest seven rows, then each of the others there.
fn library() -> String {
    let mut record = Record::new(Position::new(Size::default(), Rule::Renju));
    let first = record.tree.add(Tree::ROOT, "h8".parse().unwrap());
    let points = || Size::default().points().take(105).map(Action::Place);
    for second in points() {
        let node = record.tree.add(first, second);
        points().filter(|&it| it != second).for_each(|third| _ = record.tree.add(node, third));
    }
    sgf::write(&record)
}

fn stored(tab: &Tab) -> (String, StoredGame) {
    let disk = tab.disk.borrow();
    disk.iter().next().map(|(id, json)| (id.clone(), StoredGame::read(json).unwrap())).unwrap()
}

fn whole(tab: &Tab) -> Record {
    tab.app.nav.screen().shared(&tab.app.cx).unwrap().0
}

#[test]
fn a_librarys_edits_are_saved_apart_from_its_tree_and_outlast_a_reload_and_an_export() {
    let mut tab = Tab::new(1);
    pick(&mut tab, &[("Book.sgf", &library())]);
    assert_eq!(outline(&tab), ["0 +104 h8 a1", "0 +103 b1"]);
    let ((id, first), older) = (stored(&tab), export(&mut tab));
    tab.press(&format!("go:replay/{id}"));
    tab.click("h8 c3 o15");
    tab.input("comment", "N");
    tab.input("comment", "New");
    for command in ["turn", "promote", "seek:2", "prune", "undo"] {
        tab.press(command);
    }
    let (edited, bulk) = (whole(&tab), stored(&tab).1.bulk.unwrap());
    assert_eq!((bulk.tree, bulk.edits.len()), (first.bulk.unwrap().tree, 4));
    tab.reload();
    tab.open(&format!("replay/{id}"));
    assert_eq!(whole(&tab), edited);

    tab.press("go:games");
    tab.input("search", "new");
    assert_eq!(tab.rows("#game-list").len(), 1);

    let mut other = Tab::new(2);
    for file in [&older, &export(&mut tab), &older] {
        other.import(file);
    }
    other.open(&format!("replay/{id}"));
    assert_eq!((whole(&other), other.disk.borrow().len()), (edited, 1));
}

#[test]
fn a_large_study_of_version_1_opens_whole_and_is_packed_at_its_first_edit() {
    let mut tab = Tab::new(1);
    tab.import("(;RU[Renju];B[hh];W[ao];B[bo])");
    let (id, mut game) = stored(&tab);
    game.study = Some(library());
    tab.disk
        .borrow_mut()
        .insert(id.clone(), to_json(&game).replacen("\"version\":2", "\"version\":1", 1));
    tab.reload();
    tab.open(&format!("replay/{id}"));
    tab.click("a15");
    tab.press("undo");
    let game = stored(&tab).1;
    assert!(game.bulk.is_some());
    assert_eq!(sgf::write(&game.matchup().unwrap().record()), library());
}

#[test]
fn a_version_2_game_opens_whole() {
    let json = include_str!("../../../fixtures/game-v2.json").trim();
    let stored = StoredGame::read(json).unwrap();
    let matchup = stored.matchup().unwrap();
    assert_eq!(to_json(&StoredGame::new(&matchup, stored.stamp)), json);
    let expected = "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]GN[Cup]DT[2026]PB[Ann]PW[Bo]RE[0]\
                    ;B[hh]LB[hg:好]TR[hh]C[centre](;W[gh];B[gi]SQ[ao]C[mine])(;W[]))";
    assert_eq!(sgf::write(&matchup.record()).replace('\n', ""), expected);
}

#[test]
fn reading_can_be_cancelled_and_a_failed_reader_is_told() {
    let mut tab = Tab::new(1);
    tab.act_on(Event::Import(Upload::of_text(&library())));
    assert!(matches!(tab.effects.last(), Some(Effect::Open(Dialog::Reading, _))));
    tab.send(Event::DialogClosed(Dialog::Reading));
    assert_eq!(tab.text("#notice-text"), "Nothing was imported.");
    tab.act_on(Event::Import(Upload::of_text("h8")));
    tab.act_on(Event::Import(Upload::of_text("a1")));
    tab.act_on(Event::Read(None));
    assert!(tab.text("#notice-text").starts_with("This could not be read."));
    tab.send(Event::Tick);
    assert_eq!((&*tab.shown(), tab.disk.borrow().len()), ("a1", 1));
}

//! A finished game is a fact, and what was tried stays apart from what was played.

use super::tab::Tab;
use crate::io::dialog::Dialog;

/// A win over level 1 from the empty board.
fn won() -> Tab {
    let mut tab = Tab::at_link("moves=h8a1i8a2j8a3k8a4&white=level1");
    tab.app.nav.play.matchup.help.head_start = false;
    tab.click("l8");
    tab
}

/// Each stored game's players, result and details, newest first.
fn listed(tab: &mut Tab) -> Vec<String> {
    tab.press("go:games");
    let rows = tab.rows("#game-list");
    tab.press("go:");
    rows.iter().map(|row| row.replace("|2026-12-23", "")).collect()
}

const WIN: &str = "|You v Chick|You won|Freestyle · 9 moves| · five in a row";

#[test]
fn players_changed_after_the_end_play_the_next_game() {
    let mut tab = won();
    tab.submit(Dialog::Players, &[("black", "level4"), ("white-name", "Ann")]);
    assert_eq!((listed(&mut tab), &*tab.text("#status")), (vec![WIN.into()], "You beat Chick"));
    tab.reload();
    tab.press("play-again");
    let seats = tab.matchup().seats.each_ref().map(|it| format!("{} {}", it.player, it.name));
    assert_eq!(
        (seats, listed(&mut tab)),
        (["level4 ".into(), "human Ann".into()], vec![WIN.into()])
    );
}

#[test]
fn undo_only_looks_back_through_a_win() {
    let mut tab = won();
    tab.press("undo");
    tab.press("hint");
    tab.press("redo");
    assert_eq!(listed(&mut tab), [WIN]);
    tab.press("undo");
    tab.press("challenge:level1");
    assert_eq!(listed(&mut tab), [WIN]);
}

#[test]
fn another_move_after_undo_goes_on_as_a_copy_that_knows_of_the_review() {
    let mut tab = won();
    tab.press("why");
    tab.press("go:");
    tab.press("undo");
    tab.wait(10);
    tab.click("g8");
    assert_eq!(listed(&mut tab), [WIN.replace("won", "won, with hints"), WIN.into()]);
}

#[test]
fn two_people_replace_a_result() {
    let mut tab = Tab::at_link("h8a1i8a2j8a3k8a4l8");
    tab.press("undo");
    tab.click("o1 a5");
    assert_eq!(
        listed(&mut tab),
        ["|Black v White|White won|Freestyle · 10 moves| · five in a row"]
    );
}

#[test]
fn the_engine_counts_as_a_hint_by_any_door() {
    type Door = fn(&mut Tab);
    let doors: [Door; 4] = [
        |tab| ["replay", "analyse"].into_iter().for_each(|it| tab.press(it)),
        |tab| ["replay", "review"].into_iter().for_each(|it| tab.press(it)),
        |tab| {
            for command in ["replay", "edit-position", "keep", "analyse"] {
                tab.press(command);
            }
        },
        |tab| tab.submit(Dialog::Players, &[("black", "level8"), ("white", "level1")]),
    ];
    for door in doors {
        let mut tab = Tab::at_link("moves=h8i9&white=level1");
        door(&mut tab);
        tab.press("go:");
        assert_eq!(tab.twin().matchup().help.hints, 1);
    }
}

fn shared_moves(tab: &mut Tab) -> String {
    tab.press("share");
    let file = tab.file_from("send:sgf");
    let options = gomoku::record::ReadOptions::default();
    gomoku::record::pos::write(
        &gomoku::record::read(file.as_bytes(), &options).unwrap()[0].main_game(),
    )
}

#[test]
fn moves_tried_after_the_end_or_undone_do_not_go_out_as_the_game() {
    let mut tab = Tab::at_link("h8i9g7");
    tab.press("replay");
    tab.input("comment", "slow");
    tab.press("go:");
    tab.press("undo");
    assert_eq!(shared_moves(&mut tab), "h8i9");
    tab.press("resign");
    tab.press("replay");
    tab.click("j10 k11");
    tab.press("promote");
    assert_eq!(shared_moves(&mut tab), "h8i9");
    assert!(tab.file_from("send:sgf").contains("C[slow]"));
}

#[test]
fn a_move_that_was_tried_and_then_played_is_the_main_line() {
    let mut tab = Tab::at_link("h8i9");
    tab.press("replay");
    tab.click("j10 k11 l12");
    tab.press("seek:2");
    tab.click("g7");
    tab.press("go:");
    tab.click("g7");
    tab.press("replay");
    assert_eq!((&*tab.shown(), &*shared_moves(&mut tab)), ("h8i9g7", "h8i9g7"));
}

#[test]
fn a_five_that_another_rule_forbids_is_no_win_and_its_copy_is_announced() {
    let mut tab = Tab::new(1);
    tab.import("h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8");
    let address = format!("replay/{}", tab.disk.borrow().keys().next().unwrap());
    tab.reload();
    tab.open(&address);
    tab.input("read-as", "renju");
    assert!(tab.text("#notice-text").starts_with("This is a copy under the new rule."));
    assert_eq!(tab.text("#mode"), "Black v White (Renju)");
    tab.press("go:games");
    assert!(tab.rows("#game-list").iter().any(|it| it.contains("(Renju)|Result unknown")));
}

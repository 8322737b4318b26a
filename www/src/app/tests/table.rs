//! Two players here: their names, ends and score.

use super::hands::{BLACK_WINS, WHITE_WINS};
use super::tab::Tab;
use crate::io::dialog::Dialog;
use gomoku::rules::Rule;

fn seating(tab: &Tab) -> String {
    tab.attribute("#table", "data-seating").unwrap()
}

/// Who sits at the near end and at the far end, as the style sheet turns the table.
fn ends(tab: &Tab) -> [String; 2] {
    let mut names = ["#near-seat .name", "#far-seat .name"].map(|it| tab.text(it));
    if tab.attribute("#table", "data-turned").is_some() {
        names.reverse();
    }
    names
}

#[test]
fn it_starts_at_once_without_names_and_remembers_those_that_are_given() {
    let mut tab = Tab::at_link("opponents");
    tab.press("two-players");
    tab.click("h8 i9");
    assert_eq!((&*tab.moves(), &*tab.text("#status")), ("h8i9", "Player 1 to move"));
    tab.fill(Dialog::Table, &[("name-0", "Ann"), ("name-1", "Bo")]);
    assert_eq!((&*tab.moves(), &*tab.text("#status")), ("h8i9", "Ann to move"));
    tab.press("challenge:level1");
    tab.reload();
    tab.press("two-players");
    assert_eq!(tab.by_colour(".name"), ["Ann", "Bo"]);
}

#[test]
fn a_phone_seats_them_face_to_face_and_one_switch_side_by_side() {
    assert_eq!(seating(&Tab::friends(&[])), "beside");
    let mut tab = Tab::new(1);
    tab.app.cx.device.touch = true;
    tab.press("two-players");
    assert_eq!(seating(&tab), "facing");
    assert_eq!(tab.text("#far-status"), "Waiting for Player 1");
    tab.fill(Dialog::Table, &[("side-by-side", "on")]);
    tab.reload();
    tab.app.cx.device.touch = true;
    assert_eq!(seating(&tab), "beside");
}

#[test]
fn people_keep_their_ends_and_colours_alternate() {
    for side_by_side in ["on", ""] {
        let mut tab = Tab::new(1);
        tab.two_players(&[("side-by-side", side_by_side)]);
        for black in ["Player 1", "Player 2", "Player 1"] {
            assert_eq!(tab.by_colour(".name")[0], black);
            for at in BLACK_WINS.split(' ') {
                tab.click(at);
                assert_eq!(ends(&tab), ["Player 1", "Player 2"]);
            }
            tab.reload();
            tab.press_button("#main-action");
        }
        assert_eq!(tab.by_colour(".score"), ["1 win", "2 wins"]);
    }
}

#[test]
fn a_name_goes_to_its_end_whichever_colour_is_there() {
    let mut tab = Tab::friends(&[]);
    tab.click(BLACK_WINS);
    tab.press("play-again");
    for (name, at) in [("Cy", "h8"), ("Di", "i9")] {
        tab.fill(Dialog::Table, &[("name-0", name)]);
        assert_eq!(tab.by_colour(".name"), ["Bo", name]);
        tab.click(at);
    }
}

#[test]
fn two_people_in_a_released_game_keep_their_names_when_they_set_the_table() {
    let mut tab = Tab::released();
    tab.fill(Dialog::Table, &[("undo", "off")]);
    assert_eq!(tab.by_colour(".name"), ["Bo", "Ann"]);
}

#[test]
fn the_score_survives_a_change_of_rule_or_clock_and_follows_the_stored_games() {
    let mut tab = Tab::friends(&[]);
    tab.click(BLACK_WINS);
    let first = tab.app.nav.play.slot.id.clone();
    assert_eq!(tab.text("#mode"), "Ann: 1, Bo: 0. Bo has Black next.");
    tab.fill(Dialog::Table, &[("rule", "renju"), ("clock", "60+1")]);
    tab.press("play-again");
    assert_eq!((tab.matchup().game.rule(), &*tab.clocks()[0]), (Rule::Renju, "1:00"));
    tab.click(WHITE_WINS);
    assert_eq!(tab.text("#mode"), "Ann: 2, Bo: 0. Ann has Black next.");
    tab.press("go:games");
    tab.press(&format!("delete:{first}"));
    tab.press("go:");
    assert_eq!(tab.by_colour(".score"), ["0 wins", "1 win"]);
    tab.two_players(&[("name-1", "Cy")]);
    assert!(!tab.shows("#near-seat .score"), "another pair has another score");
}

#[test]
fn new_terms_wait_for_the_next_game_once_a_stone_is_down() {
    let mut tab = Tab::friends(&[]);
    tab.click("h8");
    tab.fill(Dialog::Table, &[("size", "9")]);
    assert_eq!((&*tab.moves(), tab.matchup().game.size().lines()), ("h8", 15));
    assert!(tab.shows("#notice"));
    tab.press("resign");
    tab.press("play-again");
    assert_eq!(tab.matchup().game.size().lines(), 9);
}

#[test]
fn what_is_set_while_looking_back_through_a_result_holds_for_the_next_game() {
    let mut tab = Tab::friends(&[]);
    tab.click(BLACK_WINS);
    tab.press("undo");
    tab.fill(Dialog::Table, &[("name-1", "Cy")]);
    tab.press("redo");
    assert_eq!(tab.by_colour(".name"), ["Ann", "Bo"]);
    tab.press("play-again");
    assert_eq!(tab.by_colour(".name"), ["Cy", "Ann"]);
}

#[test]
fn the_screen_stays_awake_only_while_their_game_goes_on() {
    let mut tab = Tab::friends(&[("clock", "60+1")]);
    tab.click("h8");
    let awake = ["dismiss", "pause", "continue", "go:games", "go:", "resign"].map(|command| {
        tab.press(command);
        tab.app.keeps_awake()
    });
    assert_eq!(awake, [true, false, true, false, true, false]);
    assert!(!Tab::new(1).app.keeps_awake());
}

#[test]
fn players_without_names_are_told_who_has_black_next() {
    let mut tab = Tab::friends(&[("name-0", ""), ("name-1", "")]);
    tab.click(BLACK_WINS);
    assert_eq!(tab.text("#mode"), "Player 1: 1, Player 2: 0. Player 2 has Black next.");
}

//! What a newcomer lands on, and what someone who has played before keeps.

use super::hands::BLACK_WINS;
use super::tab::Tab;
use crate::io::effect::Effect;
use crate::model::stored::Kept;

const AIM: &str = "Get five in a row to win!";

#[test]
fn a_first_visit_is_a_game_against_chick_that_states_its_aim() {
    let mut tab = Tab::new(1);
    assert_eq!(tab.by_colour(".name"), ["You", "Chick"]);
    assert_eq!(tab.text("#say .words"), AIM);
    assert_eq!(tab.text("#status"), "Click the board to place a stone");
    assert_eq!(tab.text("#teaser b"), "Seven more to beat after Chick");
    assert!(!tab.effects.iter().any(|it| matches!(it, Effect::Open(..))));
    tab.play("h8 a1");
    assert_eq!((&*tab.moves(), &*tab.text("#status")), ("h8a1", "Your move"));
}

#[test]
fn the_aim_is_no_longer_stated_to_someone_who_has_won() {
    let mut tab = Tab::new(1);
    tab.play(BLACK_WINS);
    tab.press("play-again");
    assert_eq!(tab.text("#say .words"), "Cheep! Let's play!");
}

#[test]
fn released_settings_keep_their_level_and_their_one_tap_play() {
    let mut tab = Tab::new(1);
    let settings = include_str!("../../../fixtures/settings-v1.json").replace("zh-Hans", "en");
    tab.web.borrow_mut().kept.push((Kept::Settings, settings));
    tab.reload();
    assert_eq!(tab.by_colour(".name"), ["Cat", "You"]);
    tab.play("a1");
    tab.tap_on(320.0, "h8".parse().unwrap(), true);
    assert_eq!(tab.moves(), "a1h8");
}

#[test]
fn a_released_browser_keeps_its_game_its_score_and_its_level() {
    let mut tab = Tab::released();
    assert_eq!(
        (&*tab.moves(), tab.by_colour(".score")),
        ("g7h8", ["0 wins".into(), "1 win".into()])
    );
    tab.press("go:opponents");
    assert_eq!(tab.text("#challenge"), "Play Cat");
}

#[test]
fn someone_who_stored_games_but_no_settings_keeps_their_level() {
    let mut tab = Tab::new(1);
    let game = include_str!("../../../fixtures/game-v1.json").to_owned();
    tab.disk.borrow_mut().insert("old".to_owned(), game);
    tab.reload();
    assert_eq!(tab.text("#far-seat .name"), "Cat");
    tab.press("two-players");
    tab.reload();
    tab.press("go:opponents");
    assert_eq!(tab.text("#challenge"), "Play Cat");
}

#[test]
fn each_screen_lies_under_one_of_four_tabs() {
    for (address, expected) in [
        ("", "play"),
        ("opponents", "play"),
        ("learn", "learn"),
        ("lesson/1", "learn"),
        ("puzzles", "puzzles"),
        ("daily/2027-01-01", "puzzles"),
        ("games", "games"),
        ("edit", "games"),
    ] {
        let tab = Tab::at_link(address);
        let is_current =
            |name: &&str| tab.attribute(&format!("#tab-{name}"), "aria-current").unwrap() == "page";
        let current: Vec<_> =
            ["play", "learn", "puzzles", "games"].into_iter().filter(is_current).collect();
        assert_eq!(current, [expected], "{address}");
    }
}

#[test]
fn back_from_an_exercise_that_a_link_opened_leads_to_its_tab() {
    for (address, screen) in [("lesson/1", "learn"), ("daily/2027-01-01", "puzzles")] {
        let mut tab = Tab::at_link(address);
        tab.press("back");
        assert_eq!(tab.attribute("", "data-screen").unwrap(), screen);
    }
}

//! Stars follow from the stored games.

use super::hands::BLACK_WINS;
use super::tab::Tab;
use crate::io::effect::Sound;

/// The stars that the game has earned, and those of them that are new.
fn awards(tab: &Tab) -> [String; 2] {
    ["data-lit", "data-new"].map(|name| tab.attribute("#awards", name).unwrap())
}

/// On the ladder, from Chick up.
fn stars(tab: &mut Tab) -> Vec<String> {
    tab.press("go:opponents");
    let stars = tab.row_attributes("#rungs", ".stars", "data-lit");
    tab.press("go:");
    stars
}

fn undo_a_move(tab: &mut Tab) {
    tab.click("o15");
    tab.press("undo");
}

fn take_a_hint(tab: &mut Tab) {
    tab.press("hint");
    tab.answer();
}

#[test]
fn a_clean_win_earns_three_stars_that_arrive_one_by_one() {
    let mut tab = Tab::against(2);
    assert_eq!(tab.text("#mode"), "Win this game for a star");
    tab.play(BLACK_WINS);
    assert_eq!(awards(&tab), ["1 2 3", "1 2 3"]);
    assert!(tab.sounds().ends_with(&[Sound::Win, Sound::Star(0), Sound::Star(1), Sound::Star(2)]));
    assert_eq!(stars(&mut tab), ["", "1 2 3", "", "", "", "", "", ""]);
}

#[test]
fn stars_do_not_arrive_again_when_a_win_is_only_shown_again() {
    let arrive = |tab: &Tab| tab.attribute("#awards", "data-new").is_some();
    let returns: [fn(&mut Tab); 3] = [
        Tab::reload,
        |tab| ["go:puzzles", "go:"].into_iter().for_each(|it| tab.press(it)),
        |tab| ["undo", "redo"].into_iter().for_each(|it| tab.press(it)),
    ];
    for (number, come_back) in returns.into_iter().enumerate() {
        let mut tab = Tab::against(2);
        tab.play(BLACK_WINS);
        assert!(arrive(&tab));
        come_back(&mut tab);
        assert_eq!(tab.attribute("#awards", "data-lit").unwrap(), "1 2 3");
        assert!(!arrive(&tab), "return {number}");
    }
}

#[test]
fn undo_a_hint_and_a_head_start_each_cost_their_stars() {
    type Help = fn(&mut Tab);
    let helps: [(Help, &str, &str, [&str; 3]); 3] = [
        (undo_a_move, BLACK_WINS, "1 3", ["Won", "Undo used", "No hints"]),
        (take_a_hint, BLACK_WINS, "1 2", ["Won", "No undo", "Hint used"]),
        (
            |tab| tab.press("head-start:level1"),
            &BLACK_WINS[6..],
            "1",
            ["Won", "Head start", "Head start"],
        ),
    ];
    for (help, moves, lit, labels) in helps {
        let mut tab = Tab::against(1);
        help(&mut tab);
        tab.play(moves);
        assert_eq!(
            (awards(&tab), tab.rows("#awards")),
            ([lit; 2].map(String::from), labels.map(String::from).into())
        );
        assert_eq!(stars(&mut tab)[0], lit);
    }
}

#[test]
fn stars_add_up_over_games_and_each_is_new_once() {
    let mut tab = Tab::against(1);
    undo_a_move(&mut tab);
    tab.play(BLACK_WINS);
    tab.press("play-again");
    assert_eq!(tab.text("#mode"), "Win without undo for a star");
    take_a_hint(&mut tab);
    tab.play(BLACK_WINS);
    assert_eq!(awards(&tab), ["1 2", "2"]);
    tab.press("play-again");
    tab.sounds();
    tab.play(BLACK_WINS);
    assert_eq!(
        (awards(&tab), tab.sounds().pop()),
        (["1 2 3".into(), String::new()], Some(Sound::Win))
    );
    assert_eq!(tab.text("#teaser .count span"), "3 / 24");
}

#[test]
fn undo_and_a_reload_neither_take_a_star_nor_count_it_twice() {
    let mut tab = Tab::against(1);
    tab.play(BLACK_WINS);
    let steps: [fn(&mut Tab); 7] = [
        |tab| tab.press("undo"),
        |tab| tab.press("redo"),
        Tab::reload,
        |tab| tab.press("undo"),
        |tab| tab.play("f8 a6"),
        |tab| tab.play("g8"),
        Tab::reload,
    ];
    for (number, step) in steps.into_iter().enumerate() {
        step(&mut tab);
        assert_eq!(tab.text("#teaser .count span"), "3 / 24", "step {number}");
        assert!(!tab.text("#mode").contains("star"), "step {number} promises one that is won");
        assert_eq!(stars(&mut tab)[0], "1 2 3", "step {number}");
    }
}

#[test]
fn wins_that_the_first_release_stored_have_their_stars() {
    let mut tab = Tab::released();
    assert_eq!(stars(&mut tab)[1], "1", "that game began from a link");
    tab.import(include_str!("../../../fixtures/backup-v1.json"));
    assert_eq!(stars(&mut tab), ["", "1 2 3", "", "", "", "", "", ""]);
}

#[test]
fn stars_go_with_a_deleted_game_and_come_back_with_it() {
    let mut tab = Tab::against(1);
    tab.play(BLACK_WINS);
    let id = tab.app.nav.play.slot.id.clone();
    tab.press("go:games");
    tab.press(&format!("delete:{id}"));
    assert_eq!(stars(&mut tab.twin())[0], "");
    tab.press("notice-action");
    assert_eq!(stars(&mut tab)[0], "1 2 3");
}

//! What two people agree on. A key sends its command even where the button is gone.

use super::hands::BLACK_WINS;
use super::tab::Tab;
use crate::io::dialog::Dialog;
use gomoku::rules::Stone;

#[test]
fn face_to_face_the_other_end_answers_an_offer_of_a_draw() {
    let mut tab = Tab::new(1);
    tab.app.cx.device.touch = true;
    tab.press("two-players");
    assert_eq!(tab.text("#near-seat .name"), "Player 1");
    tab.press("ask:draw");
    assert_eq!(tab.text("#near-seat .name"), "Player 2");
    tab.press("play-on");
    assert_eq!(tab.text("#near-seat .name"), "Player 1");
}

#[test]
fn a_draw_is_agreed_after_a_question_and_gives_nobody_a_win() {
    let mut tab = Tab::friends(&[]);
    tab.click("h8 i9");
    tab.press("ask:draw");
    assert_eq!(tab.text("#status"), "Do you both agree to a draw?");
    tab.press(&tab.row_attributes("#answers", "", "data-command")[0]);
    assert_eq!(tab.twin().matchup().result(), "draw");
    assert_eq!(tab.text("#mode"), "Ann: 0, Bo: 0. Bo has Black next.");
}

#[test]
fn a_paused_clock_stands_still_even_over_a_reload() {
    for (clock, paused, later) in [("60+0", "0:55", "0:53"), ("10/move", "0:05", "0:03")] {
        let mut tab = Tab::friends(&[("clock", clock)]);
        tab.click("h8");
        tab.wait(5000);
        assert!(tab.offers("#pause"));
        tab.press("pause");
        tab.wait(600_000);
        tab.reload();
        assert_eq!((&*tab.text("#status"), &*tab.clocks()[1]), ("Paused", paused));
        assert_eq!(tab.app.next_tick(), None);
        tab.press_button("#main-action");
        tab.wait(2000);
        assert_eq!(tab.clocks()[1], later);
    }
}

#[test]
fn a_head_start_stays_with_its_player_as_colours_alternate() {
    let mut tab = Tab::friends(&[("head-start", "1-2")]);
    for colour in [Stone::White, Stone::Black] {
        let stones: Vec<_> = tab.matchup().game.board().stones().map(|it| it.1).collect();
        assert_eq!((stones, &*tab.by_colour(".name")[colour.index()]), (vec![colour; 2], "Bo"));
        tab.click("a1");
        tab.press("resign");
        tab.reload();
        tab.press("play-again");
    }
    tab.press("challenge:level1");
    assert_eq!((tab.matchup().game.board().stones().count(), &*tab.text("#notice-text")), (0, ""));
}

#[test]
fn a_head_start_is_listed_only_once_it_is_played() {
    let mut tab = Tab::friends(&[("head-start", "1-2")]);
    for (games, at) in [(0, "a1"), (1, "a2")] {
        tab.press("go:games");
        assert_eq!(tab.rows("#game-list").len(), games);
        tab.press("go:");
        tab.click(at);
    }
}

#[test]
fn undo_is_free_or_one_move_or_off() {
    for (undo, left) in [("free", ""), ("one", "h8i9"), ("off", "h8i9j10")] {
        let mut tab = Tab::friends(&[("undo", undo)]);
        tab.click("h8 i9 j10");
        assert!(!tab.shows("#redo"));
        for _ in 0..3 {
            tab.press("undo");
            tab.reload();
        }
        assert_eq!((&*tab.moves(), tab.offers("#undo")), (left, false));
        assert_eq!([tab.shows("#undo"), tab.shows("#redo")], [undo != "off"; 2]);
    }
}

#[test]
fn with_hints_off_the_coach_is_not_asked_and_no_threat_is_marked() {
    let mut tab = Tab::friends(&[]);
    tab.click("h8 a1 i8 a3 j8");
    tab.fill(Dialog::Players, &[("white-marks", "on")]);
    let marks = |tab: &Tab| tab.app.scene(tab.now).unwrap().marks.len();
    assert!(tab.offers("#hint") && marks(&tab) > 0);
    tab.fill(Dialog::Table, &[("hints", "")]);
    tab.press("hint");
    assert_eq!((tab.shows("#hint"), tab.requests.len(), marks(&tab)), (false, 0, 0));
}

#[test]
fn house_rules_hold_in_the_next_game_and_never_against_the_computer() {
    let mut tab = Tab::friends(&[("undo", "off"), ("hints", "")]);
    tab.click(BLACK_WINS);
    tab.press("play-again");
    assert!(!tab.shows("#undo") && !tab.shows("#hint"));
    tab.press("challenge:level1");
    tab.play("h8 i9");
    assert!(tab.offers("#undo") && tab.offers("#hint"));
}

#[test]
fn either_end_can_continue_after_a_pause() {
    let mut tab = Tab::new(1);
    tab.app.cx.device.touch = true;
    tab.two_players(&[("clock", "60+0")]);
    tab.click("h8");
    assert!(!tab.offers("#far-continue"));
    tab.press("pause");
    assert!(tab.offers("#far-continue") && tab.offers("#main-action"));
}

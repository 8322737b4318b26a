//! Every ending leads somewhere.

use super::hands::{BLACK_WINS, WHITE_WINS};
use super::tab::Tab;
use crate::io::effect::Sound;
use gomoku::rules::Point;

fn won(level: u8) -> Tab {
    let mut tab = Tab::against(level);
    tab.play(BLACK_WINS);
    tab
}

fn lost(level: u8, times: usize) -> Tab {
    let mut tab = Tab::against(level);
    for _ in 0..times {
        tab.press("play-again");
        tab.play(WHITE_WINS);
    }
    tab
}

#[test]
fn a_win_leads_to_the_next_opponent_and_the_last_to_another_game() {
    let mut tab = won(1);
    assert_eq!([tab.text("#status"), tab.text("#main-label")], ["You beat Chick", "Next: Rabbit"]);
    assert!(tab.offers("#again"));
    tab.press_button("#main-action");
    assert_eq!((&*tab.moves(), &*tab.text("#far-seat .name")), ("", "Rabbit"));
    assert_eq!(won(8).text("#main-label"), "Play again");
}

#[test]
fn only_a_quick_clean_win_offers_a_bigger_step() {
    let offers = [1, 6, 7, 8].map(|level| won(level).text("#other-way span"));
    assert_eq!(offers, ["Jump to Fox", "Jump to Dragon", "", ""]);
    let mut tab = won(1);
    tab.press_button("#other-way");
    assert_eq!(tab.text("#far-seat .name"), "Fox");

    tab.click("o1");
    tab.press("undo");
    tab.play(BLACK_WINS);
    assert!(!tab.shows("#other-way"), "with undo");
    tab.press("play-again");
    tab.play("a15 a13 c15 c13 e15 e13 g15 g13 i15 i13 k15 k13 m15 m13 o15 o13");
    tab.play(BLACK_WINS);
    assert_eq!((&*tab.text("#status"), tab.shows("#other-way")), ("You beat Fox", false));
}

#[test]
fn a_loss_is_explained_unasked_and_its_move_can_be_tried_again() {
    let mut tab = lost(3, 1);
    assert_eq!(
        (&*tab.text("#status"), tab.sounds().pop()),
        ("Cat wins this one", Some(Sound::End))
    );
    assert!(!tab.offers("#main-action") && tab.offers("#again") && tab.offers("#undo"));
    assert_eq!(tab.text("#mode"), "Cat made an open four. Looking for what led to it…");
    tab.answer();
    let sentence = "At move 7 you left Cat's open three unblocked.";
    assert_eq!([tab.text("#mode"), tab.text("#announcer")], [sentence; 2]);
    assert_eq!(tab.text("#main-label"), "Try that move again");
    tab.press_button("#main-action");
    assert_eq!(tab.attribute("#board", "data-moves").unwrap(), "h8h9h7g9i7i9");
    tab.click("j9");
    tab.answer();
    assert_eq!(tab.text("#status"), "Solved!");
    tab.press("go:");
    assert_eq!((&*tab.text("#mode"), &*tab.matchup().result()), (sentence, "white"));
}

#[test]
fn an_explanation_that_comes_after_undo_or_a_new_game_is_dropped() {
    for command in ["undo", "play-again"] {
        let mut tab = lost(3, 1);
        tab.press(command);
        tab.answer();
        assert_eq!(
            (&*tab.text("#mode"), tab.shows("#main-action")),
            ("Win this game for a star", false)
        );
    }
}

#[test]
fn the_explanation_comes_after_a_look_at_another_screen_and_after_a_reload() {
    let mut tab = lost(3, 1);
    tab.press("go:games");
    tab.press("go:");
    for _ in 0..2 {
        tab.answer();
        assert!(tab.text("#mode").starts_with("At move 7") && tab.offers("#main-action"));
        tab.reload();
    }
}

#[test]
fn three_losses_in_a_row_offer_an_easier_opponent_or_a_head_start() {
    assert!(!lost(3, 2).shows("#other-way"));
    let mut tab = lost(3, 3);
    assert_eq!(tab.text("#other-way span"), "Try Rabbit");
    for moves in [BLACK_WINS, WHITE_WINS] {
        tab.press("play-again");
        tab.play(moves);
    }
    assert!(!tab.shows("#other-way"), "a win ends the run");

    let mut tab = lost(1, 3);
    assert_eq!(tab.text("#other-way span"), "Head start");
    tab.press_button("#other-way");
    let stones: Vec<_> = tab.matchup().game.board().stones().map(|it| Some(it.1)).collect();
    assert_eq!(stones, [tab.matchup().you(); 2]);
}

#[test]
fn a_head_start_that_was_never_played_is_not_kept() {
    let mut tab = Tab::new(1);
    tab.press("head-start:level1");
    tab.press("challenge:level1");
    assert_eq!((tab.disk.borrow().len(), &*tab.text("#notice-text")), (1, ""));
}

/// A board that is full of short rows but for a1-e1 and the far corner.
fn nearly_dead(players: &str) -> Tab {
    let [black, white] = [0, 1].map(|colour| {
        let points = (0..9).flat_map(|x| (0..9).map(move |y| (x, y)));
        let taken = points.filter(|&(x, y)| (y > 0 || x > 4) && x + y < 16);
        let own = taken.filter(|(x, y)| (x / 2 + y) % 2 == colour);
        own.map(|(x, y)| Point::new(x, y).to_string()).collect::<String>()
    });
    Tab::at_link(&format!("size=9&setup={black}/{white}&turn=black{players}"))
}

#[test]
fn a_draw_is_offered_once_neither_side_can_make_five_and_the_computer_accepts() {
    for players in ["&white=level3", ""] {
        let mut tab = nearly_dead(players);
        tab.play("c1");
        assert!(!tab.shows("#main-action"));
        tab.play("b1");
        assert_eq!(tab.text("#mode"), "Neither side can make five any more.");
        assert_eq!(tab.text("#main-label"), "Call it a draw");
        tab.press_button("#main-action");
        assert_eq!(tab.twin().matchup().result(), "draw");
    }
}

#[test]
fn the_computer_gives_no_draw_in_a_game_that_can_be_won() {
    let mut tab = nearly_dead("&white=level3");
    tab.press("draw");
    assert!(!tab.matchup().is_over());
}

#[test]
fn a_game_that_went_on_after_it_was_dead_still_opens() {
    let mut tab = nearly_dead("");
    tab.play("c1 b1 a1 i9");
    tab.reload();
    assert_eq!((&*tab.moves(), &*tab.text("#main-label")), ("c1b1a1i9", "Call it a draw"));
}

#[test]
fn in_caro_a_shut_five_is_told_and_play_goes_on() {
    let mut tab = Tab::at_link("rule=caro&moves=h8e8g8k8f8e9i8e10");
    tab.click("j8");
    assert!(tab.text("#notice-text").contains("shut at both ends") && !tab.matchup().is_over());
}

//! An opponent's face and words.

use super::hands::{BLACK_WINS, WHITE_WINS};
use super::tab::Tab;

fn face(tab: &Tab) -> String {
    format!("{}: {}", tab.attribute("#face", "data-mood").unwrap(), tab.text("#say .words"))
}

#[test]
fn the_face_answers_the_board_and_not_what_the_engine_foresees() {
    let mut tab = Tab::against(2);
    assert_eq!(face(&tab), "pleased: Hello! I'm quick, so keep up.");
    tab.play("h8 a1 i8 a2 j8 a3");
    assert_eq!(face(&tab), "calm: ", "the game is won, but no four shows yet");
    tab.play("k8");
    assert_eq!(face(&tab), "dismayed: ");
    tab.play("a4 l8");
    assert_eq!(face(&tab), "dismayed: Too quick for me. Well done!");
}

#[test]
fn a_winner_has_kind_words() {
    let mut tab = Tab::against(2);
    tab.play(WHITE_WINS);
    assert_eq!(face(&tab), "pleased: Hop, hop, five! Race me again?");
}

#[test]
fn a_quiet_opponent_says_nothing_and_keeps_a_straight_face() {
    let mut tab = Tab::against(2);
    tab.change_settings(&[("talk", "")]);
    tab.reload();
    for at in BLACK_WINS.split(' ') {
        tab.play(at);
        assert_eq!((&*face(&tab), tab.shows("#say")), ("calm: ", false));
    }
}

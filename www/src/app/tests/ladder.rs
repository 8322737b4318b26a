//! The ladder: eight opponents, the record against each, and the start of a game.

use super::hands::{BLACK_WINS, WHITE_WINS};
use super::tab::Tab;

#[test]
fn every_opponent_has_a_face_and_a_character_and_none_is_locked() {
    let mut tab = Tab::at_link("opponents");
    let names = ["Chick", "Rabbit", "Cat", "Fox", "Owl", "Wolf", "Tiger", "Dragon"];
    assert_eq!(tab.rows("#rungs"), names);
    let faces = tab.row_attributes("#rungs", ".portrait use", "href");
    assert_eq!(faces, names.map(|it| format!("#{}", it.to_lowercase())));
    let mut characters = std::collections::BTreeSet::new();
    for (pick, name) in tab.row_commands().into_iter().zip(names) {
        tab.press("go:opponents");
        tab.press(&pick);
        characters.insert(tab.text("#chosen-about"));
        assert_eq!(tab.text("#chosen-record"), "Not played yet");
        tab.press_button("#challenge");
        assert_eq!(tab.by_colour(".name"), ["You", name]);
    }
    assert_eq!(characters.len(), 8);
}

#[test]
fn the_record_counts_each_finished_game_against_its_opponent() {
    let mut tab = Tab::against(2);
    for moves in [BLACK_WINS, WHITE_WINS, BLACK_WINS, "h8"] {
        tab.play(moves);
        tab.press("challenge:level2");
    }
    tab.open("moves=h8a1passpass&white=level2");
    tab.challenge(3, &[("colour", "white")]);
    tab.play(WHITE_WINS);
    tab.press("go:opponents");
    assert_eq!(tab.text("#chosen-record"), "Won 1 · drawn 0 · lost 0");
    tab.press("pick:level2");
    assert_eq!(tab.text("#chosen-record"), "Won 2 · drawn 1 · lost 1");
    assert_eq!(tab.text("#star-count span"), "6 / 24");
}

#[test]
fn picking_an_opponent_leaves_the_game_alone_until_it_is_challenged() {
    let mut tab = Tab::against(1);
    tab.play("h8 a1");
    tab.press("go:opponents");
    tab.press("pick:level5");
    tab.press("go:");
    assert_eq!((&*tab.moves(), &*tab.text("#far-seat .name")), ("h8a1", "Chick"));
}

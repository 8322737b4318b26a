//! Colour, rule, size, opening and clock, behind one button.

use super::tab::Tab;
use crate::io::dialog::Dialog;
use gomoku::rules::Stone::{Black, White};

#[test]
fn the_button_shows_the_terms_that_the_next_game_gets() {
    let mut tab = Tab::at_link("opponents");
    assert_eq!(tab.text("#choose-terms span"), "Freestyle");
    tab.fill(
        Dialog::Terms,
        &[("rule", "renju"), ("size", "19"), ("clock", "60+1"), ("opening", "swap2")],
    );
    tab.reload();
    tab.press("go:opponents");
    assert_eq!(tab.text("#choose-terms span"), "Renju · 19×19 · 1 min + 1 s a move · Swap2");
    tab.press_button("#challenge");
    let link = gomoku::record::link::write(&tab.matchup().game);
    assert!(link.ends_with("rule=renju&size=19&opening=swap2"), "{link}");
    assert_eq!(tab.clocks(), ["1:00", "1:00"]);
}

#[test]
fn five_sizes_and_a_limit_for_each_move_are_offered_and_links_keep_other_sizes() {
    let mut tab = Tab::at_link("moves=a1&size=11");
    assert_eq!(tab.matchup().game.size().lines(), 11);
    for id in ["terms", "house", "invite"] {
        tab.press(id);
        let sizes = tab.row_attributes(&format!("#{id} [name=size]"), "", "value");
        assert_eq!(sizes, ["9", "13", "15", "19", "20"]);
        assert!(
            tab.rows(&format!("#{id} [name=clock]")).contains(&"30 s for each move".to_owned())
        );
    }
}

#[test]
fn colours_in_turn_change_with_every_game_however_it_starts() {
    let mut tab = Tab::new(1);
    tab.challenge(1, &[("colour", "turn")]);
    let mut colours = Vec::new();
    for next in ["play-again", "challenge:level2", "challenge:level1", "play-again", "play-again"] {
        colours.extend(tab.matchup().you());
        tab.play("h8 i9");
        tab.press("resign");
        tab.reload();
        tab.press(next);
    }
    assert_eq!(colours, [Black, White, Black, White, Black]);
    tab.press("challenge:level3");
    assert_eq!(tab.matchup().you(), Some(White), "a game that was not played is no turn");
}

#[test]
fn a_chosen_colour_stays() {
    let mut tab = Tab::new(1);
    tab.challenge(1, &[("colour", "white")]);
    for next in ["play-again", "challenge:level2"] {
        tab.play("h8 i9");
        tab.press("resign");
        tab.press(next);
        assert_eq!(tab.matchup().you(), Some(White));
    }
}

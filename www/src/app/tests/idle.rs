//! Nothing runs while nobody does anything.

use super::hands::{BLACK_WINS, WHITE_WINS};
use super::tab::Tab;
use crate::io::event::Event;

fn rests(tab: &Tab) -> bool {
    tab.app.next_tick().is_none() && tab.requests.is_empty() && !tab.app.is_animating(tab.now)
}

#[test]
fn nothing_ticks_before_a_game_or_away_from_it() {
    for address in ["", "opponents", "learn", "games", "black=human"] {
        assert!(rests(&Tab::at_link(address)), "{address}");
    }
}

#[test]
fn nothing_ticks_after_a_game() {
    for moves in [BLACK_WINS, WHITE_WINS] {
        let mut tab = Tab::against(1);
        tab.play(moves);
        tab.answer();
        tab.wait(1000);
        assert!(rests(&tab), "{moves}");
    }
}

#[test]
fn an_untimed_game_has_one_quiet_line_that_changes_once_a_minute_while_it_is_seen() {
    let mut tab = Tab::friends(&[]);
    tab.click("h8 i9");
    assert!(!tab.shows("#near-seat .time") && !tab.shows("#far-seat .time"));
    for line in ["2 moves · <1 min", "2 moves · 1 min", "2 moves · 2 min"] {
        assert_eq!((&*tab.text("#progress"), tab.app.next_tick()), (line, Some(tab.now + 60_000)));
        tab.wait(60_000);
    }
    tab.send(Event::Visible(false));
    assert!(rests(&tab));
}

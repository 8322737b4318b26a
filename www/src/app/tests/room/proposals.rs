//! Every offer can be withdrawn and declined, and says what it means.

use super::*;

#[test]
fn a_take_back_on_ones_own_turn_says_that_two_moves_go() {
    let mut visit = Visit::under_way();
    visit.press("propose:take-back");
    assert_eq!(visit.tab.text("#mode"), "You have asked to take back the last 2 moves.");
    visit.press("decline");
    visit.click("j10");
    visit.friend(&Request::Propose { revision: 3, proposal: Proposal::TakeBack });
    visit.expect("Bo asks to take back the last 2 moves", &["h8", "i9", "j10"]);
    visit.press("accept:take-back");
    assert_eq!(visit.notice(), "The last 2 moves are taken back.");
    visit.expect("Bo to move", &["h8"]);
}

#[test]
fn an_offer_is_withdrawn_by_a_button() {
    let mut visit = Visit::under_way();
    for command in ["propose:draw", "propose:take-back"] {
        assert!(!is_shown(&visit.tab, "#decline"));
        visit.press(command);
        assert!(is_shown(&visit.tab, "#decline"));
        assert_eq!(visit.tab.text("#decline span"), "Withdraw");
        visit.press("decline");
        assert_eq!(visit.notice(), "");
    }
    visit.friend(&Request::Propose { revision: 2, proposal: Proposal::Draw });
    visit.friend(&Request::Decline);
    assert_eq!(visit.notice(), "Bo withdrew the request.");
}

#[test]
fn an_offer_withdrawn_in_another_tab_is_not_told_as_declined() {
    let mut visit = Visit::under_way();
    visit.press("propose:draw");
    visit.hear(&to_json(&Request::Decline));
    assert_eq!((&*visit.notice(), is_shown(&visit.tab, "#decline")), ("", false));
}

#[test]
fn a_rematch_reaches_my_games_stays_in_sight_and_can_be_declined() {
    let mut visit = Visit::under_way();
    visit.friend(&Request::Resign { round: 1 });
    visit.tab.press("go:games");
    assert!(!visit.tab.effects.iter().any(|it| matches!(it, Effect::Disconnect(_))));
    assert!(!is_shown(&visit.tab, "#parked-room"));
    visit.friend(&Request::Propose { revision: 3, proposal: Proposal::Rematch });
    assert_eq!(visit.notice(), "Online game: Bo asks for a rematch");
    visit.press("dismiss");
    visit.press(&attribute(&visit.tab, "#parked-room", "data-command").unwrap());
    assert!(is_shown(&visit.tab, "#decline"));
    assert_eq!(visit.tab.text("#decline span"), "Decline");
    visit.press("decline");
    assert_eq!(visit.tab.text("#main-label"), "Rematch");
}

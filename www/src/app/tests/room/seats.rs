//! Getting a seat, and not losing it.

use super::*;

fn with_token(letter: &str) -> String {
    format!(r#"{{"version":1,"token":"{}","name":"","room":null}}"#, letter.repeat(26))
}

#[test]
fn two_tabs_that_each_made_a_token_end_up_in_the_one_seat() {
    let [mut first, mut second] = ["a", "b"].map(|it| Visit::invited(&with_token(it)));
    first.serve();
    second.room = first.room.clone();
    second.serve();
    assert!(second.tab.text("#mode").contains("You are watching"));

    // The second tab's token was the last to be written.
    first.tab.send(Event::Loaded(Kept::Identity, identity(&second.tab)));
    let Some(Effect::Save(Kept::Identity, mended)) = first.tab.effects.pop() else { panic!() };
    second.tab.send(Event::Loaded(Kept::Identity, mended));
    second.serve();
    assert_eq!(second.tab.text("#near-seat .name"), "You");
    second.reload_at(&format!("room/{ID}"));
    second.serve();
    assert_eq!(second.token, first.token);
}

#[test]
fn a_host_frees_a_seat_from_the_menu_until_both_have_played() {
    assert!(!is_shown(&Visit::under_way().tab, "#free-seat"));
    let mut visit = Visit::with_friend();
    visit.click("h8");
    assert!(is_shown(&visit.tab, "#free-seat"));
    visit.press("free-seat");
    visit.expect("Waiting for your friend", &[]);
}

#[test]
fn a_guest_whose_seat_is_freed_is_told_and_may_take_it_again() {
    let mut visit = Visit::invited(IDENTITY);
    visit.serve();
    assert!(!is_shown(&visit.tab, "#free-seat"));
    visit.friend(&Request::FreeSeat { revision: 0 });
    assert!(visit.notice().contains("freed your seat"));
    visit.reconnect();
    visit.expect("A seat is free", &[]);
    assert!(!identity(&visit.tab).contains(ID));
    visit.press(&attribute(&visit.tab, "#main-action", "data-command").unwrap());
    assert_eq!(visit.notice(), "You have joined as White.");
    visit.expect("Bo to move", &[]);
}

#[test]
fn without_storage_a_player_is_warned_and_after_a_reload_told_why_they_watch() {
    let [mut before, mut after] = ["a", "b"].map(|it| Visit::invited(&with_token(it)));
    before.tab.send(Event::NotKept(crate::model::store::Trouble::Blocked));
    before.serve();
    assert!(before.notice().contains("cannot save your seat"));
    after.room = before.room;
    after.tab.send(Event::NotKept(crate::model::store::Trouble::Blocked));
    after.serve();
    assert!(after.tab.text("#mode").contains("forgets a seat at a reload"));
}

#[test]
fn an_invitation_opens_with_whatever_a_sentence_has_put_after_it() {
    for tail in [".", ")", "/", "?x=1", ").", ",", "%20", "%E3%80%82", "。", "&utm=a"] {
        let mut tab = visitor();
        tab.send(Event::Address(format!("room/{ID}{tail}")));
        assert!(
            tab.effects.iter().any(|it| matches!(it, Effect::Connect(id) if id == ID)),
            "{tail}"
        );
    }
}

#[test]
fn a_name_does_not_turn_the_status_line() {
    let mut visit = Visit::with_friend();
    visit.click("h8");
    visit.friend(&Request::Rename { name: "Bo\u{202e}".to_owned() });
    visit.expect("Bo to move", &["h8"]);
}

#[test]
fn a_guest_names_soosyrvs_offers_and_picks_one() {
    let mut visit = Visit::invited(IDENTITY);
    let terms = r#"{"terms": {"rule": "renju", "opening": "soosyrv8"}, "colour": "black"}"#;
    visit.room = Room::new(serde_json::from_str(terms).unwrap(), "bo", "Bo").ok();
    visit.serve();
    let host = |visit: &mut Visit, first, actions: &str| {
        for (action, revision) in actions.split(' ').zip(first..) {
            visit.friend(&Request::Act { revision, action: action.parse().unwrap() });
        }
    };
    host(&mut visit, 0, "h8 h9 j10");
    visit.press("act:stay");
    visit.click("g7");
    visit.press("act:declare-2");
    host(&mut visit, 6, "stay offer-a1 offer-b1");
    visit.click("b1");
    visit.expect("Your move", &["h8", "h9", "j10", "g7", "b1"]);
}

//! A game is never dropped without a way back.

use super::*;

const OTHER: &str = "otherroomotherroomotherroom";

fn lose_room(tab: &mut Tab) {
    let room = last_called(tab);
    tab.send(Event::Socket(room.clone(), Line::Closed));
    tab.send(Event::Online);
    tab.send(Event::Socket(room, Line::Message(to_json(&Reply::from(Refusal::NoSuchRoom)))));
}

#[test]
fn a_second_invitation_says_that_the_first_game_goes_on_and_leads_back() {
    let mut visit = Visit::under_way();
    let (tab, second) = (&mut visit.tab, Visit::with_friend());
    tab.send(Event::Address(format!("room/{OTHER}")));
    let state = second.room.unwrap().state("bo", ["bo"].into_iter(), 0);
    tab.send(Event::Socket(OTHER.to_owned(), Line::Message(to_json(&Reply::State(state)))));
    assert!(tab.text("#notice-text").contains("other online game goes on"));
    assert_eq!(tab.text("#parked-room"), "Your move 1:00", "it is still connected");
    tab.effects.clear();
    visit.press(&attribute(&visit.tab, "#parked-room", "data-command").unwrap());
    visit.expect("Your move", &["h8", "i9"]);
    for button in ["#parked-room", "#last-room"] {
        assert_eq!(attribute(&visit.tab, button, "data-command"), Some(format!("go:room/{OTHER}")));
    }
}

#[test]
fn after_a_reload_on_another_screen_the_player_is_still_in_the_game_unless_they_left() {
    let mut visit = Visit::under_way();
    visit.reload_at("games");
    visit.tab.press("go:learn");
    visit.serve();
    assert_eq!(visit.tab.text("#parked-room"), "Your move 1:00");

    visit.press("leave-room");
    visit.reload_at("games");
    assert!(!visit.tab.effects.iter().any(|it| matches!(it, Effect::Connect(_))));
    assert!(!is_shown(&visit.tab, "#parked-room"));
    visit.press(&attribute(&visit.tab, "#last-room", "data-command").unwrap());
    visit.expect("Your move", &["h8", "i9"]);
}

#[test]
fn a_deleted_game_does_not_come_back_but_the_next_is_kept() {
    let mut visit = Visit::under_way();
    visit.friend(&Request::Resign { round: 1 });
    visit.press("go:games");
    let id = visit.tab.disk.borrow().keys().next().unwrap().clone();
    visit.press(&format!("delete:{id}"));
    visit.reload_at(&format!("room/{ID}"));
    visit.serve();
    visit.expect("You win: Bo resigned", &["h8", "i9"]);
    assert!(visit.tab.disk.borrow().is_empty());

    visit.press("propose:rematch");
    visit.friend(&Request::Accept { revision: 3, proposal: Proposal::Rematch });
    visit.friend(&Request::Resign { round: 2 });
    assert_eq!(visit.tab.disk.borrow().len(), 1);
}

#[test]
fn a_game_whose_room_is_lost_is_kept_and_can_be_shared() {
    for is_reloaded in [false, true] {
        let mut visit = Visit::under_way();
        if is_reloaded {
            visit.reload_at(&format!("room/{ID}"));
        }
        lose_room(&mut visit.tab);
        visit.expect("This game cannot go on", &["h8", "i9"]);
        assert!(is_enabled(&visit.tab, "#share-this"));
        assert_eq!((&*visit.tab.shown(), visit.tab.app.next_tick()), ("h8i9", None));
        visit.tab.press("go:games");
        assert!(visit.tab.rows("#game-list")[0].contains("Ann v Bo|Unfinished"));
    }
}

#[test]
fn a_version_1_identity_with_seats_opens_whole() {
    let mut tab = visitor_with(SEATS);
    assert_eq!(identity(&tab), SEATS.trim());
    tab.send(Event::Address("games".to_owned()));
    open_last_called(&mut tab);
    let Some(Effect::Transmit(_, hello)) = tab.effects.pop() else { panic!("no greeting") };
    assert!(hello.contains("secondtokensecondtokensecond"));
    lose_room(&mut tab);
    assert!(tab.text("#notice-text").contains("no longer has the room"));
    assert!(tab.rows("#game-list")[0].contains("Bo v 小明|Unfinished"));
}

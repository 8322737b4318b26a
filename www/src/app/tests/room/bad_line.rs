//! Every request ends in a visible answer.

use super::*;

#[test]
fn a_room_that_the_server_has_not_made_offers_no_link() {
    let mut visit = Visit { tab: visitor(), room: None, token: None, is_hurried: false };
    visit.tab.submit(Dialog::Invite, &[("colour", "black")]);
    visit.expect("Connecting…", &[]);
    assert!(!is_shown(&visit.tab, "#main-action") && !is_enabled(&visit.tab, "#show-invitation"));
    visit.tab.effects.clear();
    visit.tab.send(line(Line::Closed));
    visit.expect("The server does not answer", &[]);
    assert_eq!(visit.tab.text("#main-label"), "Play by link");
    visit.reconnect();
    visit.expect("Waiting for your friend", &[]);
    assert!(is_enabled(&visit.tab, "#show-invitation"));
}

#[test]
fn a_resignation_on_a_dead_line_is_shown_as_unconfirmed_and_then_sent() {
    let mut visit = Visit::under_way();
    visit.tab.press("ask:resign");
    visit.tab.press("resign");
    assert_eq!(visit.tab.text("#mode"), "Sending…");
    visit.cut();
    assert!(visit.tab.text("#mode").contains("not been confirmed"));
    visit.reconnect();
    visit.expect("You resigned", &["h8", "i9"]);
}

#[test]
fn whatever_is_asked_while_the_line_is_down_is_sent_once_when_it_is_back() {
    let mut visit = Visit::under_way();
    visit.tab.send(line(Line::Closed));
    visit.tab.submit(Dialog::Name, &[("name", "Annie")]);
    for command in ["propose:draw", "propose:draw"] {
        visit.tab.press(command);
    }
    visit.reconnect();
    assert_eq!(visit.tab.text("#near-seat .name"), "Annie");
    assert_eq!(visit.tab.text("#mode"), "You have offered a draw.");

    visit.tab.press("decline");
    visit.cut();
    visit.reconnect();
    assert!(visit.tab.text("#mode").starts_with("Freestyle"));

    visit.tab.send(line(Line::Closed));
    visit.tab.press("ask:resign");
    visit.expect("Resign this game?", &["h8", "i9"]);
    visit.tab.press("resign");
    visit.reconnect();
    visit.expect("You resigned", &["h8", "i9"]);
}

#[test]
fn a_request_that_the_game_has_overtaken_is_not_sent_and_the_player_is_told() {
    let mut visit = Visit::with_friend();
    visit.click("h8");
    visit.tab.press("propose:take-back");
    visit.cut();
    visit.friend_unheard(&Request::Act { revision: 1, action: "i9".parse().unwrap() });
    visit.reconnect();
    assert_eq!(visit.notice(), "The game changed just then. Please try again.");
    visit.expect("Your move", &["h8", "i9"]);
}

#[test]
fn the_invitation_closes_when_the_guest_has_joined_and_played_unheard() {
    let mut visit = Visit::waiting();
    let room = visit.room.as_mut().unwrap();
    room.join("bo", "Bo").unwrap();
    room.hear(
        visit.token.as_ref().unwrap(),
        &Request::Act { revision: 0, action: "h8".parse().unwrap() },
        0,
    )
    .unwrap();
    visit.tell();
    assert!(visit.tab.effects.iter().any(|it| matches!(it, Effect::Close(Dialog::Invitation))));
}

#[test]
fn a_clock_that_stands_still_says_why() {
    let mut visit = Visit::with_friend();
    visit.click("h8");
    visit.room.as_mut().unwrap().pause(visit.tab.now);
    visit.tell();
    visit.tab.wait(5000);
    assert!(visit.tab.text("#mode").contains("the clocks are stopped"));
    assert_eq!(visit.tab.text("#far-seat .time"), "1:00");

    let (room, token) = (visit.room.as_mut().unwrap(), visit.token.as_deref().unwrap());
    room.reopen(visit.tab.now);
    let alone = room.state(token, [token].into_iter(), visit.tab.now);
    visit.tab.send(message(to_json(&Reply::State(alone))));
    assert_eq!(visit.notice(), "The server can save again. Play on!");
    assert_eq!(visit.tab.text("#mode"), "The clock waits until Bo is here.");
}

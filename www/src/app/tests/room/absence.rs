//! An opponent who has gone, several rooms, spectators and reactions.

use super::*;
use gomoku::room::Reaction;

/// Without a clock, after h8 and i9, and with Bo gone.
fn left_alone() -> Visit {
    let mut visit = Visit::invited(IDENTITY);
    visit.serve();
    visit.friend(&Request::Act { revision: 0, action: "h8".parse().unwrap() });
    visit.click("i9");
    let (room, token, now) =
        (visit.room.as_mut().unwrap(), visit.token.clone().unwrap(), visit.tab.now);
    room.attend([&*token].into_iter(), 5000, now);
    let state = room.state(&token, [&*token].into_iter(), now);
    visit.tab.send(message(to_json(&Reply::State(state))));
    visit
}

#[test]
fn once_the_wait_is_over_the_win_can_be_claimed_or_the_game_called_off() {
    for (command, status, row) in [
        ("claim-win", "You win: Bo left", "You won"),
        ("call-off", "The game was called off", "Unfinished"),
    ] {
        let mut visit = left_alone();
        visit.tab.wait(4999);
        assert!(
            visit.tab.rows("#answers").is_empty()
                && visit.tab.app.next_tick() == Some(visit.tab.now + 1)
        );
        visit.tab.wait(1);
        assert_eq!(visit.tab.rows("#answers"), ["Claim the win", "Call it off"]);
        visit.press(command);
        assert_eq!(visit.tab.text("#status"), status);
        visit.tab.press("go:games");
        let listed = &visit.tab.rows("#game-list")[0];
        assert!(listed.contains(row) && listed.ends_with("a player left"), "{listed}");
    }
}

#[test]
fn a_game_that_ended_while_the_page_was_closed_reaches_games_by_itself() {
    let mut visit = Visit::under_way();
    visit.friend_unheard(&Request::Resign { round: 1 });
    visit.reload_at("games");
    visit.serve();
    assert!(visit.tab.rows("#game-list")[0].contains("Ann v Bo|You won"));
}

#[test]
fn every_open_room_is_rejoined_and_those_that_wait_are_counted() {
    let (mut visit, other) = (Visit::under_way(), "otherroomotherroomotherroom");
    let state =
        visit.room.as_ref().unwrap().state(visit.token.as_ref().unwrap(), ["bo"].into_iter(), 0);
    let tell = |tab: &mut Tab, room: &str| {
        tab.send(Event::Socket(
            room.to_owned(),
            Line::Message(to_json(&Reply::State(state.clone()))),
        ));
    };
    visit.tab.open(&format!("room/{other}"));
    tell(&mut visit.tab, other);
    visit.reload_at("");
    assert_eq!(visit.tab.effects.iter().filter(|it| matches!(it, Effect::Connect(_))).count(), 2);
    for room in [ID, other] {
        tell(&mut visit.tab, room);
    }
    assert_eq!(
        [visit.tab.text("#tab-play .badge"), visit.tab.text("#parked-room")],
        ["2", "Your move · 2"]
    );
}

#[test]
fn a_spectator_reviews_a_finished_game_and_keeps_none_unasked() {
    let mut visit = Visit::invited(IDENTITY);
    visit.room.as_mut().unwrap().join("cy", "Cy").unwrap();
    visit.serve();
    visit.friend(&Request::Act { revision: 0, action: "h8".parse().unwrap() });
    visit.press("why");
    assert!(!is_shown(&visit.tab, "#why"));
    visit.friend(&Request::Resign { round: 1 });
    assert!(visit.tab.disk.borrow().is_empty() && is_shown(&visit.tab, "#why"));
    visit.tab.press("why");
    assert_eq!(attribute(&visit.tab, "", "data-screen").unwrap(), "review");
}

#[test]
fn a_reaction_shows_for_a_while_unless_it_is_muted() {
    let mut visit = Visit::under_way();
    let said = |visit: &Visit| ["#far-seat .said", "#near-seat .said"].map(|it| visit.tab.text(it));
    visit.friend(&Request::React { reaction: Reaction::GoodMove });
    visit.press("react:5");
    visit.press("react:2");
    assert_eq!(said(&visit), ["Good move", "Thanks"]);
    visit.press("mute");
    assert_eq!(said(&visit), ["", "Thanks"]);
    visit.tab.wait(5000);
    assert_eq!(said(&visit), ["", ""]);
}

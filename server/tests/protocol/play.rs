//! Games, and who is told what.

use gomoku::room::Refusal;
use gomoku::rules::Stone;
use serde_json::{Value, json};

use crate::support::{Client, ROOM, Server, act, connected, create, moves};

fn proposal(verb: &str, revision: u32, proposal: &str) -> Value {
    json!({ "type": verb, "revision": revision, "proposal": proposal })
}

#[test]
fn two_play_a_game_and_a_rematch_while_a_third_watches() {
    let server = Server::start(&[]);
    let mut players = server.table(&json!({}));
    let mut cat = server.visit("cat");
    let game = ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"];
    for (revision, action) in (0..).zip(game) {
        players[revision as usize % 2].play(revision, action);
    }
    let seen = cat.state_where(|it| it.revision == 9);
    assert_eq!((seen.you, seen.spectators), (None, 1));
    assert_eq!(moves(&seen), game);

    let [mut ann, mut bob] = players;
    ann.send(&proposal("propose", 9, "rematch"));
    bob.state_where(|it| it.proposal.is_some());
    bob.send(&proposal("accept", 9, "rematch"));
    let next = ann.state_where(|it| it.round == 2);
    assert_eq!(next.you, Some(Stone::White));
    assert_eq!(next.players.map(|it| it.unwrap().earlier_wins), [0, 1]);
}

#[test]
fn a_refusal_goes_to_its_sender_alone_and_changes_nothing() {
    let server = Server::start(&[]);
    let mut all: Vec<_> = server.table(&json!({})).into();
    all.push(server.visit("cat"));
    all[2].state();
    all[0].send(&act(0, "h8"));
    for client in &mut all {
        client.state_where(|it| it.revision == 1);
    }
    let before = server.folder.stored(ROOM);
    let (ann, bob, cat) = (0, 1, 2);
    for (sender, request, reason) in [
        (ann, act(1, "a1"), Refusal::OutOfTurn),
        (ann, act(0, "h8"), Refusal::Repeated),
        (bob, act(0, "a1"), Refusal::Stale),
        (bob, act(1, "h8"), Refusal::Illegal),
        (bob, act(1, "t20"), Refusal::Illegal),
        (bob, act(1, "timeout-black"), Refusal::Illegal),
        (cat, act(1, "a1"), Refusal::Spectator),
        (bob, act(1, "nowhere"), Refusal::Malformed),
        (bob, json!({ "type": "dance" }), Refusal::Malformed),
        (bob, json!({ "type": "rename", "name": "two\nlines" }), Refusal::BadName),
        (bob, proposal("propose", 1, "rematch"), Refusal::GameNotOver),
        (bob, proposal("propose", 1, "take-back"), Refusal::NothingToTakeBack),
        (bob, proposal("accept", 1, "draw"), Refusal::NoProposal),
    ] {
        assert_eq!(all[sender].send(&request).refusal(), reason, "{request}");
    }
    all.iter_mut().for_each(Client::assert_quiet);
    assert_eq!(server.folder.stored(ROOM), before);
}

#[test]
fn some_requests_come_too_early_or_too_late() {
    let server = Server::start(&[]);
    let mut ann = server.greet(ROOM, &create("ann", &json!({})));
    ann.state();
    assert_eq!(ann.send(&act(0, "h8")).refusal(), Refusal::Waiting);
    let _bob = server.visit("bob");
    ann.state();
    ann.send(&proposal("propose", 0, "draw")).state();
    assert_eq!(ann.send(&proposal("propose", 0, "draw")).refusal(), Refusal::ProposalWaiting);
    ann.send(&json!({ "type": "resign", "round": 1 })).state();
    assert_eq!(ann.send(&act(1, "h8")).refusal(), Refusal::GameOver);
}

#[test]
fn a_player_is_connected_while_any_of_their_tabs_is() {
    let server = Server::start(&[]);
    let [mut ann, bob] = server.table(&json!({}));
    let mut other_tab = server.visit("bob");
    assert_eq!(other_tab.state().you, Some(Stone::White));
    assert_eq!(ann.state().spectators, 0);
    drop(bob);
    assert_eq!(connected(&ann.state()), [true, true]);
    drop(other_tab);
    assert_eq!(connected(&ann.state()), [true, false]);
    let _back = server.visit("bob");
    assert_eq!(connected(&ann.state()), [true, true]);
}

#[test]
fn a_peer_that_answers_no_pings_is_given_up_and_one_that_does_is_kept() {
    let server = Server::start(&["--silence-timeout=3s"]);
    let [mut ann, _never_read] = server.table(&json!({}));
    assert_eq!(connected(&ann.state()), [true, false]);
    ann.assert_quiet();
}

#[test]
fn a_slow_reader_stalls_no_one_and_skips_to_the_latest_state() {
    // Several times what the sockets' buffers hold.
    const CHANGES: usize = 1500;
    let name = |number: usize| format!("{number:😀>24}");
    let server = Server::start(&["--no-fsync", "--max-rate=1000000", "--silence-timeout=1h"]);
    let [mut ann, mut slow] = server.table(&json!({}));
    for number in 1..=CHANGES {
        ann.send(&json!({ "type": "rename", "name": name(number) })).state();
    }
    let mut seen = 0;
    slow.state_where(|state| {
        seen += 1;
        state.players[0].as_ref().unwrap().name == name(CHANGES)
    });
    assert!(seen < CHANGES, "all {seen} states were queued");
}

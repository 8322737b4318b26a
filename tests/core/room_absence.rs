//! A game that Bo has left, and reactions. Ann is Black, and Cy watches.

use gomoku::room::{Proposal, REACTION_MS, Reaction, Refusal, Request, Room, Saved};
use gomoku::rules::Stone::{Black, White};
use serde_json::{from_value, json};

use crate::room::{agree, history, refusal, seen, untimed};

const PATIENCE: u64 = 300_000;

fn attend(room: &mut Room, present: &str, now: u64) {
    room.attend(present.split(' '), PATIENCE, now);
}

fn left_after(played: &str) -> (Room, [Request; 2]) {
    let mut room = untimed(played);
    attend(&mut room, "ann cy", 1000);
    let revision = seen(&room, "ann", 0).revision;
    (room, [Request::ClaimWin { revision }, Request::CallOff { revision }])
}

#[test]
fn the_one_who_stayed_ends_the_game_when_the_time_is_up() {
    let (room, requests) = left_after("h8 i9");
    let waits = ["ann", "bo", "cy"].map(|key| seen(&room, key, 61_000).claim_in_ms);
    assert_eq!(waits, [Some(240_000), None, None]);
    for (request, end) in requests.iter().zip(["h8 i9 resign-white", "h8 i9 draw"]) {
        assert_eq!(refusal(&room, "ann", request, 300_999), Refusal::NotGone);
        assert_eq!(refusal(&room, "bo", request, 301_000), Refusal::NotGone);
        assert_eq!(refusal(&room, "cy", request, 301_000), Refusal::Spectator);
        let mut room = room.clone();
        room.hear("ann", request, 301_000).unwrap();
        assert_eq!(seen(&room, "ann", 301_000).claim_in_ms, None);
        let mut room = from_value::<Saved>(json!(room.saved())).unwrap().room().unwrap();
        assert_eq!((&*history(&room), seen(&room, "bo", 0).abandoned_by), (end, Some(White)));
        agree(&mut room, ["bo", "ann"], Proposal::Rematch, 0);
        assert_eq!(seen(&room, "bo", 0).abandoned_by, None);
    }
}

#[test]
fn a_version_1_room_that_was_called_off_opens_whole() {
    let stored = json!({
        "version": 1, "terms": {}, "round": 1, "revision": 2, "actions": ["h8", "draw"],
        "members": [{"key": "ann", "name": "", "earlier_wins": 0}, {"key": "bo", "name": "", "earlier_wins": 0}],
        "left_ms": null, "proposal": null, "abandoned_by": "white",
    });
    let room = from_value::<Saved>(stored).unwrap().room().unwrap();
    assert_eq!((&*history(&room), seen(&room, "cy", 0).abandoned_by), ("h8 draw", Some(White)));
}

#[test]
fn until_both_have_played_it_can_only_be_called_off() {
    let (mut room, [claim, call_off]) = left_after("h8");
    assert!(!seen(&room, "ann", 0).may_claim_win);
    assert_eq!(refusal(&room, "ann", &claim, 301_000), Refusal::NothingToWin);
    room.hear("ann", &call_off, 301_000).unwrap();
    assert_eq!(history(&room), "h8 draw");
}

#[test]
fn only_a_spectator_comes_and_goes_without_the_wait_beginning_anew() {
    let wait_after = |happen: fn(&mut Room)| {
        let (mut room, _) = left_after("h8 i9");
        happen(&mut room);
        attend(&mut room, "ann", 101_000);
        seen(&room, "ann", 101_000).claim_in_ms.unwrap()
    };
    assert_eq!(wait_after(|room| attend(room, "ann ann", 2000)), 200_000);
    assert_eq!(wait_after(|room| attend(room, "ann bo", 2000)), PATIENCE);
    assert_eq!(wait_after(|room| attend(room, "cy", 2000)), PATIENCE);
    assert_eq!(wait_after(|room| room.wait_for("ann", 2000)), PATIENCE);
    assert_eq!(wait_after(|room| room.reopen(2000)), PATIENCE);
    let outage = |room: &mut Room| {
        room.pause(2000);
        attend(room, "ann", 3000);
        room.resume(4000);
    };
    assert_eq!(wait_after(outage), PATIENCE);
}

#[test]
fn a_player_reacts_once_in_a_while_and_nothing_is_saved() {
    let mut room = untimed("h8");
    let (saved, react) = (room.saved(), Request::React { reaction: Reaction::GoodMove });
    let said = |room: &Room, now| {
        seen(room, "cy", now).players.map(|it| it.unwrap().reacted.map(|it| it.reaction))
    };
    room.hear("bo", &react, 1000).unwrap();
    assert_eq!(said(&room, 1000), [None, Some(Reaction::GoodMove)]);
    assert_eq!(said(&room, 1000 + REACTION_MS), [None, None]);
    assert_eq!(refusal(&room, "bo", &react, 999 + REACTION_MS), Refusal::TooFast);
    assert_eq!(refusal(&room, "cy", &react, 1000), Refusal::Spectator);
    let chat = from_value(json!({"type": "react", "reaction": "any words"})).unwrap();
    assert_eq!(refusal(&room, "ann", &chat, 1000), Refusal::Malformed);
    room.hear("bo", &react, 1000 + REACTION_MS).unwrap();
    assert_eq!(room.saved(), saved);

    room.hear("ann", &Request::Resign { round: 1 }, 7000).unwrap();
    agree(&mut room, ["ann", "bo"], Proposal::Rematch, 7000);
    assert_eq!(seen(&room, "bo", 0).you, Some(Black));
    assert_eq!(said(&room, 7000), [Some(Reaction::GoodMove), None]);
}

//! The referee of an online room. Ann made it and Bo joined; Cy watches.

use gomoku::room::{Invitation, Proposal, Refusal, Reply, Request, Room, Saved, State};
use gomoku::rules::Stone::{Black, White};
use serde_json::{Value, from_value, json};

fn made(terms: &Value) -> Result<Room, Refusal> {
    let invitation: Invitation = from_value(json!({"terms": terms, "colour": "black"})).unwrap();
    Room::new(invitation, "ann", "Ann")
}

fn room(terms: &Value, played: &str) -> Room {
    let mut room = made(terms).unwrap();
    assert_eq!(room.join("bo", "Bo"), Ok(true));
    for action in played.split_whitespace() {
        let request = act(&room, action);
        assert!(["ann", "bo"].iter().any(|key| room.hear(key, &request, 0).is_ok()), "{action}");
    }
    room
}

fn untimed(played: &str) -> Room {
    room(&json!({}), played)
}

fn seen(room: &Room, key: &str, now: u64) -> State {
    room.state(key, ["ann", "cy"].into_iter(), now)
}

fn history(room: &Room) -> String {
    seen(room, "cy", 0).actions.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn left(room: &Room, now: u64) -> [u64; 2] {
    seen(room, "cy", now).players.map(|player| player.unwrap().left_ms.unwrap())
}

fn act(room: &Room, action: &str) -> Request {
    Request::Act { revision: seen(room, "cy", 0).revision, action: action.parse().unwrap() }
}

fn propose(room: &Room, proposal: Proposal) -> Request {
    Request::Propose { revision: seen(room, "cy", 0).revision, proposal }
}

fn accept(room: &Room, proposal: Proposal) -> Request {
    Request::Accept { revision: seen(room, "cy", 0).revision, proposal }
}

fn agree(room: &mut Room, [asker, other]: [&str; 2], proposal: Proposal, now: u64) {
    room.hear(asker, &propose(room, proposal), now).unwrap();
    room.hear(other, &accept(room, proposal), now).unwrap();
}

fn refusal(room: &Room, key: &str, request: &Request, now: u64) -> Refusal {
    let mut tried = room.clone();
    let refusal = tried.hear(key, request, now).unwrap_err();
    assert_eq!(&tried, room, "a refusal changes nothing");
    refusal
}

#[test]
fn the_first_visitor_sits_and_later_ones_watch() {
    let mut room = made(&json!({})).unwrap();
    assert_eq!(refusal(&room, "ann", &act(&room, "h8"), 0), Refusal::Waiting);
    assert_eq!(
        ["ann", "bo", "cy", "bo"].map(|key| room.join(key, "").unwrap()),
        [false, true, false, false]
    );
    assert_eq!(
        ["ann", "bo", "cy"].map(|key| seen(&room, key, 0).you),
        [Some(Black), Some(White), None]
    );
    let state = seen(&room, "bo", 0);
    assert_eq!(
        (state.players.map(|it| it.unwrap().connected), state.spectators),
        ([true, false], 1)
    );
}

#[test]
fn each_wrong_request_has_its_reason() {
    let room = untimed("h8 i9");
    let earlier = |action: &str| Request::Act { revision: 1, action: action.parse().unwrap() };
    for (key, request, reason) in [
        ("cy", act(&room, "a1"), Refusal::Spectator),
        ("cy", Request::Resign { round: 1 }, Refusal::Spectator),
        ("bo", act(&room, "a1"), Refusal::OutOfTurn),
        ("ann", act(&room, "i9"), Refusal::Illegal),
        ("ann", act(&room, "p1"), Refusal::Illegal),
        ("ann", act(&room, "swap"), Refusal::Illegal),
        ("ann", act(&room, "resign-white"), Refusal::Illegal),
        ("ann", act(&room, "timeout-white"), Refusal::Illegal),
        ("ann", act(&room, "draw"), Refusal::Illegal),
        ("bo", earlier("i9"), Refusal::Repeated),
        ("ann", earlier("i9"), Refusal::Stale),
        ("ann", earlier("a1"), Refusal::Stale),
        ("ann", Request::Resign { round: 2 }, Refusal::Stale),
        ("ann", propose(&room, Proposal::Rematch), Refusal::GameNotOver),
        ("ann", accept(&room, Proposal::Draw), Refusal::NoProposal),
        ("ann", Request::Decline, Refusal::NoProposal),
        ("ann", Request::Rename { name: "n".repeat(25) }, Refusal::BadName),
        ("ann", Request::Rename { name: "a\nb".to_owned() }, Refusal::BadName),
    ] {
        assert_eq!(refusal(&room, key, &request, 0), reason, "{request:?}");
    }
    assert_eq!(made(&json!({"opening": "taraguchi10"})), Err(Refusal::BadTerms));
}

#[test]
fn a_take_back_needs_consent_and_returns_the_turn_to_the_asker() {
    let mut room = untimed("h8");
    assert_eq!(
        refusal(&room, "bo", &propose(&room, Proposal::TakeBack), 0),
        Refusal::NothingToTakeBack
    );
    room.hear("ann", &propose(&room, Proposal::TakeBack), 0).unwrap();
    assert_eq!(refusal(&room, "ann", &accept(&room, Proposal::TakeBack), 0), Refusal::NoProposal);
    assert_eq!(refusal(&room, "bo", &propose(&room, Proposal::Draw), 0), Refusal::ProposalWaiting);
    room.hear("bo", &act(&room, "i9"), 0).unwrap();
    assert_eq!(seen(&room, "bo", 0).proposal, None, "playing on declines");
    let late = act(&room, "j10");
    agree(&mut room, ["ann", "bo"], Proposal::TakeBack, 0);
    assert_eq!((&*history(&room), refusal(&room, "ann", &late, 0)), ("", Refusal::Stale));
}

#[test]
fn a_draw_offer_outlives_the_offerers_move_but_not_the_reply() {
    let mut room = untimed("");
    room.hear("ann", &propose(&room, Proposal::Draw), 0).unwrap();
    room.hear("ann", &act(&room, "h8"), 0).unwrap();
    let mut declined = room.clone();
    declined.hear("bo", &act(&room, "i9"), 0).unwrap();
    assert_eq!(seen(&declined, "bo", 0).proposal, None);
    room.hear("bo", &accept(&room, Proposal::Draw), 0).unwrap();
    assert_eq!(history(&room), "h8 draw");
    assert_eq!(refusal(&room, "bo", &act(&room, "i9"), 0), Refusal::GameOver);
}

#[test]
fn a_rematch_changes_sides_and_the_score_follows_the_player() {
    // Bo swaps to Black, and wins with it.
    let mut room = room(&json!({"opening": "swap2", "clock": "60+0"}), "h8 i9 j10 swap");
    room.hear("ann", &Request::Resign { round: 1 }, 9000).unwrap();
    assert_eq!(history(&room), "h8 i9 j10 swap resign-white");
    for key in ["ann", "bo"] {
        room.hear(key, &propose(&room, Proposal::Rematch), 9000).unwrap();
    }
    let state = seen(&room, "bo", 0);
    assert_eq!((state.round, state.you, &*history(&room)), (2, Some(Black), ""));
    assert_eq!(state.players.map(|it| it.unwrap().earlier_wins), [1, 0]);
    assert_eq!((left(&room, 99_000), room.deadline()), ([60_000; 2], None));
}

#[test]
fn a_move_after_the_deadline_does_not_count() {
    let mut room = room(&json!({"clock": "60+5"}), "h8");
    assert!(!room.call_time(59_999));
    assert_eq!(refusal(&room, "bo", &act(&room, "i9"), 60_000), Refusal::GameOver);
    assert!(room.call_time(60_000));
    assert_eq!((&*history(&room), room.deadline()), ("h8 timeout-white", None));
}

#[test]
fn a_take_back_runs_the_askers_clock_and_gives_no_increment() {
    let mut room = room(&json!({"clock": "60+5"}), "h8 i9");
    agree(&mut room, ["bo", "ann"], Proposal::TakeBack, 4000);
    assert_eq!(left(&room, 5000), [56_000, 64_000]);
}

#[test]
fn time_in_storage_is_charged_to_nobody() {
    let mut room = room(&json!({"clock": "60+0"}), "h8");
    room.pause(10_000);
    let mut restored = room.saved().room().unwrap();
    assert_eq!(restored, room);
    restored.resume(900_000);
    assert_eq!(left(&restored, 901_000), [60_000, 49_000]);
}

#[test]
fn a_version_1_room_opens_whole_and_its_state_keeps_its_shape() {
    let stored = json!({
        "version": 1,
        "terms": {"rule": "renju", "size": "13", "clock": "300+3", "opening": "swap2"},
        "members": [{"key": "ann", "name": "小明", "earlier_wins": 2}, {"key": "bo", "name": "", "earlier_wins": 1}],
        "round": 4, "revision": 90, "actions": ["g7", "h8", "i9", "swap", "pass"],
        "left_ms": [1000, 2000], "proposal": ["take-back", "white"],
    });
    let read = |value: Value| from_value::<Saved>(value).unwrap().room();
    let state = Reply::State(seen(&read(stored.clone()).unwrap(), "ann", 0));
    let expected = json!({
        "type": "state", "terms": stored["terms"], "round": 4, "revision": 90, "actions": stored["actions"],
        "players": [
            {"name": "", "connected": false, "earlier_wins": 1, "left_ms": 2000},
            {"name": "小明", "connected": true, "earlier_wins": 2, "left_ms": 1000},
        ],
        "you": "white", "running": null, "proposal": ["take-back", "white"], "spectators": 1,
    });
    assert_eq!(serde_json::to_value(state).unwrap(), expected);
    for (field, value) in [("version", json!(2)), ("actions", json!(["g7", "g7"]))] {
        let mut other = stored.clone();
        other[field] = value;
        assert_eq!(read(other), None);
    }
}

#[test]
fn a_refusal_from_a_later_version_is_still_a_refusal() {
    let reply = from_value(json!({"type": "refused", "reason": "new", "message": "", "more": 1}));
    assert!(matches!(reply, Ok(Reply::Refused { reason: Refusal::Other, .. })));
}

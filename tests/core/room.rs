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

pub fn untimed(played: &str) -> Room {
    room(&json!({}), played)
}

pub fn seen(room: &Room, key: &str, now: u64) -> State {
    room.state(key, ["ann", "cy"].into_iter(), now)
}

pub fn history(room: &Room) -> String {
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

pub fn agree(room: &mut Room, [asker, other]: [&str; 2], proposal: Proposal, now: u64) {
    room.hear(asker, &propose(room, proposal), now).unwrap();
    room.hear(other, &accept(room, proposal), now).unwrap();
}

pub fn refusal(room: &Room, key: &str, request: &Request, now: u64) -> Refusal {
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
fn a_take_back_returns_no_time_and_takes_away_the_increments() {
    let mut room = room(&json!({"clock": "60+5"}), "h8");
    for (key, point, now) in [("bo", "i9", 2000), ("ann", "j10", 5000)] {
        room.hear(key, &act(&room, point), now).unwrap();
    }
    assert_eq!(left(&room, 5000), [62_000, 63_000]);
    let mut one = room.clone();
    agree(&mut one, ["ann", "bo"], Proposal::TakeBack, 9000);
    assert_eq!((&*history(&one), left(&one, 10_000)), ("h8 i9", [56_000, 59_000]));
    agree(&mut room, ["bo", "ann"], Proposal::TakeBack, 9000);
    assert_eq!((&*history(&room), left(&room, 10_000)), ("h8", [57_000, 53_000]));
}

#[test]
fn a_limit_for_each_move_comes_back_with_a_take_back_but_not_with_a_restart() {
    let mut room = room(&json!({"clock": "30/move"}), "h8");
    for (key, point, now) in [("bo", "i9", 20_000), ("ann", "j10", 45_000)] {
        room.hear(key, &act(&room, point), now).unwrap();
    }
    assert_eq!(left(&room, 50_000), [30_000, 25_000]);
    for (pair, expected) in [(["ann", "bo"], [29_000, 30_000]), (["bo", "ann"], [30_000, 29_000])] {
        let mut room = room.clone();
        agree(&mut room, pair, Proposal::TakeBack, 70_000);
        assert_eq!(left(&room, 71_000), expected);
    }
    room.pause(50_000);
    let stored = json!(room.saved());
    assert_eq!(stored["terms"]["clock"], "30/move");
    let mut room = from_value::<Saved>(stored).unwrap().room().unwrap();
    room.resume(90_000);
    assert!(!room.call_time(114_999) && room.call_time(115_000));
    assert_eq!((&*history(&room), left(&room, 120_000)[1]), ("h8 i9 j10 timeout-white", 0));
}

#[test]
fn a_take_back_never_loses_a_game_on_time() {
    let mut room = room(&json!({"clock": "10+5"}), "h8 i9 j10");
    let ask = propose(&room, Proposal::TakeBack);
    assert_eq!(refusal(&room, "bo", &ask, 10_000), Refusal::NoTimeToTakeBack);
    room.hear("bo", &ask, 9000).unwrap();
    let late = refusal(&room, "ann", &accept(&room, Proposal::TakeBack), 10_000);
    assert_eq!(late, Refusal::NoTimeToTakeBack);
}

#[test]
fn a_hosts_time_waits_until_they_have_seen_the_game() {
    let invitation = json!({"terms": {"clock": "60+5"}, "colour": "white"});
    let mut room = Room::new(from_value(invitation).unwrap(), "ann", "").unwrap();
    room.arrive("ann", 0);
    room.join("bo", "").unwrap();
    room.hear("bo", &act(&room, "h8"), 0).unwrap();
    room.arrive("cy", 1000);
    assert_eq!((room.deadline(), room.call_time(900_000)), (None, false));

    let mut moved_at_once = room.clone();
    moved_at_once.hear("ann", &act(&room, "i9"), 900_000).unwrap();
    assert_eq!(left(&moved_at_once, 901_000), [59_000, 65_000]);
    room.arrive("ann", 900_000);
    assert_eq!(room.deadline(), Some(960_000));
}

#[test]
fn a_rematch_and_a_reopened_game_wait_for_the_player_to_move() {
    let mut room = room(&json!({"clock": "60+0"}), "h8");
    room.pause(10_000);
    room.arrive("bo", 15_000);
    assert_eq!((room.deadline(), seen(&room, "bo", 0).paused), (None, true));
    room.reopen(20_000);
    room.arrive("ann", 30_000);
    assert_eq!(room.deadline(), None);
    room.arrive("bo", 40_000);
    assert_eq!(room.deadline(), Some(90_000));

    room.hear("bo", &Request::Resign { round: 1 }, 40_000).unwrap();
    agree(&mut room, ["ann", "bo"], Proposal::Rematch, 40_000);
    room.hear("bo", &act(&room, "h8"), 40_000).unwrap();
    assert_eq!(room.deadline(), None);
    room.arrive("ann", 50_000);
    assert_eq!(room.deadline(), Some(110_000));
}

#[test]
fn the_host_frees_a_seat_which_its_holder_does_not_get_back_by_just_calling() {
    let mut room = room(&json!({"clock": "60+0"}), "h8");
    assert_eq!(
        ["ann", "bo", "cy"].map(|it| seen(&room, it, 0).may_free_seat),
        [true, false, false]
    );
    room.hear("ann", &Request::FreeSeat { revision: 1 }, 5000).unwrap();
    let mut room = room.saved().room().unwrap();
    assert_eq!((&*history(&room), room.seat("bo"), room.join("bo", "")), ("", None, Ok(false)));

    let sit = Request::Sit { name: "Cy".to_owned() };
    assert_eq!(refusal(&room, "ann", &sit, 0), Refusal::SeatTaken);
    for key in ["bo", "cy"] {
        let mut room = room.clone();
        room.hear(key, &sit, 0).unwrap();
        assert_eq!((seen(&room, key, 0).you, left(&room, 9000)), (Some(White), [60_000; 2]));
        assert_eq!(refusal(&room, "di", &sit, 0), Refusal::SeatTaken);
    }
    assert_eq!(room.join("di", ""), Ok(true));
}

#[test]
fn freeing_a_seat_is_no_way_out_of_a_game() {
    let is_kept = |room: &Room, key| {
        let free = Request::FreeSeat { revision: seen(room, key, 0).revision };
        assert_eq!(refusal(room, key, &free, 0), Refusal::SeatKept);
    };
    is_kept(&untimed(""), "bo");
    is_kept(&untimed("h8 i9"), "ann");
    let mut room = untimed("");
    room.hear("ann", &Request::Resign { round: 1 }, 0).unwrap();
    is_kept(&room, "ann");
    agree(&mut room, ["ann", "bo"], Proposal::Rematch, 0);
    is_kept(&room, "ann");
}

#[test]
fn every_proposal_can_be_withdrawn_and_declined_and_the_state_says_by_whom() {
    for proposal in [Proposal::Draw, Proposal::TakeBack, Proposal::Rematch] {
        let mut room = untimed("h8");
        if proposal == Proposal::Rematch {
            room.hear("bo", &Request::Resign { round: 1 }, 0).unwrap();
        }
        for (key, colour) in [("ann", Black), ("bo", White)] {
            room.hear("ann", &propose(&room, proposal), 0).unwrap();
            assert_eq!(seen(&room, "ann", 0).declined_by, None);
            room.hear(key, &Request::Decline, 0).unwrap();
            let state = seen(&room, "ann", 0);
            assert_eq!((state.proposal, state.declined_by), (None, Some(colour)));
        }
    }
}

#[test]
fn a_name_cannot_turn_the_text_around_it() {
    let shown = |name: String| {
        let mut room = untimed("");
        room.hear("bo", &Request::Rename { name }, 0).unwrap();
        seen(&room, "ann", 0).players[1].take().unwrap().name
    };
    let controls = "\u{61c}\u{200e}\u{200f}\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\u{2066}\u{2067}\u{2068}\u{2069}";
    for control in controls.chars() {
        assert_eq!(shown(format!("B{control}o {control}")), "Bo");
    }
    for name in ["שרה", "علی\u{200c}رضا", "👩\u{200d}🚀"] {
        assert_eq!(shown(name.to_owned()), name);
    }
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
fn another_referee_gets_the_same_room() {
    for clock in ["60+5", "30/move"] {
        let mut room = room(&json!({"clock": clock}), "h8");
        room.hear("bo", &act(&room, "i9"), 7000).unwrap();
        room.hear("bo", &propose(&room, Proposal::Draw), 8000).unwrap();
        room.hear("ann", &Request::Decline, 9000).unwrap();
        for cut_off in ["cy", "bo", "ann"] {
            room.wait_for(cut_off, 10_000);
            let mut other = room.saved().room().unwrap();
            other.revive(from_value(json!(room.live())).unwrap());
            assert_eq!(other, room);
            assert_eq!(room.is_timing("ann"), cut_off != "ann");
        }
    }
}

#[test]
fn only_the_part_of_a_wait_in_which_the_clock_ran_is_excused() {
    let mut room = room(&json!({"clock": "60+0"}), "h8");
    room.excuse(3000, 5000);
    assert_eq!(left(&room, 5000), [60_000, 57_000]);
    room.hear("bo", &act(&room, "i9"), 6000).unwrap();
    room.excuse(1000, 8000);
    assert_eq!(left(&room, 9000), [59_000, 56_000]);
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
            {"name": "", "connected": false, "earlier_wins": 1, "left_ms": 2000, "reacted": null},
            {"name": "小明", "connected": true, "earlier_wins": 2, "left_ms": 1000, "reacted": null},
        ],
        "you": "white", "running": null, "proposal": ["take-back", "white"], "spectators": 1,
        "paused": true, "declined_by": null, "may_free_seat": false,
        "claim_in_ms": null, "may_claim_win": false, "abandoned_by": null,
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

#[test]
fn a_caro_game_goes_on_past_a_shut_five_and_is_stored() {
    let room = room(&json!({"rule": "caro"}), "h8 e8 g8 k8 f8 e9 i8 e10 j8 e11 a1 e12");
    assert_eq!(refusal(&room, "ann", &act(&room, "a2"), 0), Refusal::GameOver);
    let saved: Saved = from_value(json!(room.saved())).unwrap();
    assert_eq!(history(&saved.room().unwrap()), history(&room));
}

#[test]
fn soosyrv_is_refereed_step_by_step_and_stored_in_the_middle() {
    let terms = json!({"rule": "renju", "opening": "soosyrv8"});
    let room = room(&terms, "h8 h9 j9 swap g7");
    assert_eq!(refusal(&room, "bo", &act(&room, "declare-2"), 0), Refusal::OutOfTurn);
    assert_eq!(refusal(&room, "ann", &act(&room, "a1"), 0), Refusal::Illegal);
    let mut room = from_value::<Saved>(json!(room.saved())).unwrap().room().unwrap();
    for (key, action) in [
        ("ann", "declare-2"),
        ("bo", "swap"),
        ("ann", "offer-i8"),
        ("ann", "offer-i9"),
        ("bo", "i9"),
        ("bo", "a1"),
    ] {
        room.hear(key, &act(&room, action), 0).unwrap();
    }
    let room = from_value::<Saved>(json!(room.saved())).unwrap().room().unwrap();
    assert_eq!(history(&room), "h8 h9 j9 swap g7 declare-2 swap offer-i8 offer-i9 i9 a1");
    assert_eq!(seen(&room, "ann", 0).you, Some(Black));
    assert_eq!(made(&json!({"rule": "caro", "opening": "soosyrv8"})), Err(Refusal::BadTerms));
}

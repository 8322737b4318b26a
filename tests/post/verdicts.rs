//! Each kind of link, and each thing that a player can do.

use gomoku::game::{Action, IllegalMove, Outcome, Seat};
use gomoku::post::{NotAllowed, Status, Verdict};
use gomoku::rules::Stone;
use serde_json::json;

use crate::support::{history, invite, join, open, pair, play, send, turn};

#[test]
fn an_invitation_seats_the_friend_and_the_reply_names_them() {
    let mut ann = invite(&json!({"rule": "renju", "clock": "60+0"}), "white");
    assert_eq!(ann.status(), Status::ToSend);
    let invitation = send(&mut ann);
    let mut bo = join(&invitation);
    assert_eq!([ann.status(), bo.status()], [Status::Waiting, Status::YourTurn]);
    assert_eq!((bo.send(), bo.terms(), bo.terms().clock), (None, ann.terms(), None));
    assert_eq!(invitation.verdict(Some(&bo)), Verdict::Same);
    let reply = turn(&mut bo, "h8", &mut ann);
    assert_eq!(Seat::BOTH.map(|seat| ann.name(seat)), ["Bo", "Ann"]);
    assert_eq!(reply.verdict(None), Verdict::Unknown);
}

#[test]
fn a_link_is_the_same_then_old_and_to_its_sender_their_own() {
    let [mut ann, mut bo] = pair();
    let link = turn(&mut ann, "a1", &mut bo);
    assert_eq!([link.verdict(Some(&bo)), link.verdict(Some(&ann))], [Verdict::Same, Verdict::Own]);
    play(&mut bo, "a2");
    assert_eq!(link.verdict(Some(&bo)), Verdict::Old);
}

#[test]
fn other_moves_or_terms_differ() {
    let [mut ann, mut bo] = pair();
    let mut second_thought = ann.clone();
    turn(&mut ann, "a1", &mut bo);
    play(&mut second_thought, "a2");
    assert_eq!(send(&mut second_thought).verdict(Some(&bo)), Verdict::Differs);
    let mut renju = invite(&json!({"rule": "renju"}), "black");
    play(&mut renju, "h8");
    assert_eq!(send(&mut renju).verdict(Some(&bo)), Verdict::Differs);
}

#[test]
fn nobody_moves_resigns_or_agrees_for_their_friend() {
    let [mut ann, mut bo] = pair();
    turn(&mut ann, "a1", &mut bo);
    play(&mut bo, "a2");
    let as_ann = || send(&mut bo.clone()).take_seat(ann.seat());
    let [mut moved, mut resigned, mut offered] = [as_ann(), as_ann(), as_ann()];
    play(&mut moved, "a3");
    resigned.resign().unwrap();
    offered.offer_draw().unwrap();
    play(&mut offered, "a3");
    let mut agreed = send(&mut offered).take_seat(bo.seat());
    agreed.accept_draw().unwrap();
    for mut forged in [moved, resigned, agreed] {
        let mut as_bo = send(&mut forged).take_seat(bo.seat());
        if as_bo.status() == Status::YourTurn {
            play(&mut as_bo, "a4");
        }
        assert_eq!(send(&mut as_bo).verdict(Some(&ann)), Verdict::ActedForYou);
    }
}

#[test]
fn a_draw_needs_an_offer_that_this_device_made() {
    let [mut ann, mut bo] = pair();
    play(&mut ann, "a1");
    let mut elsewhere = ann.clone();
    elsewhere.offer_draw().unwrap();
    open(&mut bo, &send(&mut elsewhere));
    bo.accept_draw().unwrap();
    assert_eq!(send(&mut bo).verdict(Some(&ann)), Verdict::ActedForYou);
}

#[test]
fn a_game_moves_to_another_device_and_back_when_its_player_says_so() {
    let [mut phone, mut bo] = pair();
    let link = send(&mut bo);
    assert_eq!(link.verdict(None), Verdict::Unknown);
    let mut laptop = link.take_seat(link.sender().other());
    assert_eq!(laptop, phone);
    turn(&mut laptop, "a1", &mut bo);
    let link = turn(&mut bo, "a2", &mut laptop);
    assert_eq!(link.verdict(Some(&phone)), Verdict::ActedForYou);
    phone = link.take_seat(phone.seat());
    turn(&mut phone, "a3", &mut bo);
}

#[test]
fn a_player_acts_only_in_turn_and_may_take_back_what_is_unsent() {
    let [mut ann, mut bo] = pair();
    let before = ann.clone();
    assert_eq!(bo.act(Action::Pass), Err(NotAllowed::OutOfTurn));
    assert_eq!(ann.act(Action::Draw), Err(IllegalMove::OutOfStep.into()));
    assert_eq!(ann.accept_draw(), Err(NotAllowed::NoOffer));
    assert!(ann.act("h8".parse().unwrap()).is_err() && !ann.can_take_back());
    play(&mut ann, "a1");
    assert_eq!((ann.status(), ann.can_take_back()), (Status::ToSend, true));
    ann.take_back();
    assert_eq!(ann, before);
    turn(&mut ann, "a2", &mut bo);
    ann.take_back();
    assert_eq!(history(&ann), "h8 i9 a2");
}

#[test]
fn a_swap2_turn_is_several_actions() {
    let mut ann = invite(&json!({"opening": "swap2"}), "black");
    play(&mut ann, "h8 i9");
    assert_eq!(ann.send(), None);
    play(&mut ann, "j8");
    let mut bo = join(&send(&mut ann));
    turn(&mut bo, "two a1 a2", &mut ann);
    turn(&mut ann, "swap g7", &mut bo);
    assert_eq!((bo.game().colour_of(bo.seat()), bo.status()), (Stone::Black, Status::YourTurn));
}

#[test]
fn a_draw_is_offered_with_a_move_or_after_it_and_agreed() {
    for is_sent_first in [false, true] {
        let [mut ann, mut bo] = pair();
        if is_sent_first {
            turn(&mut ann, "a1", &mut bo);
        }
        ann.offer_draw().unwrap();
        let offer = turn(&mut ann, if is_sent_first { "" } else { "a1" }, &mut bo);
        assert_eq!(bo.draw_offered_by(), Some(ann.seat()));
        assert_eq!(offer.verdict(Some(&bo)), Verdict::Same);
        assert_eq!(ann.accept_draw(), Err(NotAllowed::NoOffer));
        bo.accept_draw().unwrap();
        turn(&mut bo, "", &mut ann);
        assert_eq!((ann.game().outcome(), ann.status()), (Some(&Outcome::Agreement), Status::Over));
    }
}

#[test]
fn a_declined_draw_is_told_and_cannot_be_agreed_later() {
    for is_said in [false, true] {
        let [mut ann, mut bo] = pair();
        ann.offer_draw().unwrap();
        let offer = turn(&mut ann, "a1", &mut bo);
        if is_said {
            bo.decline_draw().unwrap();
            assert_eq!(offer.verdict(Some(&bo)), Verdict::Same);
        }
        turn(&mut bo, "a2", &mut ann);
        assert_eq!((ann.draw_offered_by(), ann.draw_declined_by()), (None, Some(bo.seat())));
        turn(&mut ann, "a3", &mut bo);
        assert_eq!((bo.draw_declined_by(), bo.accept_draw()), (None, Err(NotAllowed::NoOffer)));
    }
}

#[test]
fn a_resignation_that_crosses_a_swap_is_still_its_senders() {
    let mut ann = invite(&json!({"opening": "swap2"}), "black");
    play(&mut ann, "h8 i9 j8");
    let mut bo = join(&send(&mut ann));
    ann.resign().unwrap();
    play(&mut bo, "swap");
    let (resignation, swap) = (send(&mut ann), send(&mut bo));
    assert_eq!(swap.verdict(Some(&ann)), Verdict::Old);
    open(&mut bo, &resignation);
    assert_eq!(history(&bo), "h8 i9 j8 swap resign-white");
    assert_eq!(resignation.verdict(Some(&bo)), Verdict::Same);
}

#[test]
fn a_rematch_changes_colours_and_needs_the_end_of_the_game_before() {
    let [mut ann, mut bo] = pair();
    assert_eq!(bo.rematch(), None);
    bo.resign().unwrap();
    assert_eq!(bo.rematch(), None, "the resignation has yet to be sent");
    let end = send(&mut bo);
    bo = bo.rematch().unwrap();
    play(&mut bo, "g7");
    let rematch = send(&mut bo);
    assert_eq!(rematch.verdict(Some(&ann)), Verdict::Missed);
    open(&mut ann, &end);
    let Verdict::Rematch(ann) = rematch.verdict(Some(&ann)) else { panic!("no rematch") };
    assert_eq!((ann.round(), ann.seat(), history(&ann)), (2, Seat::Second, "g7".into()));
    assert_eq!(Seat::BOTH.map(|seat| ann.name(seat)), ["Bo", "Ann"]);
    assert_eq!([end.verdict(Some(&ann)), end.verdict(Some(&bo))], [Verdict::Old, Verdict::Own]);
}

#[test]
fn both_may_begin_the_rematch_at_once() {
    let [mut ann, mut bo] = pair();
    ann.resign().unwrap();
    turn(&mut ann, "", &mut bo);
    let [mut ann, mut bo] = [ann, bo].map(|it| it.rematch().unwrap());
    let asking = send(&mut ann);
    assert_eq!(asking.verdict(Some(&bo)), Verdict::Same);
    turn(&mut bo, "g7", &mut ann);
    assert_eq!(asking.verdict(Some(&bo)), Verdict::Old);
}

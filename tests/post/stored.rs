//! Links and stored games of version 1, which every later version must open. Do not edit them.

use gomoku::game::Seat;
use gomoku::post::{Correspondence, Link, Status, Unreadable};
use serde_json::{Value, from_str, from_value, json};

use crate::support::{history, invite, join, play, send};

const INVITATION: &str = "gmk1aaqqci2fm6e2xtppaihqcmijmzzgkzltor4wyziemzzgkzidifxg4adq7hxzevy";
const STORED: &str = include_str!("stored-v1.json");

#[test]
fn a_version_1_link_opens() {
    let bo = join(&Link::find(INVITATION).unwrap());
    assert_eq!((bo.id(), bo.name(Seat::First)), (0x0123_4567_89ab_cdef, "Ann"));
    assert_eq!((history(&bo), bo.status()), ("h8".into(), Status::YourTurn));
    let mut ann = invite(&json!({}), "black");
    play(&mut ann, "h8");
    assert_eq!(send(&mut ann).to_string(), INVITATION);
}

#[test]
fn a_version_1_stored_game_opens_whole() {
    let mut game: Correspondence = from_str(STORED).unwrap();
    let terms = json!({"rule": "standard", "size": "20", "clock": null, "opening": "swap2"});
    assert_eq!((json!(game.terms()), game.round(), game.seat()), (terms, 2, Seat::First));
    assert_eq!(Seat::BOTH.map(|seat| game.name(seat)), ["安", "Bo"]);
    assert_eq!((&*history(&game), game.status()), ("h8 i9 t20 swap a1 pass k10", Status::ToSend));
    assert_eq!([game.draw_offered_by(), game.draw_declined_by()], [Some(Seat::First); 2]);
    game.take_back();
    assert_eq!((game.status(), game.draw_offered_by()), (Status::YourTurn, Some(Seat::Second)));
}

#[test]
fn what_a_later_version_wrote_is_known_as_such() {
    let version_2 = "gmk2aaqqci2fm6e2xtppaihqcmijmzzgkzltor4wyziemzzgkzidifxg4adqtuh6tki";
    let other_rule = "gmk1aaoqci2fm6e2xtppaihqcmifobsw45dfarthezlfanaw43qaoct7sjv6";
    for link in [version_2, other_rule] {
        assert_eq!(Link::find(link), Err(Unreadable::Newer));
    }
    let mut stored: Value = from_str(STORED).unwrap();
    stored["version"] = json!(2);
    assert!(from_value::<Correspondence>(stored).is_err());
}

#[test]
fn a_whole_link_with_an_illegal_game_is_refused() {
    let h8_twice = "gmk1aanqci2fm6e2xtppaihqcmifojsw42tvarthezlfaaaha4dt625qw";
    let lost_on_time =
        "gmk1aauaci2fm6e2xtppaihqcmifojsw42tvarthezlfaaap6dlunfwwk33voqwxo2djors7ti6fuu";
    assert!(Link::find(h8_twice).is_err() && Link::find(lost_on_time).is_err());
}

//! What chat apps do to a link.

use gomoku::game::{Outcome, Seat};
use gomoku::post::{Link, Status, Unreadable};
use gomoku::rules::{Point, Stone};
use proptest::prelude::*;
use serde_json::json;

use crate::support::{
    invite, join, open, pair, play, play_at_random, random_invitation, seeded, send, turn,
};

fn random_link(seed: u64) -> Link {
    let rng = &mut fastrand::Rng::with_seed(seed);
    let mut device = random_invitation(rng);
    for _ in 0..rng.usize(..40) {
        play_at_random(&mut device, rng);
        let link = device.send().unwrap();
        device = link.take_seat(link.sender().other());
    }
    play_at_random(&mut device, rng);
    device.send().unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_is_letters_and_digits_and_reads_back(link in any::<u64>().prop_map(random_link)) {
        let text = link.to_string();
        prop_assert!(text.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit()));
        prop_assert_eq!(Link::find(&text.to_uppercase()), Ok(link.clone()));
        prop_assert_eq!(Link::find(&text), Ok(link));
    }

    #[test]
    fn every_truncation_is_refused(link in any::<u64>().prop_map(random_link)) {
        let text = link.to_string();
        for length in 0..text.len() {
            let refusal = if length < "gmk1".len() { Unreadable::NoLink } else { Unreadable::Damaged };
            prop_assert_eq!(Link::find(&text[..length]), Err(refusal));
            // Words that follow may happen to supply what is missing.
            let found = Link::find(&format!("{}… {}", &text[..length], "your move! ".repeat(40)));
            prop_assert!(found == Err(refusal) || found == Ok(link.clone()));
        }
    }

    #[test]
    fn a_changed_or_lost_character_is_never_misread(seed: u64, other in "[a-z0-9]?") {
        let link = random_link(seed);
        let text = link.to_string();
        for at in 0..text.len() {
            let found = Link::find(&format!("{}{other}{}", &text[..at], &text[at + 1..]));
            prop_assert!(found.is_err() || found == Ok(link.clone()));
        }
    }

    #[test]
    fn text_around_it_and_breaks_in_it_do_no_harm(
        seed: u64,
        before in "\\PC{0,20}(https://gmk1\\.example/#|\\(|\"|)",
        after in "[.,!?)\"'>*_。！]{0,3}[ a-z0-9]{0,9}\\PC{0,20}",
        gap in "\n|\r\n|\n> | |-\n|\u{ad}|\u{200b}|%0A|%20",
        width in 1..80_usize,
    ) {
        let link = random_link(seed);
        let text = link.to_string();
        let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        prop_assert_eq!(Link::find(&format!("{before}{}{after}", lines.join(&gap))), Ok(link));
    }
}

#[test]
fn other_addresses_are_not_taken_for_links() {
    for text in ["", "#h8i9j10", "https://gmk2.example/#room/abcdefghijklmnopqrstuvwxyz", "gmk"] {
        assert_eq!(Link::find(text), Err(Unreadable::NoLink), "{text}");
    }
}

#[test]
fn of_a_pasted_conversation_the_last_link_counts() {
    let [mut ann, mut bo] = pair();
    let (first, last) = (turn(&mut ann, "a1", &mut bo), turn(&mut bo, "a2", &mut ann));
    let chatter = "Well played. ".repeat(100_000);
    assert_eq!(Link::find(&format!("{chatter} Ann: {first}\nBo: {last}\nAnn: oh")), Ok(last));
}

#[test]
fn a_link_is_short() {
    let [mut ann, mut bo] = pair();
    assert_eq!(send(&mut bo).to_string().len(), 72);
    let mut rng = fastrand::Rng::with_seed(1);
    while ann.game().actions().len() < 40 {
        play_at_random(&mut ann, &mut rng);
        open(&mut bo, &send(&mut ann));
        std::mem::swap(&mut ann, &mut bo);
    }
    assert!(send(&mut bo).to_string().len() < 150);
}

#[test]
fn the_longest_game_fits() {
    let mut ann = invite(&json!({"rule": "standard", "size": "20"}), "white");
    ann.rename(&"𠮷".repeat(24));
    let mut bo = join(&send(&mut ann));
    // The colours make no five, and a pass follows nearly every stone.
    let owner = |at: Point| Stone::BOTH[usize::from((at.column / 2 + at.row) % 2)];
    let size = ann.game().size();
    let [black, white] = Stone::BOTH.map(|it| size.points().filter(move |&at| owner(at) == it));
    for at in black {
        turn(&mut bo, &at.to_string(), &mut ann);
        if bo.game().board().stones().count() < 200 {
            turn(&mut ann, "pass", &mut bo);
        }
    }
    for at in white {
        turn(&mut ann, &at.to_string(), &mut bo);
        if bo.status() == Status::YourTurn {
            turn(&mut bo, "pass", &mut ann);
        }
    }
    assert_eq!((bo.game().outcome(), bo.game().actions().len()), (Some(&Outcome::FullBoard), 798));
}

#[test]
fn a_name_is_cut_to_fit_and_cannot_steer_the_line() {
    let mut ann = invite(&json!({}), "black");
    ann.rename(&format!(" \u{202e}<b>\n{}", "安".repeat(40)));
    play(&mut ann, "h8");
    assert_eq!(send(&mut ann).name(Seat::First), format!("<b>{}", "安".repeat(21)));
}

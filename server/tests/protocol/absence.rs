//! Games that a player has left, and reactions.

use std::thread::sleep;
use std::time::Duration;

use gomoku::room::{Reaction, Refusal};
use gomoku::rules::Stone;
use serde_json::json;

use crate::support::{ROOM, Server, claim_win, moves, react};

#[test]
fn the_win_is_claimed_after_the_wait_and_is_kept() {
    let server = Server::start(&["--claim-after=300ms"]);
    let [mut ann, mut bob] = server.table(&json!({}));
    ann.play(0, "h8");
    bob.play(1, "i9");
    drop(bob);
    let alone = ann.state_where(|it| it.claim_in_ms.is_some());
    assert!(alone.may_claim_win);
    sleep(Duration::from_millis(alone.claim_in_ms.unwrap() + 1));
    assert_eq!(ann.send(&claim_win(2)).state().abandoned_by, Some(Stone::White));

    let end = server.kill().start(&[]).visit("bob").state();
    assert_eq!(moves(&end), ["h8", "i9", "resign-white"]);
    assert_eq!(end.abandoned_by, Some(Stone::White));
}

#[test]
fn a_return_ends_the_wait_and_a_restart_begins_it_anew() {
    let server = Server::start(&["--claim-after=10ms"]);
    let [mut ann, mut bob] = server.table(&json!({}));
    ann.play(0, "h8");
    bob.play(1, "i9");
    drop(bob);
    ann.state_where(|it| it.claim_in_ms.is_some());
    sleep(Duration::from_millis(20));
    let bob = server.visit("bob");
    assert_eq!(ann.state().claim_in_ms, None);
    assert_eq!(ann.send(&claim_win(2)).refusal(), Refusal::NotGone);
    drop(bob);
    ann.state_where(|it| it.claim_in_ms.is_some());
    sleep(Duration::from_millis(20));

    let server = server.kill().start(&[]);
    let mut ann = server.visit("ann");
    assert!((290_000..=300_000).contains(&ann.state().claim_in_ms.unwrap()));
    assert_eq!(ann.send(&claim_win(2)).refusal(), Refusal::NotGone);
}

#[test]
fn a_reaction_reaches_everyone_without_touching_the_disk() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = server.table(&json!({}));
    let stored = server.folder.stored(ROOM);
    let database = server.folder.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    ann.send(&react("good-luck"));
    for client in [&mut ann, &mut bob] {
        let reacted = client.state().players[0].take().unwrap().reacted;
        assert_eq!(reacted.unwrap().reaction, Reaction::GoodLuck);
    }
    assert_eq!(ann.send(&react("oops")).refusal(), Refusal::TooFast);
    assert_eq!(server.folder.stored(ROOM), stored);
}

//! Any server serves any room.

use gomoku::room::{Proposal, Refusal, Reply};
use gomoku::rules::Stone;
use serde_json::json;

use super::table;
use crate::support::{Client, Database, ROOM, act, connected, create, eventually, hello, moves};

#[test]
fn two_play_on_different_servers_and_a_third_is_added_in_mid_game() {
    let database = Database::new();
    let servers = database.servers();
    let [mut ann, mut bob] = table(&servers, None);
    ann.play(0, "a1");
    bob.state_where(|it| it.revision == 1);
    bob.send(&json!({ "type": "propose", "revision": 1, "proposal": "draw" }));
    ann.state_where(|it| it.proposal == Some((Proposal::Draw, Stone::White)));
    ann.send(&json!({ "type": "decline" }));
    bob.state_where(|it| it.declined_by == Some(Stone::Black));

    let added = database.server(&["--max-spectators=1"]);
    let mut cat = servers[0].visit("cat");
    assert_eq!(moves(&cat.state()), ["a1"]);
    bob.state_where(|it| it.spectators == 1);
    assert_eq!(added.visit("dan").last_refusal(), Refusal::TooManySpectators);
    drop(bob);
    ann.state_where(|it| connected(it) == [true, false]);

    // Nobody waits for a move to reach their own server before answering it.
    let mut players = [ann, added.visit("bob")];
    let game = ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"];
    for (revision, action) in (0..).zip(game).skip(1) {
        players[revision as usize % 2].play(revision, action);
    }
    let end = cat.state_where(|it| it.revision == 9);
    assert_eq!((moves(&end), connected(&end)), (game.map(String::from).into(), [true; 2]));
}

/// The refusal of a request, if it is refused.
fn outcome(client: &mut Client) -> Option<Refusal> {
    client.send(&json!({ "type": "ping" }));
    let mut refusal = None;
    loop {
        match client.reply() {
            Reply::Refused { reason, .. } => refusal = Some(reason),
            Reply::Pong => return refusal,
            Reply::State(_) => {}
        }
    }
}

#[test]
fn of_two_moves_that_two_servers_take_at_once_one_counts() {
    let database = Database::new();
    let servers = database.servers();
    let [mut ann, mut bob] = table(&servers, None);
    let mut other_tab = servers[1].visit("ann");
    other_tab.state();
    eventually(|| database.connections_of("ann") == 2);

    let lock = database.lock_rooms();
    ann.send(&act(0, "a1"));
    other_tab.send(&act(0, "b2"));
    eventually(|| database.waiting() == 2);
    drop(lock);
    let counted = match [outcome(&mut ann), outcome(&mut other_tab)] {
        [None, Some(Refusal::Stale)] => "a1",
        [Some(Refusal::Stale), None] => "b2",
        other => panic!("{other:?}"),
    };
    assert_eq!(moves(&bob.play(1, "h8")), [counted, "h8"]);
    assert_eq!(database.stored("room")["actions"], json!([counted, "h8"]));
}

#[test]
fn changes_that_leave_the_revision_alone_do_not_undo_each_other() {
    let database = Database::new();
    let servers = database.servers();
    let mut ann = servers[0].greet(ROOM, &create("ann", &json!({})));
    ann.state();
    eventually(|| database.stored("live")["visitors"] != json!({}));

    let lock = database.lock_rooms();
    let mut guests = [servers[0].visit("bob"), servers[1].visit("cat")];
    eventually(|| database.waiting() == 2);
    drop(lock);
    let seats = guests.each_mut().map(|it| it.state().you);
    assert!(matches!(seats, [Some(Stone::White), None] | [None, Some(Stone::White)]), "{seats:?}");

    let mut guest = servers[1].visit(if seats[0].is_some() { "bob" } else { "cat" });
    guest.state();
    let lock = database.lock_rooms();
    ann.send(&json!({ "type": "propose", "revision": 0, "proposal": "draw" }));
    guest.send(&json!({ "type": "rename", "name": "小明" }));
    eventually(|| database.waiting() == 2);
    drop(lock);
    for client in [&mut ann, &mut guest] {
        client.state_where(|it| {
            it.proposal.is_some() && it.players[1].as_ref().is_some_and(|it| it.name == "小明")
        });
    }
}

#[test]
fn a_room_expires_only_when_no_server_has_it_in_use() {
    let database = Database::new();
    let servers = [(); 2].map(|()| database.server(&["--expire-after=200ms"]));
    let mut ann = servers[0].greet(ROOM, &create("ann", &json!({})));
    ann.state();
    let idle = "i".repeat(22);
    servers[1].greet(&idle, &create("cat", &json!({}))).state();
    eventually(|| servers.iter().any(|it| it.folder.log().contains("rooms expired")));
    assert_eq!(servers[0].greet(&idle, &hello("cat")).last_refusal(), Refusal::NoSuchRoom);
    assert_eq!(servers[1].visit("bob").state().you, Some(Stone::White));
}

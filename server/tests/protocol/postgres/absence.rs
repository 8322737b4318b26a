//! A player is gone only when no server has them, and reactions cross between servers.

use std::thread::sleep;
use std::time::Duration;

use gomoku::room::{Reaction, Refusal, State};
use gomoku::rules::Stone;

use super::table;
use crate::support::{Client, Cluster, Database, Server, claim_win, connected, moves, react};

const WAIT: Duration = Duration::from_secs(2);

fn played(database: &Database) -> ([Server; 2], [Client; 2]) {
    let servers = [(); 2].map(|()| database.server(&["--claim-after=2s"]));
    let [mut ann, mut bob] = table(&servers, None);
    ann.play(0, "h8");
    bob.play(1, "i9");
    ann.state_where(|it| it.revision == 2);
    (servers, [ann, bob])
}

fn is_alone(state: &State) -> bool {
    state.claim_in_ms.is_some()
}

#[test]
fn a_player_on_another_server_is_not_gone_until_that_server_is() {
    let database = Database::new();
    let ([_first, second], [mut ann, _bob]) = played(&database);
    sleep(WAIT);
    assert_eq!(ann.send(&claim_win(2)).refusal(), Refusal::NotGone);
    second.kill();
    assert!(ann.state_where(is_alone).claim_in_ms > Some(1000));
    sleep(WAIT);
    let end = ann.send(&claim_win(2)).state_where(|it| it.revision == 3);
    assert_eq!(moves(&end), ["h8", "i9", "resign-white"]);
    assert_eq!(end.abandoned_by, Some(Stone::White));
}

#[test]
fn a_short_return_to_another_server_begins_the_wait_anew() {
    let database = Database::new();
    let ([_first, second], [mut ann, bob]) = played(&database);
    drop(bob);
    ann.state_where(is_alone);
    sleep(WAIT);
    let bob = second.visit("bob");
    ann.state_where(|it| connected(it) == [true; 2] && !is_alone(it));
    drop(bob);
    assert!(ann.state_where(is_alone).claim_in_ms > Some(1000));
}

#[test]
fn the_wait_begins_anew_for_a_player_whose_server_was_killed() {
    let database = Database::new();
    let ([first, second], [mut ann, bob]) = played(&database);
    let mut watcher = second.visit("cat");
    watcher.state();
    drop(bob);
    ann.state_where(is_alone);
    sleep(WAIT);
    first.kill();
    assert!(second.visit("ann").state().claim_in_ms > Some(1000));
}

#[test]
fn time_without_the_database_is_no_absence() {
    let mut cluster = Cluster::start();
    let database = cluster.database();
    let (_servers, [mut ann, bob]) = played(&database);
    drop(bob);
    ann.state_where(is_alone);
    cluster.pg_ctl("stop --mode=immediate");
    assert!(!is_alone(&ann.state_where(|it| it.paused)));
    sleep(WAIT);
    cluster.pg_ctl("start");
    assert!(ann.state_where(is_alone).claim_in_ms > Some(1000));
}

#[test]
fn a_reaction_reaches_the_other_server_and_is_no_part_of_the_stored_room() {
    let database = Database::new();
    let (servers, [mut ann, mut bob]) = played(&database);
    let stored = database.stored("room");
    ann.send(&react("well-played"));
    let said = |state: &State| state.players[0].as_ref()?.reacted.map(|it| it.reaction);
    bob.state_where(|it| said(it) == Some(Reaction::WellPlayed));
    assert_eq!(database.stored("room"), stored);
    let mut other_tab = servers[1].visit("ann");
    other_tab.state();
    assert_eq!(other_tab.send(&react("oops")).refusal(), Refusal::TooFast);
}

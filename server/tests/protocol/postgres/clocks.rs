//! One clock, however many servers watch it.

use std::thread::sleep;
use std::time::Duration;

use gomoku::rules::Stone;
use serde_json::json;

use super::{opened, table};
use crate::support::{Database, act, eventually, left_ms, moves};

#[test]
fn time_is_called_once_though_both_servers_try() {
    let database = Database::new();
    let servers = database.servers();
    database.sql(
        "CREATE TABLE calls ();
         CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql
             AS 'BEGIN INSERT INTO calls DEFAULT VALUES; RETURN NULL; END';
         CREATE TRIGGER called AFTER UPDATE ON gomoku.rooms
             FOR EACH ROW WHEN (NEW.room LIKE '%timeout%') EXECUTE FUNCTION note()",
    );
    let [mut ann, mut bob] = table(&servers, Some("1+0"));
    // With a tab on each server, neither leaves the call to the other.
    let _other_tab = servers[0].visit("bob");
    eventually(|| database.connections_of("bob") == 2);
    ann.play(0, "h8");
    let lock = database.lock_rooms();
    // On a busy computer the second may have passed before the lock was taken.
    eventually(|| database.waiting() == 2 || database.stored("room")["revision"] == 2);
    drop(lock);

    for client in [&mut ann, &mut bob] {
        let end = client.state_where(|it| it.revision > 1);
        assert_eq!(moves(&end), ["h8", "timeout-white"]);
        assert_eq!((end.revision, left_ms(&end)), (2, [1000, 0]));
    }
    assert_eq!(database.sql("SELECT count(*) FROM calls"), ["1"]);
}

#[test]
fn the_time_of_a_player_who_has_left_is_called_though_their_server_has_gone_since() {
    let database = Database::new();
    let servers = database.servers();
    let [mut ann, bob] = opened(&servers, "2+0");
    drop(bob);
    ann.state_where(|it| !it.players[1].as_ref().unwrap().connected);
    let [_first, second] = servers;
    second.kill();
    assert_eq!(moves(&ann.state_where(|it| it.revision == 2)), ["h8", "timeout-white"]);
}

#[test]
fn clocks_go_by_the_database_s_time_and_a_step_in_it_is_charged_to_nobody() {
    const YEAR_MS: u64 = 365 * 24 * 60 * 60 * 1000;
    let database = Database::new();
    let servers = database.servers();
    let [mut ann, mut bob] = opened(&servers, "600+0");
    database.sql(&format!(
        "CREATE OR REPLACE FUNCTION gomoku.now_ms() RETURNS bigint LANGUAGE sql
         AS 'SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint + {YEAR_MS}'"
    ));
    for client in [&mut ann, &mut bob] {
        client.state_where(|it| it.paused);
    }
    let resumed = bob.state_where(|it| it.running.is_some());
    assert!(resumed.revision == 1 && left_ms(&resumed)[1] > 500_000, "{resumed:?}");

    eventually(|| !database.stored("live")["room"]["running_since"].is_null());
    let since = database.stored("live")["room"]["running_since"].as_u64().unwrap();
    let now: u64 = database.sql("SELECT gomoku.now_ms()")[0].parse().unwrap();
    assert!(now.abs_diff(since) < YEAR_MS / 2);
}

#[test]
fn a_slow_write_is_charged_to_nobody_on_either_server() {
    let database = Database::new();
    let servers = database.servers();
    let [mut ann, mut bob] = table(&servers, Some("1+0"));
    let lock = database.lock_rooms();
    ann.send(&act(0, "h8"));
    sleep(Duration::from_millis(1200));
    drop(lock);
    let state = bob.state_where(|it| it.revision > 1 || (it.revision == 1 && left_ms(it)[1] > 0));
    assert_eq!((moves(&state), state.running), (vec!["h8".into()], Some(Stone::White)));
}

#[test]
fn a_server_that_is_stopped_hands_over_the_time_used() {
    let database = Database::new();
    let servers = database.servers();
    let [mut ann, mut bob] = opened(&servers, "600+0");
    let mut seen = 0;
    eventually(|| {
        seen = left_ms(&servers[1].visit("bob").state())[1];
        seen < 600_000
    });
    let [first, second] = servers;
    second.signal("TERM");
    assert_eq!(bob.final_close_code(), 1012);
    assert!(second.wait().success());

    let waiting = ann.state_where(|it| it.running.is_none());
    assert!(left_ms(&waiting)[1] <= seen);
    assert_eq!(database.stored("room")["left_ms"], json!(left_ms(&waiting)));
    assert_eq!(first.visit("bob").state().running, Some(Stone::White));
}

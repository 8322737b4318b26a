//! A server, the database or the line between them fails.

use std::io::{Read, Write};
use std::net::Shutdown;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{sleep, spawn};
use std::time::Duration;

use gomoku::room::{Refusal, Reply};
use gomoku::rules::Stone;
use serde_json::json;

use super::{opened, table};
use crate::support::{Cluster, Database, Folder, ROOM, act, connected, eventually, left_ms, moves};

#[test]
fn a_player_whose_server_is_killed_loses_no_move_and_no_time() {
    for killed in [0, 1] {
        let database = Database::new();
        let servers = database.servers();
        let mut players = Vec::from(opened(&servers, "600+0"));
        let mut game = vec!["h8"];
        // It is the turn of the one who is cut off.
        if killed == 0 {
            players[1].play(1, "i9");
            game.push("i9");
        }
        let mut servers = Vec::from(servers);
        servers.remove(killed).kill();

        let stayed = &mut players[1 - killed];
        let alone =
            stayed.state_where(|it| !connected(it)[killed] && it.revision as usize == game.len());
        assert_eq!(moves(&alone), game);
        assert_eq!((alone.running, left_ms(&alone)[killed]), (None, 600_000));
        let mut back = servers[0].visit(["ann", "bob"][killed]);
        assert_eq!(back.state().running, Some(Stone::BOTH[killed]));
        back.play(alone.revision, "a1");
        assert_eq!(
            stayed.state_where(|it| it.revision > alone.revision).actions.len(),
            game.len() + 1
        );
    }
}

#[test]
fn a_server_that_freezes_is_given_up_and_catches_up_when_it_thaws() {
    let database = Database::new();
    let servers = database.servers();
    let [mut ann, mut bob] = opened(&servers, "600+0");
    servers[1].signal("STOP");
    let alone = ann.state_where(|it| connected(it) == [true, false]);
    assert_eq!((alone.running, left_ms(&alone)), (None, [600_000; 2]));
    ann.send(&json!({ "type": "resign", "round": 1 })).state_where(|it| it.revision == 2);

    servers[1].signal("CONT");
    assert_eq!(moves(&bob.state_where(|it| it.revision == 2)), ["h8", "resign-black"]);
    ann.state_where(|it| connected(it) == [true; 2]);
}

#[test]
fn while_the_database_is_away_players_are_told_and_no_time_passes() {
    let mut cluster = Cluster::start();
    let database = cluster.database();
    let servers = database.servers();
    let [mut ann, mut bob] = opened(&servers, "3+0");
    cluster.pg_ctl("stop --mode=immediate");
    let [_, stopped] = [&mut ann, &mut bob].map(|it| it.state_where(|it| it.paused));
    assert_eq!(stopped.running, None);
    assert_eq!(bob.send(&act(1, "i9")).refusal(), Refusal::NotStored);
    assert_eq!(servers[0].visit("cat").last_refusal(), Refusal::NotStored);
    assert_eq!(servers.each_ref().map(|it| it.get("/healthz").0), [503; 2]);
    sleep(Duration::from_millis(left_ms(&stopped)[1]));

    cluster.pg_ctl("start");
    assert_eq!(moves(&bob.state_where(|it| it.running.is_some())), ["h8"]);
    bob.play(1, "i9");
    let seen = ann.state_where(|it| it.revision > 1 && connected(it) == [true; 2]);
    assert_eq!((moves(&seen), seen.paused), (vec!["h8".into(), "i9".into()], false));
    eventually(|| servers.iter().all(|it| it.get("/healthz").0 == 200));
}

#[test]
fn a_write_that_the_database_refuses_does_not_count_and_logs_no_invitation() {
    let database = Database::new();
    let servers = database.servers();
    let [mut ann, mut bob] = table(&servers, None);
    database.sql("ALTER TABLE gomoku.rooms ADD CONSTRAINT no_h8 CHECK (room NOT LIKE '%\"h8\"%')");
    ann.send(&act(0, "h8"));
    eventually(|| ann.reply() == Reply::from(Refusal::NotStored));
    eventually(|| servers[0].folder.log().contains("the database is back"));
    ann.play(0, "a1");
    assert_eq!(moves(&bob.state_where(|it| it.revision == 1)), ["a1"]);
    let log = servers[0].folder.log();
    assert!(log.contains("no_h8") && !log.contains(ROOM), "{log}");
}

fn pipe(mut from: UnixStream, mut to: UnixStream, passes: impl Fn(&[u8]) -> bool + Send + 'static) {
    spawn(move || {
        let mut bytes = [0; 8192];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            if !passes(&bytes[..count]) || to.write_all(&bytes[..count]).is_err() {
                break;
            }
        }
        to.shutdown(Shutdown::Both).ok();
    });
}

/// Passes on all between a socket in `from` and the database's, but cuts the line in place of the
/// answer to a statement that holds `word`.
fn lose_answer_to(word: &'static [u8], from: &Path, to: &Path) {
    const SOCKET: &str = ".s.PGSQL.5432";
    let (listener, to) = (UnixListener::bind(from.join(SOCKET)).unwrap(), to.join(SOCKET));
    spawn(move || {
        for (index, server) in listener.incoming().map(Result::unwrap).enumerate() {
            let database = UnixStream::connect(&to).unwrap();
            let is_said = Arc::new(AtomicBool::new(false));
            let say = Arc::clone(&is_said);
            let listen = move |bytes: &[u8]| {
                let holds_word = index == 0 && bytes.windows(word.len()).any(|it| it == word);
                say.fetch_or(holds_word, Ordering::SeqCst);
                true
            };
            pipe(server.try_clone().unwrap(), database.try_clone().unwrap(), listen);
            pipe(database, server, move |_| !is_said.load(Ordering::SeqCst));
        }
    });
}

#[test]
fn a_move_that_may_have_been_stored_is_not_refused() {
    let (database, folder) = (Database::new(), Folder::new());
    lose_answer_to(b"\"h8\"", &folder.path(""), &database.sockets);
    let servers =
        [folder.start(&[&database.option_through(&folder.path(""))]), database.server(&[])];
    let [mut ann, mut bob] = table(&servers, None);
    assert_eq!(ann.send(&act(0, "h8")).close_code_after_states(), 1013);
    assert_eq!(moves(&bob.state_where(|it| it.revision == 1)), ["h8"]);

    // Until it knows, the server shows no state.
    eventually(|| match servers[0].visit("ann").reply() {
        Reply::State(state) => {
            assert_eq!(moves(&state), ["h8"]);
            true
        }
        other => {
            assert_eq!(other, Refusal::NotStored.into());
            false
        }
    });
}

//! Reaching the database, and what is found there.

use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::process::Command;
use std::{env, fs, thread};

use gomoku::rules::Stone;
use serde_json::json;

use crate::support::{Cluster, Database, Folder, ROOM, command, create, left_ms, moves};

const VERSION_1: &str = include_str!("../../fixtures/postgres-v1.sql");

#[test]
fn a_version_1_database_opens_after_years_with_every_server_gone() {
    let database = Database::new();
    database.sql(VERSION_1);
    let server = database.server(&[]);
    let state = server.visit("cat").state();
    assert_eq!(moves(&state), ["h8", "i9", "g7"]);
    assert_eq!((state.running, left_ms(&state), state.spectators), (None, [298_500, 291_250], 1));
    assert_eq!(server.visit("ann").play(13, "f6").you, Some(Stone::White));
    assert!(!server.folder.path("gomoku-data").exists());
}

#[test]
fn servers_may_start_together_on_an_empty_database() {
    let database = Database::new();
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert_eq!(database.server(&[]).get("/healthz").0, 200));
        }
    });
}

#[test]
fn a_server_that_cannot_use_the_database_says_why_and_keeps_the_password_to_itself() {
    let (newer, latin) = (Database::new(), Database::with_options("ENCODING 'LATIN1'"));
    newer.sql(&format!("{VERSION_1} UPDATE gomoku.about SET schema_version = 2"));
    let nowhere = Folder::new();
    let with_password = |option: String| option.replace("postgres@", "postgres:hunter2@");
    for (option, why) in [
        (newer.option(), "a newer gomoku-server wrote it"),
        (latin.option(), "need UTF8"),
        (newer.option_through(&nowhere.path("")), "error connecting"),
        (newer.option().replace("/test", "/missing"), "does not exist"),
        (newer.option() + "&colour=black", "unknown option `colour`"),
        (newer.option().replace("postgres://", "mysql://"), "expected a URL such as"),
    ] {
        let said = Folder::new().fail_to_start(&["--listen=0", &with_password(option)]);
        assert!(said.contains(why) && !said.contains("hunter2"), "{said}");
    }
    assert_eq!(newer.sql("SELECT id FROM gomoku.servers"), ["7"]);
    let said = Folder::new().fail_to_start(&[&newer.option(), "--data=rooms"]);
    assert!(said.contains("cannot be used with"), "{said}");
}

#[test]
fn over_tls_the_certificate_is_checked() {
    let mut cluster = Cluster::start();
    let (data, trusted) = (cluster.folder.join("data"), cluster.folder.join("data/server.crt"));
    let request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -days 1 \
        -subj /CN=database -addext subjectAltName=IP:127.0.0.1 \
        -addext basicConstraints=critical,CA:FALSE -keyout server.key -out server.crt";
    let mut openssl = Command::new(env::var_os("OPENSSL").unwrap_or("openssl".into()));
    let made = openssl.args(request.split(' ')).current_dir(&data).output().unwrap();
    assert!(made.status.success(), "{made:?}");
    chown(data.join("server.key"), Some(fs::metadata(&data).unwrap().uid()), None).unwrap();

    // As the manual has it: a user who owns the database, and no more.
    let admin = cluster.database();
    admin.sql("CREATE USER gomoku PASSWORD 'hunter2'");
    admin.sql("CREATE DATABASE gomoku OWNER gomoku");
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let settings = format!("listen_addresses = '127.0.0.1'\nport = {port}\nssl = on\n");
    fs::write(data.join("postgresql.auto.conf"), settings).unwrap();
    cluster.pg_ctl("restart");

    let option = format!("--database=postgres://gomoku@127.0.0.1:{port}/gomoku?sslmode=require");
    let said = Folder::new().fail_to_start(&["--listen=0", &option]);
    assert!(said.contains("invalid peer certificate"), "{said}");
    let mut trusting = command();
    trusting.env("SSL_CERT_FILE", trusted).env("PGPASSWORD", "hunter2");
    let server = Folder::new().start_by(trusting, &[&option]);
    assert_eq!(server.greet(ROOM, &create("ann", &json!({}))).state().you, Some(Stone::Black));
}

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::runtime::{Builder, Runtime};
use tokio_postgres::{Client, NoTls, SimpleQueryMessage};

use super::{Folder, ROOM, Server, token};

/// The database that a cluster starts with.
const FIRST: &str = "postgres";

/// A real PostgreSQL, which lasts no longer than this or the tests' process.
pub struct Cluster {
    script: Child,
    answers: Lines<BufReader<ChildStdout>>,
    pub folder: PathBuf,
}

impl Cluster {
    pub fn start() -> Self {
        let mut script = Command::new("sh")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/postgres.sh"))
            .args(["fsync = off", "shared_buffers = 16MB", "autovacuum = off"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut answers = BufReader::new(script.stdout.take().unwrap()).lines();
        let folder = answers.next().expect("PostgreSQL did not start").unwrap().into();
        Self { script, answers, folder }
    }

    pub fn pg_ctl(&mut self, command: &str) {
        writeln!(self.script.stdin.as_ref().unwrap(), "{command}").unwrap();
        assert_eq!(self.answers.next().unwrap().unwrap(), "done");
    }

    pub fn database(&self) -> Database {
        Database { sockets: self.folder.clone(), name: FIRST.into() }
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.script.wait().ok();
    }
}

pub struct Database {
    pub sockets: PathBuf,
    name: String,
}

impl Database {
    /// An empty one, in the cluster that most tests share.
    pub fn new() -> Self {
        Self::with_options("")
    }

    pub fn with_options(options: &str) -> Self {
        static CLUSTER: LazyLock<Cluster> = LazyLock::new(Cluster::start);
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name = format!("test{}", MADE.fetch_add(1, Ordering::Relaxed));
        CLUSTER.database().sql(&format!("CREATE DATABASE {name} TEMPLATE template0 {options}"));
        Self { name, sockets: CLUSTER.folder.clone() }
    }

    pub fn option(&self) -> String {
        self.option_through(&self.sockets)
    }

    /// For a server that finds the database's socket in another folder.
    pub fn option_through(&self, sockets: &Path) -> String {
        format!("--database=postgres://postgres@/{}?host={}", self.name, sockets.display())
    }

    pub fn server(&self, args: &[&str]) -> Server {
        Folder::new().start(&[&[self.option().as_str()], args].concat())
    }

    pub fn servers(&self) -> [Server; 2] {
        [self.server(&[]), self.server(&[])]
    }

    pub fn connect(&self) -> Connection {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let mut config = tokio_postgres::Config::new();
        config.user("postgres").dbname(&self.name).host_path(&self.sockets);
        let (client, connection) = runtime.block_on(config.connect(NoTls)).unwrap();
        runtime.spawn(connection);
        Connection { client, runtime }
    }

    pub fn sql(&self, statements: &str) -> Vec<String> {
        self.connect().sql(statements)
    }

    /// A column of [`ROOM`]'s row.
    pub fn stored(&self, column: &str) -> Value {
        let found = self.sql(&format!("SELECT {column} FROM gomoku.rooms WHERE id = '{ROOM}'"));
        serde_json::from_str(&found[0]).unwrap()
    }

    /// On all servers together, as far as they have told each other.
    pub fn connections_of(&self, name: &str) -> usize {
        let key = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(token(name)));
        self.stored("live").to_string().matches(&key).count()
    }

    /// Holds up every write to a room for as long as the result lasts.
    pub fn lock_rooms(&self) -> Connection {
        let connection = self.connect();
        connection.sql("BEGIN; SELECT 1 FROM gomoku.rooms FOR UPDATE");
        connection
    }

    /// How many servers are held up.
    pub fn waiting(&self) -> usize {
        let waits = "SELECT 1 FROM pg_stat_activity
            WHERE datname = current_database() AND wait_event IN ('transactionid', 'tuple')";
        self.sql(waits).len()
    }
}

/// Hundreds of files are far quicker to delete before they have reached the disk.
impl Drop for Database {
    fn drop(&mut self) {
        if self.name != FIRST && !std::thread::panicking() {
            let first = Self { sockets: self.sockets.clone(), name: FIRST.into() };
            first.sql(&format!("DROP DATABASE {} WITH (FORCE)", self.name));
        }
    }
}

pub struct Connection {
    client: Client,
    runtime: Runtime,
}

impl Connection {
    /// The first column of each row.
    pub fn sql(&self, statements: &str) -> Vec<String> {
        let messages = self.runtime.block_on(self.client.simple_query(statements)).unwrap();
        let first = |message| match message {
            SimpleQueryMessage::Row(row) => Some(row.get(0).unwrap_or_default().to_owned()),
            _ => None,
        };
        messages.into_iter().filter_map(first).collect()
    }
}

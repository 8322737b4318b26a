use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::rc::Rc;

use rusqlite::{Connection, OptionalExtension};
use serde_json::Value;
use tempfile::TempDir;

use super::{Client, ROOM, create, eventually, hello};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gomoku-server");

pub fn command() -> Command {
    Command::new(PROGRAM)
}

/// A place for a server's data and its log, which outlives the server.
#[derive(Clone)]
pub struct Folder(Rc<TempDir>);

impl Folder {
    pub fn new() -> Self {
        Self(Rc::new(tempfile::tempdir().unwrap()))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn database(&self) -> Connection {
        Connection::open(self.path("rooms.sqlite")).unwrap()
    }

    pub fn sql(&self, statements: &str) {
        self.database().execute_batch(statements).unwrap();
    }

    pub fn stored(&self, room: &str) -> Option<Value> {
        let select = "SELECT room FROM rooms WHERE id = ?1";
        let json = self.database().query_row(select, [room], |row| row.get::<_, String>(0));
        json.optional().unwrap().map(|it| serde_json::from_str(&it).unwrap())
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    pub fn start(&self, args: &[&str]) -> Server {
        self.start_by(command(), args)
    }

    /// Starts a server that may hold only so many files open.
    #[cfg(unix)]
    pub fn start_with_files(&self, files: u32) -> Server {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!(r#"ulimit -n {files} && exec "$0" "$@""#), PROGRAM]);
        self.start_by(shell, &[])
    }

    pub fn start_by(&self, command: Command, args: &[&str]) -> Server {
        let mut process = self.spawn(command, &[&["--listen=0"], args].concat());
        let mut line = String::new();
        BufReader::new(process.0.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.split('/').nth(2).and_then(|it| it.parse().ok());
        let address = address.unwrap_or_else(|| panic!("no address in {line:?}: {}", self.log()));
        Server { process, address, folder: self.clone() }
    }

    /// What a server that must not start says.
    pub fn fail_to_start(&self, args: &[&str]) -> String {
        assert!(!self.spawn(command(), args).wait().success());
        self.log()
    }

    fn spawn(&self, mut command: Command, args: &[&str]) -> Process {
        let log = File::options().create(true).append(true).open(self.path("log")).unwrap();
        if !args.iter().any(|it| it.starts_with("--database")) {
            command.arg("--data=.");
        }
        command.current_dir(self.0.path()).args(args);
        Process(command.stdout(Stdio::piped()).stderr(log).spawn().unwrap())
    }
}

struct Process(Child);

impl Process {
    fn wait(&mut self) -> ExitStatus {
        eventually(|| self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub struct Server {
    process: Process,
    pub address: SocketAddr,
    pub folder: Folder,
}

impl Server {
    pub fn start(args: &[&str]) -> Self {
        Folder::new().start(args)
    }

    /// `kill -9`.
    pub fn kill(self) -> Folder {
        self.folder
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let id = self.process.0.id();
        let kill = Command::new("sh").arg("-c").arg(format!("kill -s {name} {id}")).status();
        assert!(kill.unwrap().success());
    }

    #[cfg(unix)]
    pub fn wait(mut self) -> ExitStatus {
        self.process.wait()
    }

    /// The status and the body.
    pub fn get(&self, path: &str) -> (u16, String) {
        let request = ureq::get(format!("http://{}{path}", self.address)).config();
        let mut response = request.proxy(None).http_status_as_error(false).build().call().unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    pub fn connect(&self, room: &str) -> Client {
        Client::connect(self.address, room, &[]).unwrap()
    }

    pub fn greet(&self, room: &str, hello: &Value) -> Client {
        self.connect(room).saying(hello)
    }

    /// A visitor to [`ROOM`], whose first state is still to be read.
    pub fn visit(&self, name: &str) -> Client {
        self.greet(ROOM, &hello(name))
    }

    /// Ann as Black and Bob as White in [`ROOM`], with nothing left to read.
    pub fn table(&self, terms: &Value) -> [Client; 2] {
        let mut ann = self.greet(ROOM, &create("ann", terms));
        ann.state();
        let mut bob = self.visit("bob");
        bob.state();
        ann.state();
        [ann, bob]
    }
}

//! The server under test. Its memory and processor time are read from Linux's /proc.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use gomoku::game::Action;
use serde::Deserialize;
use tempfile::TempDir;

/// The unit of the times in /proc.
const TICK: Duration = Duration::from_millis(10);

pub struct Server {
    process: Child,
    data: TempDir,
    pub address: SocketAddr,
}

impl Server {
    /// Starts the `gomoku-server` that was built along with this program.
    pub fn start(under: &Path, connections: u32) -> Result<Self> {
        let program = env::current_exe()?.with_file_name("../gomoku-server");
        let data = tempfile::tempdir_in(under)?;
        let mut process = Command::new(&program)
            .args(["--listen=0", "--log=warn", &format!("--max-connections={connections}")])
            .arg("--data")
            .arg(data.path())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}", program.display()))?;
        let mut line = String::new();
        BufReader::new(process.stdout.take().context("no stdout")?).read_line(&mut line)?;
        let address = line.split('/').nth(2).context("the server did not start")?.parse()?;
        Ok(Self { process, data, address })
    }

    /// The most that has been resident, in bytes.
    pub fn peak_memory(&self) -> Result<u64> {
        let status = self.proc("status")?;
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        Ok(words.nth(1).context("no VmHWM")?.parse::<u64>()? * 1024)
    }

    /// In user code and in the kernel.
    pub fn cpu_time(&self) -> Result<Duration> {
        let stat = self.proc("stat")?;
        stat.split(' ').skip(13).take(2).map(|ticks| Ok(TICK * ticks.parse()?)).sum()
    }

    /// Kills the server without warning, and returns each stored room's moves.
    pub fn kill_and_read(&mut self) -> Result<HashMap<String, Vec<Action>>> {
        #[derive(Deserialize)]
        struct Stored {
            actions: Vec<Action>,
        }

        self.process.kill()?;
        self.process.wait()?;
        let database = rusqlite::Connection::open(self.data.path().join("rooms.sqlite"))?;
        let mut select = database.prepare("SELECT id, room FROM rooms")?;
        let rooms = select.query_and_then([], |row| {
            let Stored { actions } = serde_json::from_str(row.get_ref(1)?.as_str()?)?;
            Ok((row.get(0)?, actions))
        })?;
        rooms.collect()
    }

    fn proc(&self, file: &str) -> Result<String> {
        fs::read_to_string(format!("/proc/{}/{file}", self.process.id()))
            .context("this benchmark needs Linux")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

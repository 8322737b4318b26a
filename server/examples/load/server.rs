//! The server under test. Its memory and processor time are read from Linux's /proc.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};

/// The unit of the times in /proc.
const TICK: Duration = Duration::from_millis(10);

/// Dropping it is `kill -9`.
pub struct Server {
    process: Child,
    pub address: SocketAddr,
}

impl Server {
    /// Starts the `gomoku-server` that was built along with this program.
    pub fn start(store: &OsStr, connections: u32) -> Result<Self> {
        let program = env::current_exe()?.with_file_name("../gomoku-server");
        let mut process = Command::new(&program)
            .args(["--listen=0", "--log=warn", &format!("--max-connections={connections}")])
            .arg(store)
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}", program.display()))?;
        let address = first_line(&mut process)?;
        let address = address.split('/').nth(2).context("the server did not start")?.parse()?;
        Ok(Self { process, address })
    }

    /// The most that has been resident, in bytes.
    pub fn peak_memory(&self) -> Result<u64> {
        let status = proc(self.process.id(), "status")?;
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        Ok(words.nth(1).context("no VmHWM")?.parse::<u64>()? * 1024)
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

pub fn first_line(process: &mut Child) -> Result<String> {
    let mut line = String::new();
    BufReader::new(process.stdout.take().context("no stdout")?).read_line(&mut line)?;
    Ok(line.trim_end().to_owned())
}

/// Of these processes together, in user code and in the kernel.
pub fn cpu_time(processes: &[u32]) -> Result<Duration> {
    let of = |&id: &u32| -> Result<Duration> {
        let stat = proc(id, "stat")?;
        stat.split(' ').skip(13).take(2).map(|ticks| Ok(TICK * ticks.parse()?)).sum()
    };
    processes.iter().map(of).sum()
}

fn proc(process: u32, file: &str) -> Result<String> {
    fs::read_to_string(format!("/proc/{process}/{file}")).context("this benchmark needs Linux")
}

//! The command line.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, value_parser};
use tracing::level_filters::LevelFilter;

use crate::address;
use crate::origin::Origin;

/// Serves Gomoku, with rooms in which friends play by link.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Options {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Address and port, or a port alone. 0.0.0.0:8080 lets your home network in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = address::parse)]
    pub listen: SocketAddr,
    /// The folder that rooms are kept in
    #[arg(long, value_name = "DIR", default_value = "gomoku-data")]
    pub data: PathBuf,
    /// Keep rooms in PostgreSQL instead, where any number of servers can share them
    #[arg(long, value_name = "URL", conflicts_with_all = ["data", "no_fsync"])]
    pub database: Option<String>,
    /// Answer GET /metrics, in Prometheus's format
    #[arg(long)]
    pub metrics: bool,
    /// Believe X-Forwarded-For from any address, not only from a proxy on this computer
    #[arg(long)]
    pub behind_proxy: bool,
    /// Also let pages from this origin connect, as in `https://example.org`. May be repeated
    #[arg(long, value_name = "URL")]
    pub allow_origin: Vec<Origin>,
    /// Do not wait for the disk. A power cut, but not a crash, may then lose the latest moves
    #[arg(long)]
    pub no_fsync: bool,
    /// How much to log: off, error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    pub log: LevelFilter,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Subcommand)]
pub enum Command {
    /// Copy the rooms of stopped servers' data folders into PostgreSQL
    Import(Import),
}

#[derive(Args)]
pub struct Import {
    /// Data folders. They keep their rooms
    #[arg(value_name = "DIR", required = true)]
    pub folders: Vec<PathBuf>,
    /// The database to copy them into
    #[arg(long, value_name = "URL")]
    pub database: String,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Bytes in a message
    #[arg(long = "max-message-bytes", value_name = "N", default_value_t = 4096)]
    pub message_bytes: usize,
    /// Messages a second on one connection; twice as many may come at once
    #[arg(long = "max-rate", value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    pub rate: u32,
    /// Rooms stored
    #[arg(long = "max-rooms", value_name = "N", default_value_t = 100_000)]
    pub rooms: usize,
    /// Rooms made from one address in a day
    #[arg(long = "max-rooms-per-address", value_name = "N", default_value_t = 100)]
    pub rooms_per_address: usize,
    /// Connections to rooms
    #[arg(long = "max-connections", value_name = "N", default_value_t = 10_000)]
    pub connections: usize,
    /// Connections from one address
    #[arg(long = "max-connections-per-address", value_name = "N", default_value_t = 100)]
    pub connections_per_address: usize,
    /// Connections that one player has to a room
    #[arg(long = "max-connections-per-seat", value_name = "N", default_value_t = 8)]
    pub connections_per_seat: usize,
    /// Spectators in a room
    #[arg(long = "max-spectators", value_name = "N", default_value_t = 50)]
    pub spectators: usize,
    /// How long a new connection has to say hello
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = duration)]
    pub hello_timeout: Duration,
    /// How long a connection may leave pings unanswered
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = duration)]
    pub silence_timeout: Duration,
    /// How long a player waits for an opponent who has gone, before they may end the game
    #[arg(long, value_name = "TIME", default_value = "5min", value_parser = duration)]
    pub claim_after: Duration,
    /// How long a room is kept after its last visit
    #[arg(long, value_name = "TIME", default_value = "7days", value_parser = duration)]
    pub expire_after: Duration,
}

/// Timers can neither tick every 0 ms nor count to the end of time.
fn duration(text: &str) -> anyhow::Result<Duration> {
    let allowed = Duration::from_millis(10)..=Duration::from_secs(100 * 366 * 24 * 60 * 60);
    let duration = humantime::parse_duration(text)?;
    anyhow::ensure!(allowed.contains(&duration), "expected between 10ms and 100years");
    Ok(duration)
}

//! Plays many games at once against servers of its own on loopback, kills them, and checks that
//! every acknowledged move is in the database. docs/hosting.md has the commands and the figures.

mod game;
mod server;
mod store;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Parser, value_parser};
use futures_util::{FutureExt, StreamExt, TryStreamExt, stream};
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout};

use game::{Played, Table};
use server::{Server, cpu_time};
use store::Store;

const TARGET_P99: Duration = Duration::from_millis(50);
const TARGET_MB: f64 = 300.0;
/// What a server keeps for other things than players.
const SPARE_FILES: u64 = 1088;
/// How many games are being set up at a time.
const ARRIVALS: usize = 100;
/// The most that setting up may take, and that play may overrun.
const GRACE: Duration = Duration::from_secs(120);

/// Measures the time from a move to its arrival at the opponent, under load.
#[derive(Parser)]
struct Options {
    /// Simultaneous games
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Time between moves in each game
    #[arg(long, default_value = "2s", value_parser = humantime::parse_duration)]
    every: Duration,
    /// Moves in each game
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..=200))]
    moves: u32,
    /// The players of every Nth game connect only for each move, as phones that sleep do
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    asleep: Option<u32>,
    /// Use PostgreSQL and so many servers, not SQLite and one
    #[arg(long, value_name = "SERVERS", value_parser = value_parser!(u32).range(1..))]
    postgres: Option<u32>,
    /// Put the database in here. It should be on a real disk, as /tmp may not be
    #[arg(long, default_value = "/var/tmp")]
    under: PathBuf,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let Options { games, every, moves, asleep, postgres, under } = Options::parse();
    let sleeps = |number: u32| asleep.is_some_and(|nth| number % nth == nth - 1);
    let awake = games - asleep.map_or(0, |nth| games / nth);
    let (files, needed) =
        (rlimit::increase_nofile_limit(u64::MAX)?, u64::from(2 * awake) + SPARE_FILES);
    ensure!(files >= needed, "{games} games need {needed} open files, and the limit is {files}");
    let store = if postgres.is_some() { Store::postgres(&under) } else { Store::sqlite(&under) }?;
    let servers = (0..postgres.unwrap_or(1)).map(|_| Server::start(&store.option(), 2 * games));
    let servers = servers.collect::<Result<Vec<_>>>()?;
    let addresses: Vec<_> = servers.iter().map(|it| it.address).collect();
    let processes = [servers.iter().map(Server::id).collect(), store.processes().await?];
    let cpu = || anyhow::Ok([cpu_time(&processes[0])?, cpu_time(&processes[1])?]);

    let (whistle, whistled) = oneshot::channel();
    let whistled = whistled.shared();
    let arrivals = stream::iter(0..games).map(async |number| {
        let mut table = Table::set(&addresses, number, sleeps(number)).await?;
        let whistled = whistled.clone();
        anyhow::Ok(tokio::spawn(async move {
            let start: Instant = table.wait_for(whistled).await??;
            table.play(start + every * number / games, every, moves).await
        }))
    });
    let plays: Vec<_> = timeout(GRACE, arrivals.buffered(ARRIVALS).try_collect())
        .await
        .context("setting up took too long")??;

    // A moment for every game to wake, and go back to sleep until its first move.
    let (start, cpu_before) = (Instant::now() + Duration::from_secs(1), cpu()?);
    whistle.send(start).ok();
    let played = timeout(every * moves + GRACE, futures_util::future::try_join_all(plays))
        .await
        .context("play took too long")??;
    let played: Vec<Played> = played.into_iter().collect::<Result<_>>()?;
    let (seconds, cpu_after) = (start.elapsed().as_secs_f64(), cpu()?);
    let busy =
        |at: usize| 100.0 * cpu_after[at].saturating_sub(cpu_before[at]).as_secs_f64() / seconds;

    let megabytes = servers.iter().map(Server::peak_memory).sum::<Result<u64>>()? as f64 / 1e6;
    drop(servers);
    let stored = store.read().await?;
    let lost: usize = played.iter().map(|game| game.missing_from(&stored)).sum();
    let mut delays: Vec<_> = played.iter().flat_map(|game| &game.delays).copied().collect();
    delays.sort_unstable();
    let percentile = |percent: usize| delays[(delays.len() * percent).div_ceil(100) - 1];

    let (count, load) = (delays.len(), std::fs::read_to_string("/proc/loadavg")?);
    let (rate, offered) = (count as f64 / seconds, f64::from(games) / every.as_secs_f64());
    println!("{games} games, {count} moves, {rate:.0} a second of {offered:.0} offered");
    let [median, p99, worst] = [50, 99, 100].map(percentile);
    println!("move to opponent: median {median:.1?}, p99 {p99:.1?}, worst {worst:.1?}");
    println!("servers: {megabytes:.0} MB at most, {:.0}% of a core", busy(0));
    if postgres.is_some() {
        println!("PostgreSQL: {:.0}% of a core", busy(1));
    }
    println!("moves lost: {lost}");
    println!("load average: {}", load.split(' ').next().unwrap_or_default());
    ensure!(lost == 0, "acknowledged moves are missing from the database");
    ensure!(p99 < TARGET_P99, "p99 misses the target of {TARGET_P99:?}");
    ensure!(megabytes < TARGET_MB, "memory misses the target of {TARGET_MB} MB");
    Ok(())
}

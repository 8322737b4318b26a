//! `gomoku-server`: serves the page, and referees and stores online rooms.
//!
//! `http` hands each WebSocket to a task in `socket`, which talks to its room's task in `rooms`,
//! which waits for the database in `store` before it tells anyone of a change.

mod address;
mod digest;
mod http;
mod import;
mod metrics;
mod open_files;
mod options;
mod origin;
mod quota;
mod room_id;
mod rooms;
mod server;
mod shutdown;
mod socket;
mod store;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use tokio::runtime::Runtime;
use tracing::level_filters::LevelFilter;

use crate::options::{Command, Options};
use crate::store::Store;

fn main() -> ExitCode {
    let options = Options::parse();
    start_logging(options.log);
    match run(options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(mut options: Options) -> Result<()> {
    let runtime = Runtime::new().context("cannot start the runtime")?;
    if let Some(Command::Import(import)) = options.command.take() {
        return runtime.block_on(import::run(import));
    }
    if let Some(url) = &options.database {
        let store = runtime.block_on(Store::postgres(url))?;
        return runtime.block_on(server::run(options, store));
    }
    let (store, writer) = Store::sqlite(&options.data, !options.no_fsync)?;
    let served = runtime.block_on(server::run(options, store));
    // The writer ends once the last task has let go of the store.
    drop(runtime);
    writer.finish()?;
    served
}

fn start_logging(level: LevelFilter) {
    let log = tracing_subscriber::fmt().with_max_level(level).with_target(false);
    let log = log.with_writer(io::stderr).log_internal_errors(false);
    if io::stderr().is_terminal() {
        log.init();
    } else {
        log.json().flatten_event(true).with_span_list(false).init();
    }
}

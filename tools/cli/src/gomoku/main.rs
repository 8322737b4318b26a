//! `gomoku`: the engine and the record formats on the command line.

mod analyze;
mod bench;
mod convert;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Five in a row on the command line.
#[derive(Parser)]
#[command(name = "gomoku", version)]
enum Command {
    /// Find the best move in a position
    Analyze(analyze::Options),
    /// Search fixed positions, and print the engine's signature and speed
    Bench,
    /// Print a file of games in another format
    Convert(convert::Options),
}

fn main() -> ExitCode {
    let line = |text: String| (text + "\n").into_bytes();
    let output = match Command::parse() {
        Command::Analyze(options) => analyze::run(&options).map(line),
        Command::Bench => Ok(line(bench::run())),
        Command::Convert(options) => convert::run(&options),
    };
    let mut stdout = io::stdout();
    match output.and_then(|bytes| Ok(stdout.write_all(&bytes).and_then(|()| stdout.flush())?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

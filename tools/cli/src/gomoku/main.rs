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
    let text = match Command::parse() {
        Command::Analyze(options) => analyze::run(&options),
        Command::Bench => Ok(bench::run()),
        Command::Convert(options) => convert::run(&options),
    };
    match text.and_then(|text| Ok(writeln!(io::stdout(), "{text}")?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

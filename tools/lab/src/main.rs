//! `gomoku-lab`: measures engines against each other.

mod brain;
mod entrant;
mod matches;
mod openings;
mod referee;
mod standings;
mod statistics;

use std::process::ExitCode;

use clap::Parser;

/// Measure Gomocup engines.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Play a match between two engines
    Match(matches::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Match(options) => matches::run(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

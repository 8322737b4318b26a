//! `gomoku-lab`: measures engines against each other.

mod brain;
mod entrant;
mod matches;
mod openings;
mod referee;
mod standings;
mod statistics;
mod wins;

use std::process::ExitCode;

use clap::Parser;

/// Measure Gomocup engines.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Play a match between two engines
    Match(matches::Options),
    /// Time the engine on positions with a forced win
    Wins(wins::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Match(options) => matches::run(&options),
        Command::Wins(options) => wins::run(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

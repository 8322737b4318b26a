//! `gomoku-lab`: measures engines against each other, mines puzzles and checks the coach.

mod brain;
mod check_coach;
mod entrant;
mod matches;
mod mine;
mod openings;
mod referee;
mod sparring;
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
    /// Mine puzzles from the engine's own games
    Mine(mine::Options),
    /// Play out every forced win that the coach's reviews claim
    CheckCoach(check_coach::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Match(options) => matches::run(&options),
        Command::Wins(options) => wins::run(&options),
        Command::Mine(options) => mine::run(&options),
        Command::CheckCoach(options) => check_coach::run(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

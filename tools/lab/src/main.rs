//! `gomoku-lab`: measures engines against each other, trains ours, mines puzzles and checks the coach.

mod beginner;
mod book;
mod brain;
mod check_advice;
mod check_coach;
mod crew;
mod entrant;
mod learn;
mod matches;
mod openings;
mod progress;
mod puzzles;
mod referee;
mod sparring;
mod standings;
mod statistics;
mod styles;
mod whole_file;
mod wins;

use std::process::ExitCode;

use clap::Parser;

/// Measure Gomocup engines, and train ours.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Play a match between two engines
    Match(matches::Options),
    /// Time the engine on positions with a forced win
    Wins(wins::Options),
    /// Measure how each level plays
    Styles(styles::Options),
    /// Write the opening book
    Book(book::Options),
    /// Mine puzzles from the engine's own games
    Mine(puzzles::mine::Options),
    /// Estimate how hard each puzzle is
    RatePuzzles(puzzles::difficulty::Options),
    /// Prove every puzzle
    ProvePuzzles(puzzles::proof::Options),
    /// Play out every forced win that the coach's reviews claim
    CheckCoach(check_coach::Options),
    /// Check that the coach's reviews, hints and verdicts agree
    CheckAdvice(check_advice::Options),
    /// Make better weights: self-play, training and a duel, generation after generation
    Learn(learn::generations::Options),
    /// Play games to learn from
    SelfPlay(learn::self_play::Options),
    /// Make weights from games
    Train(learn::train::Options),
    /// Play one file of weights against another
    Duel(learn::duel::Options),
    /// Fit the engine's win chances to the results of its games
    Fit(learn::fit::Options),
    /// Print random openings that the engine finds even
    Openings(learn::even_openings::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Match(options) => matches::run(&options),
        Command::Wins(options) => wins::run(&options),
        Command::Styles(options) => styles::run(&options),
        Command::Book(options) => book::run(&options),
        Command::Mine(options) => puzzles::mine::run(&options),
        Command::RatePuzzles(options) => puzzles::difficulty::run(&options),
        Command::ProvePuzzles(options) => puzzles::proof::run(&options),
        Command::CheckCoach(options) => check_coach::run(&options),
        Command::CheckAdvice(options) => check_advice::run(&options),
        Command::SelfPlay(options) => learn::self_play::run(&options),
        Command::Train(options) => learn::train::run(&options),
        Command::Learn(options) => learn::generations::run(&options),
        Command::Duel(options) => learn::duel::run(&options),
        Command::Fit(options) => learn::fit::run(&options),
        Command::Openings(options) => learn::even_openings::run(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

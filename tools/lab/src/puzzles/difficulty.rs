//! `gomoku-lab rate-puzzles`: estimates how hard each puzzle is, and tests the estimate.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use gomoku::coach::{Puzzle, TABLE_BYTES};
use gomoku::engine::Engine;
use gomoku::engine::training::surprise;
use gomoku::player::Level;

use super::trial::Trial;
use crate::{crew, progress};

/// Levels 1 to this one try each puzzle. The rest solve nearly all.
const LEVELS: usize = 6;
const GROUPS: usize = 5;
/// The rating of the easiest puzzle, and what it adds that every level fails.
const EASIEST: f64 = 400.0;
const RANGE: f64 = 900.0;
/// What the levels cannot show, since they neither tire nor lose their way: a person has to find
/// each move of a line, and among every stone beyond the first few.
const A_MOVE: f64 = 90.0;
const A_STONE: f64 = 12.0;
const FEW_STONES: usize = 8;
/// A newcomer's first puzzles have no more stones than this, and any other costs so much.
const SMALL: (usize, f64) = (12, 80.0);

#[derive(clap::Args)]
pub struct Options {
    /// The puzzles, which are rewritten easiest first
    #[arg(long, value_name = "FILE")]
    file: PathBuf,
    /// Puzzles tried at once
    #[arg(short = 'j', long, default_value = "1", value_name = "N")]
    concurrency: NonZeroUsize,
}

struct Measured {
    /// 1, the logarithm of the moves to see ahead, that of the policy's surprise at the solution,
    /// and the share of the levels that failed in a first round.
    signs: [f64; 4],
    /// Which levels solved it in a second round, with other seeds.
    solved: [bool; LEVELS],
}

pub fn run(options: &Options) -> Result<()> {
    let mut puzzles = super::load(&options.file)?;
    ensure!(puzzles.len() >= 2 * GROUPS, "there are too few puzzles to fit");
    puzzles.sort_by(|a, b| a.id.cmp(&b.id));
    let (numbers, bar): (Vec<_>, _) = ((0..puzzles.len()).collect(), progress::bar(puzzles.len())?);
    let hire = || {
        let (mut engine, puzzles) = (Engine::new(TABLE_BYTES), &puzzles);
        move |number: usize| {
            measure(&mut engine, &puzzles[number], &mut Rng::with_seed(number as u64))
        }
    };
    let mut measured: Vec<_> = crew::share(&numbers, options.concurrency, hire, |results| {
        bar.wrap_iter(results.into_iter()).collect()
    });
    bar.finish_and_clear();
    measured.sort_by_key(|it| it.0);
    let measured: Vec<_> = measured.into_iter().map(|it| it.1).collect();
    // Ids are hashes, so every other puzzle is a fair half.
    let weights = fit(&measured.iter().step_by(2).collect::<Vec<_>>());
    let ratings: Vec<_> =
        puzzles.iter().zip(&measured).map(|(it, measured)| rate(it, measured, weights)).collect();
    let lowest = ratings.iter().copied().fold(f64::INFINITY, f64::min);
    for (puzzle, rating) in puzzles.iter_mut().zip(ratings) {
        puzzle.difficulty = ((EASIEST + rating - lowest) / 10.0).round() as u16 * 10;
    }
    println!("weights of 1, depth, surprise and failures: {weights:.3?}");
    report(puzzles.iter().map(|it| it.difficulty).zip(&measured).skip(1).step_by(2).collect());
    super::save(&options.file, puzzles)
}

fn moves_ahead(puzzle: &Puzzle) -> f64 {
    f64::from(puzzle.plies.div_ceil(2))
}

fn measure(engine: &mut Engine, puzzle: &Puzzle, rng: &mut Rng) -> Measured {
    let mut trial = Trial::new(engine, puzzle);
    let bits: f64 =
        trial.steps().iter().map(|(position, at)| surprise(engine, position, *at)).sum();
    let mut round = || {
        let mut levels = Level::all();
        [(); LEVELS].map(|()| levels.next().is_some_and(|it| trial.is_solved(engine, it, rng)))
    };
    Measured {
        signs: [1.0, moves_ahead(puzzle).ln(), bits.max(0.0).ln_1p(), failures(round())],
        solved: round(),
    }
}

fn failures(solved: [bool; LEVELS]) -> f64 {
    solved.iter().filter(|&&it| !it).count() as f64 / LEVELS as f64
}

fn predict(signs: [f64; 4], weights: [f64; 4]) -> f64 {
    signs.iter().zip(weights).map(|(sign, weight)| sign * weight).sum()
}

/// The weights that predict the second round's failures with the least squared error.
fn fit(measured: &[&Measured]) -> [f64; 4] {
    let mut weights = [0.0; 4];
    for index in (0..4).cycle().take(4000) {
        let error = |it: &Measured| failures(it.solved) - predict(it.signs, weights);
        let pull: f64 = measured.iter().map(|it| it.signs[index] * error(it)).sum();
        weights[index] +=
            pull / measured.iter().map(|it| it.signs[index].powi(2)).sum::<f64>().max(1e-9);
    }
    weights
}

fn rate(puzzle: &Puzzle, measured: &Measured, weights: [f64; 4]) -> f64 {
    let stones = puzzle.position().board.stones().count();
    let crowd = A_STONE * stones.saturating_sub(FEW_STONES) as f64
        + if stones > SMALL.0 { SMALL.1 } else { 0.0 };
    RANGE * predict(measured.signs, weights) + A_MOVE * moves_ahead(puzzle) + crowd
}

/// Each level's success in the second round, on the puzzles that the fit did not see.
fn report(mut unseen: Vec<(u16, &Measured)>) {
    unseen.sort_by_key(|it| it.0);
    println!("difficulty\tpuzzles\tsolved by levels 1 to {LEVELS}");
    for group in unseen.chunks(unseen.len().div_ceil(GROUPS)) {
        let solved =
            |level: usize| 100 * group.iter().filter(|it| it.1.solved[level]).count() / group.len();
        let shares: Vec<_> = (0..LEVELS).map(|level| format!("{}%", solved(level))).collect();
        println!(
            "{} to {}\t{}\t{}",
            group[0].0,
            group[group.len() - 1].0,
            group.len(),
            shares.join("\t")
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_sign_that_tells() {
        let mut rng = Rng::with_seed(1);
        let mut measured = || {
            let solved = [(); LEVELS].map(|()| rng.bool());
            Measured { signs: [1.0, rng.f64(), 2.0 * failures(solved), rng.f64()], solved }
        };
        let all: Vec<_> = (0..50).map(|_| measured()).collect();
        let weights = fit(&all.iter().collect::<Vec<_>>());
        assert_eq!(weights.map(|it| (it * 100.0).round() as i32), [0, 0, 50, 0]);
    }
}

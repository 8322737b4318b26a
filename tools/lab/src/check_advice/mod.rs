//! `gomoku-lab check-advice`: does the coach agree with itself, and with the board?

mod audit;
mod board;

use anyhow::{Result, ensure};
use fastrand::Rng;
use gomoku::coach::puzzles;
use gomoku::rules::Rule;

use crate::{beginner, progress};
use audit::{Audit, Claim};

#[derive(clap::Args)]
pub struct Options {
    /// How many lost games to review
    #[arg(long, default_value_t = 300, value_name = "N")]
    games: usize,
    /// How many of the puzzles to solve by hints
    #[arg(long, default_value_t = 300, value_name = "N")]
    puzzles: usize,
    /// The same seed and engine give the same games and figures
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let audit = audit(options)?;
    for claim in Claim::ALL {
        let (checked, failed) = audit.count(claim);
        println!("{}: {checked} checked, {failed} failed", claim.words());
    }
    ensure!(audit.failures.is_empty(), "the coach was wrong {} times", audit.failures.len());
    Ok(())
}

fn audit(options: &Options) -> Result<Audit> {
    let (mut rng, mut audit) = (Rng::with_seed(options.seed), Audit::new());
    let mut puzzles = puzzles().to_vec();
    rng.shuffle(&mut puzzles);
    puzzles.truncate(options.puzzles);
    let bar = progress::bar(puzzles.len() + options.games)?;
    let mut told = 0;
    let mut tell = |audit: &Audit| {
        for (claim, what) in &audit.failures[told..] {
            bar.suspend(|| println!("FAILED {claim:?}: {what}"));
        }
        told = audit.failures.len();
        bar.inc(1);
    };
    for puzzle in &puzzles {
        audit.puzzle(puzzle);
        tell(&audit);
    }
    for &rule in Rule::ALL.iter().cycle().take(options.games) {
        audit.game(&beginner::lost_game(rule, &mut rng));
        tell(&audit);
    }
    bar.finish_and_clear();
    println!("{} games and {} puzzles", options.games, puzzles.len());
    Ok(audit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_claim_is_tried_and_holds_on_a_sample() {
        let audit = audit(&Options { games: 3, puzzles: 6, seed: 1 }).unwrap();
        assert_eq!(audit.failures, []);
        for claim in Claim::ALL {
            assert!(audit.count(claim).0 > 0, "{claim:?} was never tried");
        }
    }
}

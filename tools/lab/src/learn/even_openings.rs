//! `gomoku-lab openings`: fresh openings for a match, so that tuning does not wear out the built-in ones.

use std::io::{self, Write};

use anyhow::Result;
use fastrand::Rng;
use gomoku::rules::{Rule, Size};

use super::player::{EVEN, Player};
use super::weights;
use crate::progress;

const NODES: u64 = 5000;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 500)]
    count: usize,
    /// freestyle, standard, renju or caro
    #[arg(long, default_value_t)]
    rule: Rule,
    /// Lines each way, 9 to 20
    #[arg(long, default_value_t)]
    size: Size,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut player, mut rng) =
        (Player::new(weights::load(None)?, NODES), Rng::with_seed(options.seed));
    let bar = progress::bar(options.count)?;
    for _ in bar.wrap_iter(0..options.count) {
        let game = player.opening(options.size, options.rule, EVEN, &mut rng);
        let moves: String = game.actions().iter().map(ToString::to_string).collect();
        bar.suspend(|| writeln!(io::stdout(), "{moves}"))?;
    }
    bar.finish_and_clear();
    Ok(())
}

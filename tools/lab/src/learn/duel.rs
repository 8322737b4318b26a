//! `gomoku-lab duel`: one file of weights against another, in the same search.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use gomoku::rules::{Size, Stone};

use super::player::{self, EVEN, Player};
use super::weights;
use crate::statistics::Pairs;
use crate::{crew, progress};

#[derive(clap::Args)]
pub struct Options {
    /// The challenger
    pub weights: PathBuf,
    /// The weights to beat [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    pub against: Option<PathBuf>,
    /// Openings, under each rule in turn. Each is played with both colours
    #[arg(long, default_value = "300")]
    pub pairs: NonZeroUsize,
    /// Nodes a move
    #[arg(long, default_value_t = 2000)]
    pub nodes: u64,
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
    /// Games played at once
    #[arg(short = 'j', long, default_value = "1", value_name = "N")]
    pub concurrency: NonZeroUsize,
}

pub fn run(options: &Options) -> Result<()> {
    println!("{}", play(options)?);
    Ok(())
}

/// The challenger's results.
pub fn play(options: &Options) -> Result<Pairs> {
    let weights =
        [weights::load(Some(&options.weights))?, weights::load(options.against.as_deref())?];
    let numbers: Vec<_> = (0..options.pairs.get()).collect();
    let hire = || {
        let [mut challenger, mut holder] = weights.map(|it| Player::new(it, options.nodes));
        move |number: usize| {
            // The complement keeps these openings apart from those of self-play.
            let mut rng = Rng::with_seed(!player::seed(options.seed, number));
            let opening = holder.opening(Size::default(), player::rule(number), EVEN, &mut rng);
            let halves = Stone::BOTH.map(|stone| {
                challenger.forget();
                holder.forget();
                let played = player::play_out(number, opening.clone(), |game| {
                    if game.turn() == stone { challenger.think(game) } else { holder.think(game) }
                });
                (2.0 * played.points(stone)) as usize
            });
            halves[0] + halves[1]
        }
    };
    let (bar, mut pairs) = (progress::bar(numbers.len())?, Pairs::default());
    crew::share(&numbers, options.concurrency, hire, |results| {
        for (_, halves) in bar.wrap_iter(results.into_iter()) {
            pairs.0[halves] += 1;
            bar.set_message(pairs.to_string());
        }
    });
    bar.finish_and_clear();
    Ok(pairs)
}

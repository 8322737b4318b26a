//! `gomoku-lab learn`: self-play, training and a duel, over and over.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{duel, self_play, train};
use crate::whole_file;

#[derive(clap::Args)]
pub struct Options {
    /// Where the games and weights go. Steps whose files are there are not done again
    pub folder: PathBuf,
    #[arg(long, default_value_t = 4)]
    pub generations: u32,
    /// New games in each generation
    #[arg(long, default_value_t = 20_000)]
    pub games: usize,
    /// Nodes a move
    #[arg(long, default_value_t = 2000)]
    pub nodes: u64,
    /// Passes over all the games so far
    #[arg(long, default_value = "5")]
    pub epochs: NonZeroUsize,
    /// Pairs of games in each duel
    #[arg(long, default_value = "300")]
    pub pairs: NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
    /// Games played at once
    #[arg(short = 'j', long, default_value = "1", value_name = "N")]
    pub concurrency: NonZeroUsize,
}

pub fn run(options: &Options) -> Result<()> {
    let &Options { ref folder, nodes, epochs, pairs, concurrency, .. } = options;
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let (mut best, mut games) = (None, Vec::new());
    for generation in 1..=options.generations {
        let seed = options.seed.wrapping_mul(1000).wrapping_add(generation);
        let [file, out, verdict] =
            ["games", "weights", "duel"].map(|kind| folder.join(format!("{generation}.{kind}")));
        games.push(file.clone());
        if !out.exists() {
            let (count, weights) = (options.games, best.clone());
            self_play::run(&self_play::Options {
                file,
                games: count,
                nodes,
                seed,
                weights,
                concurrency,
            })?;
            let (games, out) = (games.clone(), out.clone());
            train::run(&train::Options { games, out, epochs, seed })?;
        }
        if !verdict.exists() {
            let (weights, against) = (out.clone(), best.clone());
            let result =
                duel::play(&duel::Options { weights, against, pairs, nodes, seed, concurrency })?;
            let word = if result.share() > 0.5 { KEPT } else { "dropped" };
            whole_file::write(&verdict, format!("{word}: {result}\n").as_bytes())?;
        }
        if is_kept(generation, &verdict)? {
            best = Some(out);
        }
    }
    match best {
        Some(best) => println!("The best weights are in {}", best.display()),
        None => println!("Nothing beat the built-in weights"),
    }
    Ok(())
}

const KEPT: &str = "kept";

fn is_kept(generation: u32, verdict: &Path) -> Result<bool> {
    let text = std::fs::read_to_string(verdict)
        .with_context(|| format!("cannot read {}", verdict.display()))?;
    print!("Generation {generation} {text}");
    Ok(text.starts_with(KEPT))
}

//! `gomoku-lab self-play`: the engine's own games, to learn from.

use std::collections::HashSet;
use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gomoku::rules::Size;

use super::games::{self, Played};
use super::player::{self, Player};
use super::weights;
use crate::{crew, progress};

/// How far from even an opening may be. Uneven ones teach what a lead looks like.
const LEAN: f64 = 0.3;

#[derive(clap::Args)]
pub struct Options {
    /// Where the games go. Those already in it are kept, and not played again
    pub file: PathBuf,
    #[arg(long, default_value_t = 10_000)]
    pub games: usize,
    /// Nodes a move
    #[arg(long, default_value_t = 2000)]
    pub nodes: u64,
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
    /// The weights to play by [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
    /// Games played at once
    #[arg(short = 'j', long, default_value = "1", value_name = "N")]
    pub concurrency: NonZeroUsize,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { file: path, games, nodes, seed, weights, concurrency } = options;
    let (weights, bytes) = weights::load_with_bytes(weights.as_deref())?;
    let context = || format!("cannot add to {}", path.display());
    let heading = format!(
        "{} seed={seed} nodes={nodes} weights={:08x}\n",
        games::HEADING,
        crc32fast::hash(&bytes)
    );
    let (mut file, done) = reopen(path, &heading).with_context(context)?;
    let numbers: Vec<_> = (0..*games).filter(|number| !done.contains(number)).collect();
    let bar = progress::bar(numbers.len())?;
    let hire = || {
        let mut player = Player::new(weights, *nodes);
        move |number| play(&mut player, *seed, number)
    };
    crew::share(&numbers, *concurrency, hire, |results| {
        let mut lines = bar.wrap_iter(results.into_iter()).map(|(_, it)| format!("{it}\n"));
        lines.try_for_each(|line| file.write_all(line.as_bytes())).with_context(context)
    })?;
    bar.finish_and_clear();
    println!(
        "{}: {} games, {} of them new",
        path.display(),
        done.len() + numbers.len(),
        numbers.len()
    );
    Ok(())
}

/// The file, ready for another game, and the numbers of the games in it.
fn reopen(path: &Path, heading: &str) -> Result<(File, HashSet<usize>)> {
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut text = String::new();
    if file.read_to_string(&mut text)? == 0 {
        file.write_all(heading.as_bytes())?;
        return Ok((file, HashSet::new()));
    }
    ensure!(text.starts_with(heading), "it does not start with {:?}", heading.trim_end());
    let done = games::read(&text).map(|played| Ok(played?.number)).collect::<Result<_>>()?;
    file.set_len(games::finished(&text).len() as u64)?;
    Ok((file, done))
}

fn play(player: &mut Player, seed: u32, number: usize) -> Played {
    let mut rng = Rng::with_seed(player::seed(seed, number));
    let lines = if rng.u8(..8) == 0 { rng.u8(9..=20) } else { 15 };
    let size = Size::new(lines).unwrap_or_default();
    let opening = player.opening(size, player::rule(number), LEAN, &mut rng);
    player::play_out(number, opening, |game| player.think(game))
}

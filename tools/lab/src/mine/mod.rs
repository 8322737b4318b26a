//! `gomoku-lab mine`: puzzles from the engine's own games.

mod collection;
mod defence;
mod win;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use gomoku::coach::{PuzzleKind, TABLE_BYTES};
use gomoku::engine::Engine;
use gomoku::game::Game;
use gomoku::rules::Rule;

use crate::{progress, sparring, whole_file};
use collection::{Collection, Find};

/// More stones than this are hard to take in on a phone.
const MOST_STONES: usize = 44;
const FEWEST_STONES: usize = 8;
/// For a first look at a position, and for finding its shortest win.
const GLANCE_NODES: u64 = 4_000;
const NODES: u64 = 100_000;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the puzzles; the game's own are in src/coach/puzzles.txt
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The same seed and engine give the same puzzles
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// Give up after this many games
    #[arg(long, default_value_t = 20_000, value_name = "N")]
    games: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut rng, mut engine) = (Rng::with_seed(options.seed), Engine::new(TABLE_BYTES));
    let mut collection = Collection::default();
    let bar = progress::bar(collection.missing())?;
    let mut games = 0;
    while collection.missing() > 0 && games < options.games {
        let only_traps =
            !collection.wants(PuzzleKind::Win) && !collection.wants(PuzzleKind::Defend);
        // Traps are the rarest, so while they are short Renju has more than its share of games.
        let traps_lag = collection.wants(PuzzleKind::FoulTrap) && games % 4 == 3;
        let rule =
            if only_traps || traps_lag { Rule::Renju } else { Rule::ALL[games % Rule::ALL.len()] };
        let levels = [(); 2].map(|()| sparring::level(2..=6, &mut rng));
        let game = sparring::game(rule, levels, MOST_STONES + 1, &mut rng);
        if let Some(find) = sift(&mut engine, &game, &collection, &mut rng) {
            bar.inc(collection.add(find).into());
            // Saved as it goes, so that an interrupted run is not wasted.
            whole_file::write(&options.out, collection.text().as_bytes())?;
        }
        games += 1;
        bar.set_message(format!("{games} games"));
    }
    bar.finish_and_clear();
    println!("{games} games\n{}", collection.summary());
    let missing = collection.missing();
    ensure!(missing == 0, "the set is {missing} short; allow more --games");
    Ok(())
}

/// One puzzle at most, as two from the same game would look alike. The rarest kind goes first.
fn sift(engine: &mut Engine, game: &Game, wanted: &Collection, rng: &mut Rng) -> Option<Find> {
    let mut stages: Vec<_> =
        (FEWEST_STONES..game.actions().len()).map(|moves| sparring::rewound(game, moves)).collect();
    rng.shuffle(&mut stages);
    let seekers = [
        (PuzzleKind::FoulTrap, win::foul_trap as fn(&mut _, &_, &_) -> _),
        (PuzzleKind::Defend, defence::defence),
        (PuzzleKind::Win, win::plain),
    ];
    let mut seekers = seekers.into_iter().filter(|&(kind, _)| wanted.wants(kind));
    seekers.find_map(|(_, seek)| stages.iter().find_map(|stage| seek(engine, stage, wanted)))
}

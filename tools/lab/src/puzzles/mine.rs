//! `gomoku-lab mine`: puzzles from the engine's own games.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use fastrand::Rng;
use gomoku::coach::{Puzzle, TABLE_BYTES, Theme};
use gomoku::engine::Engine;
use gomoku::rules::{Position, Rule};

use super::describe::{self, GLANCE_NODES, Sketch};
use super::shelves::Shelves;
use super::{proof, tidy::tidy};
use crate::sparring::{self, after};
use crate::{crew, progress};

/// More stones than this are hard to take in on a phone.
const MOST_STONES: usize = 36;
const FEWEST_STONES: usize = 6;
/// So many finds are saved at a time, so that an interrupted run is not wasted.
const BATCH: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// The puzzles to add to; the game's own are in src/coach/puzzles.txt
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// With one thread, the same seed and engine give the same puzzles
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// Give up after this many games
    #[arg(long, default_value_t = 100_000, value_name = "N")]
    games: usize,
    /// Games sifted at once
    #[arg(short = 'j', long, default_value = "1", value_name = "N")]
    concurrency: NonZeroUsize,
}

struct Store(Mutex<Shelves>);

impl Store {
    fn shelves(&self) -> MutexGuard<'_, Shelves> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn missing(&self) -> usize {
        Rule::ALL.iter().map(|&rule| self.shelves().missing(rule)).sum()
    }

    fn wants(&self, position: &Position, sketch: &Sketch) -> bool {
        self.shelves().wants(position.rule, sketch.theme, sketch.win.plies)
    }
}

pub fn run(options: &Options) -> Result<()> {
    let store = &Store(Mutex::default());
    super::load(&options.out)?.into_iter().for_each(|it| _ = store.shelves().add(it));
    let save = || super::save(&options.out, store.shelves().puzzles.values().cloned().collect());
    let (numbers, bar): (Vec<_>, _) =
        ((0..options.games).collect(), progress::bar(store.missing())?);
    let hire = || {
        let mut engine = Engine::new(TABLE_BYTES);
        move |number: usize| {
            let rng = &mut Rng::with_seed(options.seed << 32 | number as u64);
            sift(&mut engine, store, rng).is_some_and(|it| store.shelves().add(it))
        }
    };
    crew::share(&numbers, options.concurrency, hire, |results| {
        let games = results.into_iter().take_while(|_| store.missing() > 0);
        let mut finds = bar.wrap_iter(games.filter(|it| it.1)).zip(1..);
        finds.try_for_each(|(_, count)| if count % BATCH == 0 { save() } else { Ok(()) })
    })?;
    bar.finish_and_clear();
    save()?;
    println!("{}", store.shelves().summary());
    ensure!(store.missing() == 0, "the set is {} short; allow more --games", store.missing());
    Ok(())
}

/// One puzzle at most from a new game, as two would look alike.
fn sift(engine: &mut Engine, store: &Store, rng: &mut Rng) -> Option<Puzzle> {
    let rules = Rule::ALL.iter().flat_map(|&it| vec![it; store.shelves().missing(it)]);
    let rule = rng.choice(rules.collect::<Vec<_>>())?;
    let levels = [(); 2].map(|()| sparring::level(2..=5, rng));
    let game = sparring::game(rule, levels, MOST_STONES + 1, rng);
    let mut stages: Vec<_> = (FEWEST_STONES..game.actions().len()).collect();
    rng.shuffle(&mut stages);
    engine.clear();
    stages.into_iter().find_map(|moves| {
        let mut position = sparring::rewound(&game, moves).position().clone();
        let mut sketch = Sketch::of(engine, &position, GLANCE_NODES)?;
        // The rarer shapes mostly stand at the end of a longer win.
        while !store.wants(&position, &sketch) {
            let [own, reply, _, ..] = sketch.win.line[..] else { return None };
            if sketch.theme.defends() || position.board.stones().count() + 2 > MOST_STONES {
                return None;
            }
            position = after(&after(&position, Some(own)), Some(reply));
            sketch = Sketch::of(engine, &position, GLANCE_NODES)?;
        }
        let puzzle = polish(engine, &position, &sketch, rng)?;
        let is_wanted = store.shelves().wants(rule, puzzle.theme, puzzle.plies);
        (is_wanted && proof::check(engine, &puzzle).is_ok()).then_some(puzzle)
    })
}

fn polish(
    engine: &mut Engine,
    position: &Position,
    sketch: &Sketch,
    rng: &mut Rng,
) -> Option<Puzzle> {
    let stones = match (sketch.theme, sketch.win.plies) {
        (Theme::Finish | Theme::Block, _) => rng.usize(7..=12),
        (_, ..=5) => rng.usize(8..=18),
        (_, 7) => rng.usize(12..=26),
        _ => MOST_STONES,
    };
    let position = &tidy(engine, position, sketch, stones);
    if sketch.theme.defends() {
        return describe::defence(engine, position, sketch);
    }
    // The goal must be exact, which a quick look may not have shown.
    let exact = Sketch::of(engine, position, 4 * GLANCE_NODES).filter(|it| it.win.is_shortest)?;
    describe::attack(engine, position).filter(|it| it.plies == exact.win.plies)
}

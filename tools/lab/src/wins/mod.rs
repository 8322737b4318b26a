//! `gomoku-lab wins`: how soon a forced win is found, beside a rival engine.

mod ours;
mod positions;
mod rival;
mod tally;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use gomoku::record::link;
use indicatif::ProgressIterator;

use crate::progress;
use rival::Rival;
use tally::Tally;

/// The memory that each engine is given.
const MEMORY: usize = 32 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// The time allowed for each position
    #[arg(long, default_value_t = 1000, value_name = "N")]
    ms: u32,
    /// Rows of rule and moves, with a tab between, under a heading [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
    /// Take only every Nth position
    #[arg(long, default_value = "1", value_name = "N")]
    every: std::num::NonZeroUsize,
    /// A Gomocup engine to time too: its command, then name=NAME and INFO settings
    #[arg(long, num_args = 1.., value_names = ["COMMAND", "KEY=VALUE"], requires = "rival_says")]
    rival: Vec<String>,
    /// The rival has found the win once a MESSAGE holds any of these texts
    #[arg(long, num_args = 1.., value_name = "TEXT", requires = "rival")]
    rival_says: Vec<String>,
    /// List the positions in which no win was found
    #[arg(long)]
    missed: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let games = positions::load(options.positions.as_deref())?;
    let games: Vec<_> = games.into_iter().step_by(options.every.get()).collect();
    let limit = Duration::from_millis(options.ms.into());
    let mut rival = Rival::new(&options.rival, &options.rival_says, limit)?;
    let mut engine = gomoku::engine::Engine::new(MEMORY);
    let [mut found, mut proven, mut theirs] = [(); 3].map(|()| Tally::default());

    // Taking turns spreads a busy spell of the computer over both engines.
    for game in games.iter().progress_with(progress::bar(games.len())?) {
        let [finding, proof] = ours::solve(&mut engine, game.position(), options.ms);
        found.0.push(finding);
        proven.0.push(proof);
        if let Some(rival) = &mut rival {
            theirs.0.push(rival.solve(game)?);
        }
    }

    let mut rows = vec![("gomoku found".to_owned(), found), ("gomoku proved".to_owned(), proven)];
    rows.extend(rival.map(|rival| (format!("{} found", rival.name()), theirs)));
    if options.missed {
        for (name, tally) in &rows {
            for (game, _) in games.iter().zip(&tally.0).filter(|(_, seen)| seen.is_none()) {
                println!("{name} no win in {}", link::write(game));
            }
        }
    }
    for (name, tally) in &rows {
        println!("{name:<16} {tally}");
    }
    Ok(())
}

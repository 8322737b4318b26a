//! `gomoku-lab check-coach`: are the wins that a review calls forced really won?

mod claim;
mod play_out;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gomoku::coach::{Cause, Review, TABLE_BYTES};
use gomoku::engine::Engine;
use gomoku::game::Game;
use gomoku::record::link;
use gomoku::rules::{Rule, Size};
use indicatif::ProgressIterator;

use crate::brain::Brain;
use crate::entrant::Entrant;
use crate::progress;
use crate::sparring;
use play_out::play_out;

/// As much as the page's engine has.
const MEMORY: usize = 48 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// The Gomocup engine that defends: its command, then INFO settings
    #[arg(long, num_args = 1.., value_names = ["COMMAND", "KEY=VALUE"], required = true)]
    rival: Vec<String>,
    /// The rules to play in turn. Few rivals know caro
    #[arg(long, num_args = 1.., value_name = "RULE", default_values = ["freestyle", "standard", "renju"])]
    rules: Vec<Rule>,
    /// How many games to review
    #[arg(long, default_value_t = 100, value_name = "N")]
    games: usize,
    /// The same seed and engine give the same games and reviews
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// Print each game and its review
    #[arg(long)]
    reviews: bool,
}

#[derive(Debug, Default)]
struct Tally {
    claims: usize,
    failed: usize,
    late: usize,
    longest: usize,
    moments: usize,
    one_move: usize,
    gradual: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let (command, settings) = options.rival.split_first().context("no rival")?;
    let rival = Entrant::new(command, settings)?;
    let brains = options.rules.iter().map(|&rule| Brain::launch(&rival, Size::default(), rule));
    let mut brains = brains.collect::<Result<Vec<_>>>()?;
    let (mut rng, mut engine) = (Rng::with_seed(options.seed), Engine::new(MEMORY));
    let mut coach = Engine::new(TABLE_BYTES);
    let (mut tally, bar) = (Tally::default(), progress::bar(options.games)?);

    for number in (0..options.games).progress_with(bar.clone()) {
        let mut levels = [sparring::level(1..=3, &mut rng), sparring::level(3..=5, &mut rng)];
        rng.shuffle(&mut levels);
        let rule = number % options.rules.len();
        let game = sparring::game(options.rules[rule], levels, usize::MAX, &mut rng);
        let mut review = Review::new(&game, game.turn());
        while review.step(&mut coach) {}
        if options.reviews {
            bar.suspend(|| println!("{} v {}: {}", levels[0], levels[1], describe(&game, &review)));
        }
        tally.moments += review.moments().len();
        tally.one_move += usize::from(matches!(review.cause(), Cause::Move(_)));
        tally.gradual += usize::from(matches!(review.cause(), Cause::Slide(_)));

        for claim in claim::claims(&game, &review) {
            let start = sparring::rewound(&game, claim.moves);
            let end = play_out(&mut engine, &mut brains[rule], &rival, &start, claim.winner)
                .with_context(|| format!("while playing out {}", link::write(&start)))?;
            let plies = end.actions().len() - claim.moves;
            let failed =
                end.outcome().and_then(gomoku::game::Outcome::winner) != Some(claim.winner);
            let late = !failed && claim.plies.is_some_and(|claimed| plies > claimed as usize);
            if failed || late {
                let what = if failed { "FAILED" } else { "late" };
                bar.suspend(|| {
                    println!("{what} after {plies} plies: {claim:?} {}", link::write(&end));
                });
            }
            tally.claims += 1;
            tally.failed += usize::from(failed);
            tally.late += usize::from(late);
            tally.longest = tally.longest.max(plies);
        }
    }

    let Tally { claims, failed, late, longest, moments, one_move, gradual } = tally;
    let games = options.games;
    println!("{games} games: {one_move} lost by one move, {gradual} gradually; {moments} moments");
    println!("{claims} forced wins claimed: {failed} failed, {late} took longer than claimed");
    println!("The longest took {longest} plies");
    ensure!(failed == 0, "{} was not beaten in {failed} of them", rival.name);
    Ok(())
}

fn describe(game: &Game, review: &Review) -> String {
    let chances: Vec<_> = review.chances().into_iter().flatten().collect();
    let mut lines = vec![link::write(game), format!("{:?}; Black had {chances:?}", review.cause())];
    lines.extend(review.moments().iter().map(|it| {
        format!("move {}: {:?}; {} would {:?}", it.number, it.fault, it.better, it.goal)
    }));
    lines.join("\n  ")
}

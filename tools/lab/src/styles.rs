//! `gomoku-lab styles`: how each level plays, apart from how well.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::Result;
use fastrand::Rng;
use gomoku::coach::training::puzzle_id;
use gomoku::coach::{Outlook, TABLE_BYTES, puzzles};
use gomoku::engine::training::{Manner, Viewer};
use gomoku::engine::{Engine, Limits};
use gomoku::game::Game;
use gomoku::player::{Computer, Level};
use gomoku::rules::{Point, Rule, Size, Stone};

use crate::puzzles::trial::Trial;
use crate::sparring;

/// A move that is farther than this from every stone is thrown away.
const ASTRAY: u8 = 3;
/// So many puzzles with a win of at least so many plies.
const LONG_WINS: (usize, u32) = (60, 13);
/// So many games of so many moves show how varied the top level's openings are.
const OPENINGS: (usize, usize) = (40, 10);
const OPENING_MS: u64 = 30;

#[derive(clap::Args)]
pub struct Options {
    /// Calm positions, the same for every level
    #[arg(long, default_value_t = 500)]
    positions: usize,
    /// Whole games for each level, against itself and its neighbours
    #[arg(long, default_value_t = 20)]
    games: usize,
    /// Nodes a move, at most
    #[arg(long, default_value_t = 50_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    anyhow::ensure!(options.positions > 0 && options.games > 0, "there is nothing to measure");
    let rng = &mut Rng::with_seed(options.seed);
    let calm = calm_positions(options.positions, rng);
    let engine = &mut Engine::new(TABLE_BYTES);
    let long = puzzles().iter().filter(|it| !it.theme.defends() && it.plies >= LONG_WINS.1);
    let mut wins: Vec<_> = rng
        .choose_multiple(long, LONG_WINS.0)
        .into_iter()
        .map(|it| Trial::new(engine, it))
        .collect();
    println!("level\tforcing\ttrap\tblocking\tbuilding\tquiet\tbeside the last\tlong wins\tastray");
    for level in Level::all() {
        let computer = &mut Computer::new(1 << 22);
        let (mut manners, mut beside) = ([0; Manner::ALL.len()], 0);
        for game in &calm {
            let Some(at) = choose(computer, game, level, options.nodes, rng) else { continue };
            manners[Viewer::new(game.position()).manner(at) as usize] += 1;
            let last = game.actions().last().and_then(|it| it.point());
            beside += usize::from(last.is_some_and(|last| last.distance(at) == 1));
        }
        let percent = |count: usize| format!("{:.0}%", 100.0 * count as f64 / calm.len() as f64);
        let (astray, moves) = count_astray(level, options, rng);
        let (manners, number) = (manners.map(percent).join("\t"), level.number());
        let won =
            wins.iter_mut().map(|it| usize::from(it.is_solved(engine, level, rng))).sum::<usize>();
        let (beside, won) = (percent(beside), 100 * won / wins.len());
        println!("{number}\t{manners}\t{beside}\t{won}%\t{astray} of {moves}");
    }
    for side in Stone::BOTH {
        let counts = count_openings(side, rng);
        let (games, moves, most) = (OPENINGS.0, OPENINGS.1, counts.iter().max().unwrap_or(&0));
        println!(
            "top level as {side}: {} positions after {moves} moves in {games} games, the commonest {most} times",
            counts.len()
        );
    }
    Ok(())
}

fn choose(
    computer: &mut Computer,
    game: &Game,
    level: Level,
    nodes: u64,
    rng: &mut Rng,
) -> Option<Point> {
    computer.start_in(game, level, Limits::default().with_nodes(nodes).thrifty(), rng.u64(..));
    while computer.step(u64::MAX, &|| 0) {}
    computer.best().point()
}

/// Fairly even middle games in which the side to move is free to attack, to defend or to wait.
fn calm_positions(count: usize, rng: &mut Rng) -> Vec<Game> {
    let (mut positions, engine) = (Vec::new(), &mut Engine::new(1 << 20));
    while positions.len() < count {
        let levels = [(); 2].map(|()| sparring::level(4..=5, rng));
        let game = sparring::game(Rule::Freestyle, levels, rng.usize(8..30), rng);
        if game.outcome().is_none()
            && Viewer::new(game.position()).is_calm()
            && matches!(
                sparring::assess(engine, game.position(), 2000).outlook,
                Outlook::Open(25..=75)
            )
        {
            positions.push(game);
        }
    }
    positions
}

/// How many of a level's moves in whole games lie far from every stone, and of how many.
fn count_astray(level: Level, options: &Options, rng: &mut Rng) -> (usize, usize) {
    let (mut astray, mut moves) = (0, 0);
    for number in 0..options.games {
        let other = Level::new(level.number() - 1 + rng.u8(..3)).unwrap_or(level);
        let mut game = Game::new(Size::default(), Rule::ALL[number % Rule::ALL.len()]);
        let mut computers = [(); 2].map(|()| Computer::new(1 << 22));
        while game.outcome().is_none() {
            let side = (game.turn().index() + number) % 2;
            let at = choose(&mut computers[side], &game, [level, other][side], options.nodes, rng);
            let Some(at) = at else { break };
            let nearest = game.board().stones().map(|(stone, _)| stone.distance(at)).min();
            if side == 0 {
                (astray, moves) = (astray + usize::from(nearest > Some(ASTRAY)), moves + 1);
            }
            if game.play(at).is_err() {
                break;
            }
        }
    }
    (astray, moves)
}

/// How often each position arises between the top level and someone who never varies.
fn count_openings(side: Stone, rng: &mut Rng) -> Vec<usize> {
    let mut counts = BTreeMap::new();
    for _ in 0..OPENINGS.0 {
        let mut game = Game::new(Size::default(), Rule::Freestyle);
        while game.actions().len() < OPENINGS.1 {
            let (limits, seed) = if game.turn() == side {
                (Limits::default().with_ms(OPENING_MS), rng.u64(..))
            } else {
                (Limits::default().with_nodes(2000), 0)
            };
            let (mut computer, start) = (Computer::new(1 << 20), Instant::now());
            computer.start_in(&game, Level::MAX, limits.thrifty(), seed);
            while computer.step(u64::MAX, &|| start.elapsed().as_millis() as u64) {}
            if game.apply(computer.best()).is_err() {
                break;
            }
        }
        *counts.entry(puzzle_id(game.position())).or_insert(0) += 1;
    }
    counts.into_values().collect()
}

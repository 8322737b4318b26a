//! `gomoku-lab styles`: how each level plays, apart from how well.

use anyhow::Result;
use fastrand::Rng;
use gomoku::coach::Outlook;
use gomoku::engine::training::{Manner, Viewer};
use gomoku::engine::{Engine, Limits};
use gomoku::game::Game;
use gomoku::player::{Computer, Level};
use gomoku::rules::{Point, Rule, Size};

use crate::sparring;

/// A move that is farther than this from every stone is thrown away.
const ASTRAY: u8 = 3;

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
    println!("level\tforcing\ttrap\tblocking\tbuilding\tquiet\tbeside the last\tastray");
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
        println!("{number}\t{manners}\t{}\t{astray} of {moves}", percent(beside));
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

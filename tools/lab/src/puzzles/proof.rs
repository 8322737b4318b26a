//! `gomoku-lab prove-puzzles`: is each puzzle what it says, and does the coach play it so?

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gomoku::coach::training::puzzle_id;
use gomoku::coach::{Puzzle, TABLE_BYTES, Theme, Verdict, hint, judge, puzzles};
use gomoku::engine::training::{shortest_win, wins_within};
use gomoku::engine::{Engine, Method, Solution};
use gomoku::game::{Game, Outcome};
use gomoku::rules::{Position, Rule};

use super::describe::{holding, played_out};
use crate::sparring::{after, assess};
use crate::{crew, progress};

/// For a proof, and for the search that a defence has to survive.
const DEEP_NODES: u64 = 300_000;
/// Against each of a defence puzzle's other moves, and for a win that is shorter than claimed.
const QUICK_NODES: u64 = 20_000;
/// A defence that leaves the attacker this chance, in percent, is none.
const HOPELESS: u8 = 90;

#[derive(clap::Args)]
pub struct Options {
    /// Other puzzles than the game's own
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Puzzles proven at once
    #[arg(short = 'j', long, default_value = "1", value_name = "N")]
    concurrency: NonZeroUsize,
}

pub fn run(options: &Options) -> Result<()> {
    let all = &options.file.as_deref().map_or_else(|| Ok(puzzles().to_vec()), super::load)?;
    ensure!(!all.is_empty(), "there are no puzzles");
    let (numbers, bar): (Vec<_>, _) = ((0..all.len()).collect(), progress::bar(all.len())?);
    let hire = || {
        let mut engine = Engine::new(TABLE_BYTES);
        move |number: usize| check(&mut engine, &all[number])
    };
    let failed = crew::share(&numbers, options.concurrency, hire, |results| {
        let failures =
            bar.wrap_iter(results.into_iter()).filter_map(|it| Some((it.0, it.1.err()?)));
        failures
            .map(|(number, why)| bar.suspend(|| println!("FAILED {}: {why}", all[number])))
            .count()
    });
    bar.finish_and_clear();
    println!("{} puzzles, {failed} failed", all.len());
    ensure!(failed == 0, "not every puzzle is sound");
    Ok(())
}

pub fn check(engine: &mut Engine, puzzle: &Puzzle) -> Result<()> {
    let position = &puzzle.position();
    ensure!(puzzle_id(position) == puzzle.id, "its id is another position's");
    engine.clear();
    if puzzle.theme.defends() {
        defence(engine, puzzle, position)
    } else {
        win(engine, puzzle, position)
    }
}

fn win(engine: &mut Engine, puzzle: &Puzzle, position: &Position) -> Result<()> {
    let (me, plies, next) = (position.turn, puzzle.plies, after(position, Some(puzzle.solution)));
    let is_shorter = plies > 1 && wins_within(engine, position, me, plies - 2, QUICK_NODES);
    ensure!(!is_shorter, "there is a shorter win");
    let is_proven = plies == 1 || wins_within(engine, &next, me, plies - 1, DEEP_NODES);
    ensure!(is_proven, "the solution is not proven in its length");
    if puzzle.theme == Theme::FoulTrap {
        let free = Position { rule: Rule::Freestyle, ..position.clone() };
        let solution = engine.solve(&free, Method::Threats, DEEP_NODES);
        ensure!(solution == Solution::NoWin, "it may be won without the fouls");
    }
    let line = played_out(engine, position, puzzle.solution).context("the judge refuses a hint")?;
    ensure!(line.len() == plies as usize, "against the coach it takes {} plies", line.len());
    let mut game = Game::from_position(position.clone());
    line.iter().try_for_each(|&at| game.play(at))?;
    ensure!(game.outcome().and_then(Outcome::winner) == Some(me), "it does not end in five");
    let named = Theme::of_win(position, &line);
    ensure!(named == Some((puzzle.theme, puzzle.shape)), "its line is {named:?}");
    Ok(())
}

fn defence(engine: &mut Engine, puzzle: &Puzzle, position: &Position) -> Result<()> {
    let threat = shortest_win(
        engine,
        &after(position, None),
        position.turn.other(),
        puzzle.plies,
        DEEP_NODES,
    );
    ensure!(threat.is_some(), "a pass does not lose in its length");
    let holding = holding(engine, position, QUICK_NODES).context("too many moves hold")?;
    ensure!(holding.contains(&puzzle.solution), "the solution loses by proof");
    for at in [puzzle.solution, hint(engine, position).line[0]] {
        let verdict = judge(engine, position, at, puzzle.goal()).verdict;
        ensure!(verdict == Verdict::Meets, "the judge refuses {at}");
    }
    engine.clear();
    let left = assess(engine, &after(position, Some(puzzle.solution)), DEEP_NODES).outlook;
    ensure!(left.percent() < HOPELESS, "the attacker is left with {left:?}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seeded_sample_of_every_theme_is_sound() {
        let (mut rng, engine) = (fastrand::Rng::with_seed(1), &mut Engine::new(TABLE_BYTES));
        for theme in Theme::all() {
            let all = puzzles().iter().filter(|it| it.theme == theme);
            let sample = rng.choose_multiple(all, if theme.defends() { 2 } else { 8 });
            assert!(sample.len() >= 2, "{theme}");
            for puzzle in sample {
                check(engine, puzzle).unwrap_or_else(|why| panic!("{puzzle}: {why}"));
            }
        }
    }

    #[test]
    fn a_wrong_length_or_solution_is_caught() {
        let engine = &mut Engine::new(TABLE_BYTES);
        for theme in [Theme::FourThree, Theme::Defence] {
            let sound = puzzles().iter().find(|it| it.theme == theme).unwrap();
            let (mut too_short, mut astray) = (sound.clone(), sound.clone());
            (too_short.plies, astray.solution) = (sound.plies - 2, "a1".parse().unwrap());
            assert!(
                check(engine, &too_short).is_err() && check(engine, &astray).is_err(),
                "{sound}"
            );
        }
    }
}

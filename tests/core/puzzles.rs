//! The set as a whole. `gomoku-lab prove-puzzles` proves each one, and its tests a sample.

use crate::support::game;
use fastrand::Rng;
use gomoku::coach::training::{obvious_moves, puzzle_id};
use gomoku::coach::{Puzzle, TABLE_BYTES, Theme, judge, puzzles};
use gomoku::engine::{Engine, Method, Solution};
use gomoku::game::Game;
use gomoku::rules::{Point, Position, Rule, Stone, Symmetry};
use std::collections::HashSet;

fn engine() -> Engine {
    Engine::new(TABLE_BYTES)
}

fn wins(engine: &mut Engine, position: &Position, nodes: u64) -> bool {
    matches!(engine.solve(position, Method::Threats, nodes), Solution::Win(_))
}

/// Each legal move and the game after it, the nearest to `centre` first.
fn sequels(position: &Position, centre: Point) -> impl Iterator<Item = (Point, Game)> {
    let mut points: Vec<_> = position.board.vacant_points().collect();
    points.sort_by_key(|at| at.distance(centre));
    let game = Game::from_position(position.clone());
    points.into_iter().filter_map(move |at| {
        let mut game = game.clone();
        game.play(at).ok().map(|()| (at, game))
    })
}

#[test]
fn there_are_enough_of_every_theme_and_rule_and_the_first_are_small() {
    let all = puzzles();
    let count = |test: &dyn Fn(&Puzzle) -> bool| all.iter().filter(|it| test(it)).count();
    assert!(all.len() >= 3000 && all.is_sorted_by_key(|it| it.difficulty) && all[0].plies == 1);
    assert!(Theme::all().all(|theme| count(&|it| it.theme == theme) >= 50));
    assert!(Puzzle::RULES.iter().all(|&rule| count(&|it| it.rule == rule) >= 400));
    assert!(Puzzle::RULES.len() == 3 && all.iter().all(|it| Puzzle::RULES.contains(&it.rule)));
    assert!(all[..60].iter().all(|it| it.position().board.stones().count() <= 12));
    let mut traps = all.iter().filter(|it| it.theme == Theme::FoulTrap);
    assert!(traps.all(|it| (it.rule, it.position().turn) == (Rule::Renju, Stone::White)));
}

#[test]
fn no_two_are_alike_and_an_id_ignores_symmetry() {
    let mut ids = HashSet::new();
    for (puzzle, symmetry) in
        puzzles().iter().zip(Symmetry::all().collect::<Vec<_>>().into_iter().cycle())
    {
        let position = puzzle.position();
        assert_eq!(
            puzzle_id(&Position { board: symmetry.board(&position.board), ..position }),
            puzzle.id
        );
        assert!(ids.insert(&puzzle.id), "{puzzle}");
    }
}

#[test]
fn in_many_defences_a_move_that_catches_the_eye_loses() {
    let mut engine = engine();
    let is_tricky = |puzzle: &&Puzzle| {
        let game = Game::from_position(puzzle.position());
        obvious_moves(game.position()).into_iter().any(|at| {
            let mut next = game.clone();
            next.play(at).is_ok() && wins(&mut engine, next.position(), 2_000)
        })
    };
    assert!(puzzles().iter().filter(|it| it.theme.defends()).filter(is_tricky).count() >= 50);
}

#[test]
fn ids_stay_as_saved_progress_knows_them() {
    assert_eq!(puzzle_id(game(Rule::Renju, "h8i9j9").position()), "01f62fec1a");
}

#[test]
fn every_move_that_wins_against_each_reply_is_accepted_unless_it_misses_a_five() {
    let (mut solver, mut other_solutions) = (engine(), 0);
    let attacks = puzzles().iter().filter(|it| !it.theme.defends());
    for puzzle in Rng::with_seed(1).choose_multiple(attacks, 15) {
        for (at, next) in sequels(&puzzle.position(), puzzle.solution) {
            let is_proven = next.outcome().is_some()
                || sequels(next.position(), puzzle.solution).all(|(_, game)| {
                    game.outcome().is_none() && wins(&mut solver, game.position(), 1_000)
                });
            if is_proven {
                let verdict = judge(&mut engine(), &puzzle.position(), at, puzzle.goal());
                let misses_five = puzzle.plies == 1 && next.outcome().is_none();
                assert_eq!(verdict.good, !misses_five, "{at} in {puzzle:?}");
                other_solutions += usize::from(verdict.good && at != puzzle.solution);
            }
        }
    }
    assert!(other_solutions >= 10, "{other_solutions}");
}

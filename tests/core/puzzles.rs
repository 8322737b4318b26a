use crate::support::{game, nodes};
use gomoku::coach::training::{obvious_moves, puzzle_id};
use gomoku::coach::{Puzzle, PuzzleKind, TABLE_BYTES, Verdict, hint, judge, puzzles};
use gomoku::engine::{Engine, Method, Proof, Report, Solution};
use gomoku::game::{Action, Game, Outcome};
use gomoku::rules::{Point, Position, Rule, Stone, Symmetry};
use std::collections::HashSet;

const NODES: u64 = 400_000;

fn engine() -> Engine {
    Engine::new(TABLE_BYTES)
}

fn search(engine: &mut Engine, position: &Position) -> Report {
    engine.search(position, nodes(NODES), &|| 0)
}

fn wins(engine: &mut Engine, position: &Position, nodes: u64) -> bool {
    matches!(engine.solve(position, Method::Threats, nodes), Solution::Win(_))
}

fn defences() -> Vec<Puzzle> {
    puzzles().into_iter().filter(|it| it.kind == PuzzleKind::Defend).collect()
}

fn attacks() -> Vec<Puzzle> {
    puzzles().into_iter().filter(|it| it.kind != PuzzleKind::Defend).collect()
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
fn there_are_enough_of_every_grade_kind_and_rule_with_the_easiest_first() {
    let all = puzzles();
    let count = |test: &dyn Fn(&Puzzle) -> bool| all.iter().filter(|it| test(it)).count();
    assert!(all.len() >= 300 && all.is_sorted_by_key(|it| it.grade) && all[0].plies == 1);
    assert!((1..=5).all(|grade| count(&|it| it.grade == grade) >= 50));
    assert!(Rule::ALL.iter().all(|&rule| count(&|it| it.position.rule == rule) >= 50));
    assert!(count(&|it| it.kind == PuzzleKind::Defend) >= 50);
    assert!(count(&|it| it.kind == PuzzleKind::FoulTrap) >= 20);
}

#[test]
fn no_two_are_alike_and_an_id_ignores_symmetry() {
    let (mut boards, mut ids) = (HashSet::new(), HashSet::new());
    for Puzzle { id, position, .. } in puzzles() {
        assert!(!boards.contains(&position.board), "{id}");
        for board in Symmetry::all().map(|it| it.board(&position.board)) {
            assert_eq!(puzzle_id(&Position { board: board.clone(), ..position }), id);
            boards.insert(board);
        }
        assert!(ids.insert(id));
    }
}

#[test]
fn ids_stay_as_saved_progress_knows_them() {
    assert_eq!(puzzle_id(game(Rule::Renju, "h8i9j9").position()), "01f62fec1a");
}

#[test]
fn every_win_is_proven_in_its_length_and_its_solution_accepted() {
    let mut engine = engine();
    for puzzle in attacks() {
        engine.clear();
        let proof = search(&mut engine, &puzzle.position).proof;
        assert!(matches!(proof, Some(Proof::Win(plies)) if plies <= puzzle.plies), "{puzzle:?}");
        let mut game = Game::from_position(puzzle.position.clone());
        game.play(puzzle.solution).unwrap();
        if game.outcome().is_none() {
            let proof = search(&mut engine, game.position()).proof;
            assert!(matches!(proof, Some(Proof::Loss(_))), "{puzzle:?}");
        }
        let judgement = judge(&mut engine, &puzzle.position, puzzle.solution, puzzle.goal());
        assert_eq!(judgement.verdict, Verdict::Meets, "{puzzle:?}");
    }
}

#[test]
fn no_foul_trap_works_once_black_may_play_anywhere() {
    let mut engine = engine();
    for Puzzle { id, position, .. } in puzzles().iter().filter(|it| it.kind == PuzzleKind::FoulTrap)
    {
        assert_eq!((position.rule, position.turn), (Rule::Renju, Stone::White));
        let free = Position { rule: Rule::Freestyle, ..position.clone() };
        assert_eq!(engine.solve(&free, Method::Threats, NODES), Solution::NoWin, "{id}");
    }
}

#[test]
fn in_every_defence_passing_and_all_but_a_few_moves_lose_by_proof() {
    let mut engine = engine();
    for puzzle @ Puzzle { position, solution, plies, .. } in &defences() {
        engine.clear();
        let passed = Position { turn: position.turn.other(), ..position.clone() };
        let threat = search(&mut engine, &passed).proof;
        assert!(matches!(threat, Some(Proof::Win(soon)) if soon <= *plies), "{puzzle:?}");
        let holding = sequels(position, *solution)
            .filter(|(_, next)| !wins(&mut engine, next.position(), 20_000))
            .map(|(at, _)| Action::Place(at));
        let holding: Vec<_> = holding.collect();
        assert!(holding.len() <= 4 && holding.contains(&Action::Place(*solution)), "{puzzle:?}");
        let fails = |&at: &Point| !judge(&mut engine, position, at, puzzle.goal()).good;
        assert!(obvious_moves(position).iter().any(fails), "{puzzle:?}");
    }
}

#[test]
fn every_defence_and_its_hint_hold() {
    for puzzle in defences() {
        let mut moves = vec![puzzle.solution, hint(&mut engine(), &puzzle.position).line[0]];
        moves.dedup();
        for at in moves {
            let judgement = judge(&mut engine(), &puzzle.position, at, puzzle.goal());
            assert_eq!(judgement.verdict, Verdict::Meets, "{at} in {puzzle:?}");
        }
    }
}

#[test]
fn played_out_against_the_longest_defence_a_win_ends_in_five() {
    for puzzle in attacks().iter().step_by(9) {
        let (mut engine, mut game) = (engine(), Game::from_position(puzzle.position.clone()));
        while game.outcome().is_none() {
            let at = search(&mut engine, game.position()).lines[0].moves[0].point().unwrap();
            let verdict = judge(&mut engine, game.position(), at, puzzle.goal());
            assert!(verdict.good, "{at} in {puzzle:?}");
            game.play(at).unwrap();
            if game.outcome().is_none() {
                game.play(verdict.reply.line[0]).unwrap();
            }
        }
        assert_eq!(game.outcome().and_then(Outcome::winner), Some(puzzle.position.turn));
    }
}

#[test]
fn every_move_that_wins_against_each_reply_is_accepted_unless_it_misses_a_five() {
    let (mut solver, mut other_solutions) = (engine(), 0);
    for puzzle in attacks().iter().step_by(17) {
        for (at, next) in sequels(&puzzle.position, puzzle.solution) {
            let is_proven = next.outcome().is_some()
                || sequels(next.position(), puzzle.solution).all(|(_, game)| {
                    game.outcome().is_none() && wins(&mut solver, game.position(), 1_000)
                });
            if is_proven {
                let verdict = judge(&mut engine(), &puzzle.position, at, puzzle.goal());
                let misses_five = puzzle.plies == 1 && next.outcome().is_none();
                assert_eq!(verdict.good, !misses_five, "{at} in {puzzle:?}");
                other_solutions += usize::from(verdict.good && at != puzzle.solution);
            }
        }
    }
    assert!(other_solutions >= 10, "{other_solutions}");
}

//! Proves the answers of every position in the course.

use super::*;
use crate::model::course::lessons;
use gomoku::coach::{Goal, Outlook, TABLE_BYTES, Verdict, figure, judge, natural_moves, rows};
use gomoku::engine::{Engine, Limits, Method, Solution};

const PROOF_NODES: u64 = 20_000;
const SEARCH_NODES: u64 = 40_000;

fn drills(is_meant: fn(Ask) -> bool) -> Vec<&'static Drill> {
    let all = lessons().flat_map(|it| Drill::of_lesson(it.number));
    let meant: Vec<_> = all.filter(|it| is_meant(it.ask)).collect();
    assert!(!meant.is_empty());
    meant
}

fn after(game: &Game, at: Point) -> Option<Game> {
    let mut next = game.clone();
    next.play(at).ok().map(|()| next)
}

fn sorted(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_unstable();
    points
}

/// The side to move's, in percent.
fn chance(engine: &mut Engine, game: &Game) -> u8 {
    engine.clear();
    let report = engine.search(game.position(), Limits::default().with_nodes(SEARCH_NODES), &|| 0);
    Outlook::of(&report.lines[0], report.proof).percent()
}

#[test]
fn every_line_belongs_to_a_lesson_and_every_lesson_has_a_few() {
    assert_eq!(drills(|_| true).len(), DRILLS.lines().count());
    for lesson in lessons() {
        let drills = Drill::of_lesson(lesson.number);
        assert!((2..=4).contains(&drills.len()), "lesson {}", lesson.number);
        assert!(drills.iter().all(|it| it.game.outcome().is_none() && !it.answers.is_empty()));
    }
}

#[test]
fn no_position_has_a_five_to_make_unless_that_is_asked() {
    for drill @ Drill { game, .. } in drills(|it| it != Ask::Make(Shape::Five)) {
        assert!(
            game.legal_moves().all(|at| after(game, at).unwrap().outcome().is_none()),
            "{drill:?}"
        );
    }
}

#[test]
fn the_answers_are_exactly_the_moves_that_make_block_or_foul_as_asked() {
    for drill @ Drill { game, ask, .. } in
        drills(|it| matches!(it, Ask::Make(_) | Ask::Block | Ask::Foul))
    {
        let foe = game.turn().other();
        let threat = rows(game.position(), foe).first().map(|it| it.kind);
        let does_it = |&at: &Point| match (ask, after(game, at)) {
            (Ask::Make(shape), Some(_)) => {
                figure(game.position(), at).is_some_and(|it| it.shape == *shape)
            }
            (Ask::Block, Some(next)) => {
                rows(next.position(), foe).iter().all(|it| Some(it.kind) != threat)
            }
            (Ask::Foul, next) => next.is_none(),
            _ => false,
        };
        let found = sorted(game.board().vacant_points().filter(does_it).collect());
        assert_eq!(found, sorted(drill.answers.clone()), "{drill:?}");
    }
}

#[test]
fn every_fork_and_open_four_wins_by_proof_and_in_the_play_that_is_shown() {
    let engine = &mut Engine::new(TABLE_BYTES);
    for drill in drills(|it| matches!(it, Ask::Make(it) if it.is_fork() || it == Shape::OpenFour)) {
        for &at in &drill.answers {
            let reply = judge(engine, drill.game.position(), at, Goal::Win).reply.outlook;
            assert!(matches!(reply, Outlook::Loses(..=4)), "{drill:?}");
            let mut game = after(&drill.game, at).unwrap();
            for _ in 0..4 {
                game = after(&game, natural_moves(game.position())[0]).unwrap_or(game);
            }
            assert_eq!(
                game.outcome().and_then(gomoku::game::Outcome::winner),
                Some(drill.game.turn()),
                "{drill:?}"
            );
        }
    }
}

#[test]
fn every_win_takes_as_long_as_it_says_against_the_coach() {
    let engine = &mut Engine::new(TABLE_BYTES);
    for drill in drills(|it| matches!(it, Ask::Win(_))) {
        let (mut game, mut at) = (drill.game.clone(), drill.answers[0]);
        loop {
            let reply = judge(engine, game.position(), at, Goal::Win).reply;
            assert!(matches!(reply.outlook, Outlook::Loses(_)), "{at} in {drill:?}");
            game.play(at).unwrap();
            let Some(&defence) = reply.line.first() else { break };
            game.play(defence).unwrap();
            at = gomoku::coach::hint(engine, game.position()).line[0];
        }
        let plies = game.moves().count() - drill.game.moves().count();
        assert_eq!(Ask::Win(plies as u32), drill.ask, "{drill:?}");
    }
}

#[test]
fn every_defence_holds_and_every_other_move_loses_by_proof() {
    let engine = &mut Engine::new(TABLE_BYTES);
    for drill @ Drill { game, answers, .. } in drills(|it| it == Ask::Hold) {
        for (at, next) in game.legal_moves().filter_map(|at| Some((at, after(game, at)?))) {
            if answers.contains(&at) {
                assert_eq!(judge(engine, game.position(), at, Goal::Hold).verdict, Verdict::Meets);
                assert!(chance(engine, &next) < 90, "{at} in {drill:?}");
            } else {
                let solution = engine.solve(next.position(), Method::Threats, PROOF_NODES);
                assert!(matches!(solution, Solution::Win(_)), "{at} in {drill:?}");
            }
        }
    }
}

#[test]
fn the_right_choice_is_far_ahead_of_the_others_by_the_search() {
    let engine = &mut Engine::new(TABLE_BYTES);
    for drill in drills(|it| it == Ask::Choose) {
        let mut kept = |at: &Point| 100 - chance(engine, &after(&drill.game, *at).unwrap());
        let (best, decoy) = (kept(&drill.answers[0]), drill.decoys.iter().map(kept).max().unwrap());
        assert!(best >= decoy + 15 && drill.answers.len() == 1, "{best} and {decoy} in {drill:?}");
    }
    for drill in drills(|it| matches!(it, Ask::Colour(_))) {
        let mover = chance(engine, &drill.game);
        let better = if drill.ask == Ask::Colour(drill.game.turn()) { mover } else { 100 - mover };
        assert!(better >= 75, "{better} in {drill:?}");
        assert!(
            drill
                .answers
                .iter()
                .try_fold(drill.game.clone(), |game, &at| after(&game, at))
                .is_some()
        );
    }
}

use crate::support::{choose, game, point, points};
use gomoku::coach::{Cause, Fault, Goal, Idea, Outlook, Review, RowKind, hint, judge, rows};
use gomoku::engine::Engine;
use gomoku::game::{Action, Game};
use gomoku::rules::{Rule, Stone};

fn engine() -> Engine {
    Engine::new(8 << 20)
}

fn review(game: &Game) -> Review {
    let (mut review, mut engine) = (Review::new(game), engine());
    while review.step(&mut engine) {}
    review
}

#[test]
fn rows_are_the_fours_and_real_open_threes() {
    let found = rows(game(Rule::Freestyle, "g7a1h8a2j10a3o1a4").position(), Stone::Black);
    assert_eq!((found.len(), found[0].kind), (1, RowKind::OpenThree));
    assert_eq!((&found[0].stones, &found[0].points), (&points("g7 h8 j10"), &points("i9")));
    let found = rows(game(Rule::Freestyle, "h8b1i8c1o15d1a15e1").position(), Stone::White);
    assert_eq!((found.len(), &found[0].points), (1, &points("a1 f1")));
    // The three's only straight four, at h8, would also make six in the column.
    let false_three = "rule=renju&setup=f8g8i8h5h6h7h9h10/h4h11";
    let black = rows(gomoku::record::link::read(false_three).unwrap().position(), Stone::Black);
    assert_eq!(black, []);
}

#[test]
fn a_hint_names_the_idea_and_its_move() {
    for (moves, idea, choices) in [
        ("h8g8i8a1j8o1k8a15", Idea::MakeFive, "l8"),
        ("h8g8i8a1j8o1k8", Idea::BlockFour, "l8"),
        ("h8a1i8o1j8a15k8", Idea::CannotBlock, "g8 l8"),
        ("h8h9i8g9j8", Idea::AnswerThree, "g8 k8"),
        ("h8a1i8o1j8a15", Idea::ForcedWin(3), "g8 k8"),
        ("", Idea::Build, "h8"),
    ] {
        let hint = hint(&mut engine(), game(Rule::Freestyle, moves).position());
        assert_eq!(hint.idea, idea, "{moves}");
        assert!(points(choices).contains(&hint.line[0]), "{moves}: {hint:?}");
    }
    let two_twos = game(Rule::Freestyle, "f8a1g8o1h9a15h10");
    assert_eq!(hint(&mut engine(), two_twos.position()).idea, Idea::StopAttack);
}

#[test]
fn any_move_as_good_passes_and_a_wrong_one_is_refuted() {
    let game = game(Rule::Freestyle, "h8h9i8g9j8");
    let attempt = |at| judge(&mut engine(), game.position(), point(at), Goal::Outlast(3));
    assert!(attempt("g8").good && attempt("k8").good);
    let wrong = attempt("a1");
    assert_eq!(
        (wrong.good, wrong.reply.outlook, wrong.reply.line.len()),
        (false, Outlook::Wins(3), 3)
    );
}

#[test]
fn the_review_finds_the_ignored_three_that_lost_and_the_five_that_was_missed() {
    let review = review(&game(Rule::Freestyle, "h8h9h7g9i7i9a1f9a2o15a3e9"));
    let faults: Vec<_> = review.moments().iter().map(|it| (it.number, &it.fault)).collect();
    assert!(
        faults.iter().any(
            |it| matches!(it, (7, Fault::MissedBlock(row)) if row.stones == points("g9 h9 i9"))
        ),
        "{faults:?}"
    );
    assert!(faults.contains(&(10, &Fault::MissedWin(1))), "{faults:?}");
    assert_eq!((review.cause(), review.winner()), (Cause::Move(7), Some(Stone::White)));
    assert_eq!(review.chances()[7..], [Some(0); 6]);
}

#[test]
fn no_move_is_blamed_where_none_lost_the_game() {
    let mut resigned = game(Rule::Renju, "h8h9j10i9");
    assert_eq!(review(&resigned).cause(), Cause::NoWinner);
    resigned.apply(Action::Resign(Stone::Black)).unwrap();
    assert_eq!(review(&resigned).cause(), Cause::Unproven);
    let lost_from_the_start =
        gomoku::record::link::read("setup=/c3d3e3k9k10k11&moves=f3k12k13k8").unwrap();
    let review = review(&lost_from_the_start);
    assert_eq!((review.cause(), review.moments()), (Cause::Gradual(0), &[][..]));
}

#[test]
fn in_beginners_games_every_line_wins_and_every_better_move_passes_its_own_test() {
    let mut moments = 0;
    for (round, &rule) in (0..3).zip(Rule::ALL) {
        let mut played = game(rule, "h8i9");
        while played.outcome().is_none() {
            let level = [2, 3][played.turn().index()];
            played
                .apply(choose(
                    played.position(),
                    level,
                    round * 500 + played.actions().len() as u64,
                ))
                .unwrap();
        }
        for moment in review(&played).moments() {
            let mut game = played.clone();
            while game.actions().len() >= moment.number {
                game.undo();
            }
            assert!(
                judge(&mut engine(), game.position(), moment.better, moment.goal).good,
                "{moment:?}"
            );
            if !matches!(moment.fault, Fault::MissedWin(_)) {
                game.redo();
            }
            let winner = game.turn();
            for &at in &moment.line {
                game.play(at).unwrap();
            }
            let expected = (!matches!(moment.fault, Fault::Slip(..))).then_some(winner);
            assert_eq!(
                game.outcome().and_then(gomoku::game::Outcome::winner),
                expected,
                "{moment:?}"
            );
            moments += 1;
        }
    }
    assert!(moments >= 6, "{moments}");
}

#[test]
fn a_weak_second_move_is_named_though_white_had_little_to_lose() {
    let moves = "i8i10i6i5j7l9k6h9l5m4j6l6g6h6j9h7j8j10j5";
    let first = review(&game(Rule::Standard, moves)).moments()[0].clone();
    assert_eq!(first.number, 2);
    assert!(matches!(first.fault, Fault::Slip(from, to) if from - to < 25), "{first:?}");
    let before = game(Rule::Standard, "i8");
    assert!(judge(&mut engine(), before.position(), first.better, first.goal).good);
}

use crate::support::{choose, game, point, points};
use gomoku::coach::{
    Cause, Fault, Goal, Judgement, Merit, Moment, Review, Shape, TABLE_BYTES, Verdict, hint, judge,
    puzzles,
};
use gomoku::engine::Engine;
use gomoku::game::{Action, Game};
use gomoku::rules::{Rule, Stone, Stone::*};

fn engine() -> Engine {
    Engine::new(TABLE_BYTES)
}

fn review(game: &Game, side: Stone) -> Review {
    let (mut review, mut engine) = (Review::new(game, side), engine());
    while review.step(&mut engine) {}
    review
}

fn numbers(review: &Review) -> Vec<usize> {
    review.moments().iter().map(|it| it.number).collect()
}

fn attempt(game: &Game, at: &str, goal: Goal) -> Judgement {
    judge(&mut engine(), game.position(), point(at), goal)
}

/// The review's moment at a move, and the game just before it.
fn moment_at(moves: &str, number: usize) -> (Moment, Game) {
    let mut game = game(Rule::Freestyle, moves);
    let review = review(&game, Stone::BOTH[(number - 1) % 2]);
    let moment = review.moments().iter().find(|it| it.number == number);
    while game.actions().len() >= number {
        game.undo();
    }
    (moment.unwrap_or_else(|| panic!("{:?}", review.moments())).clone(), game)
}

#[test]
fn the_review_finds_the_ignored_three_that_lost_and_the_five_that_was_missed() {
    let game = game(Rule::Freestyle, "h8h9h7g9i7i9a1f9a2o15a3e9");
    let (whites, review) = (review(&game, White), review(&game, Black));
    let faults: Vec<_> = review.moments().iter().map(|it| (it.number, &it.fault)).collect();
    assert!(
        faults.iter().any(
            |it| matches!(it, (7, Fault::MissedBlock(row)) if row.stones == points("g9 h9 i9"))
        ),
        "{faults:?}"
    );
    assert!(faults.iter().all(|it| it.0 % 2 == 1), "{faults:?}");
    assert_eq!((numbers(&whites)[0], &whites.moments()[0].fault), (10, &Fault::MissedWin(1)));
    assert_eq!((review.cause(), review.winner()), (Cause::Move(7), Some(Stone::White)));
    assert_eq!(review.chances()[7..], [Some(0); 6]);
}

#[test]
fn no_move_is_blamed_where_none_lost_the_game() {
    let mut resigned = game(Rule::Renju, "h8h9j10i9");
    assert_eq!(review(&resigned, Black).cause(), Cause::NoWinner);
    resigned.apply(Action::Resign(Stone::Black)).unwrap();
    assert_eq!(review(&resigned, Black).cause(), Cause::Unproven);
    let lost_from_the_start =
        gomoku::record::link::read("setup=/c3d3e3k9k10k11&moves=f3k12k13k8").unwrap();
    let review = review(&lost_from_the_start, Black);
    assert_eq!((review.cause(), review.moments()), (Cause::Start, &[][..]));
}

#[test]
fn in_beginners_games_every_line_wins_and_every_better_move_passes_its_own_test() {
    let mut moments = 0;
    for (round, &rule) in (0..).zip(Rule::ALL) {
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
        let reviews = Stone::BOTH.map(|side| review(&played, side));
        for moment in reviews.iter().flat_map(Review::moments) {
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
    let review = review(&game(Rule::Standard, moves), White);
    let first =
        review.moments().iter().find(|it| it.number == 2).unwrap_or_else(|| panic!("{review:?}"));
    assert!(matches!(first.fault, Fault::Slip(from, to) if from - to < 25), "{first:?}");
    let before = game(Rule::Standard, "i8");
    assert!(judge(&mut engine(), before.position(), first.better, first.goal).good);
}

#[test]
fn a_block_in_a_game_lost_earlier_is_not_said_to_hold() {
    let (moment, before) = moment_at("h8g8h9h7i6f9j7e10d11g9k8g7h5l9g4", 12);
    assert_eq!((moment.goal, moment.better_blocks), (Goal::Outlast(3), true));
    assert_eq!(hint(&mut engine(), before.position()).line, [moment.better]);
    let good = ["l9", "h5", "g7"].map(|at| attempt(&before, at, moment.goal).good);
    assert_eq!(good, [true, true, false]);
}

#[test]
fn a_five_has_to_be_made_though_another_move_wins_too() {
    let (moment, before) = moment_at("h8a1i8o15j8e1k8a15o1g8l8", 9);
    assert_eq!(attempt(&before, "o1", moment.goal).verdict, Verdict::MissedFive(point("g8")));
    let puzzle = puzzles().iter().find(|it| it.id == "83d973f495").unwrap();
    let idle = attempt(&Game::from_position(puzzle.position()), "a15", Goal::Win);
    assert!(!idle.good && matches!(idle.verdict, Verdict::MissedFive(_)), "{idle:?}");
}

#[test]
fn a_five_that_was_missed_four_times_is_told_once_and_first() {
    let review = review(&game(Rule::Freestyle, "h8g8i8a1j8a3k8a5o1a7o3a9o5a11o7a13l8"), Black);
    let fives = review.moments().iter().filter(|it| it.fault == Fault::MissedWin(1));
    assert_eq!((fives.count(), numbers(&review)[0]), (1, 15));
}

#[test]
fn a_weak_move_is_refused_however_low_the_chance_to_keep() {
    let (moment, before) = moment_at("h8f6g9i7f10", 5);
    for goal in [moment.goal, Goal::Keep(13)] {
        assert!(!attempt(&before, "f10", goal).good, "{goal:?}");
        assert!(attempt(&before, &moment.better.to_string(), goal).good, "{goal:?}");
    }
}

#[test]
fn a_four_that_only_puts_a_three_off_does_not_stop_it() {
    let (moment, before) = moment_at("c3h8d3b3e3i8a15i10o15j8o1k8l8g8", 11);
    let four = attempt(&before, "f3", moment.goal);
    assert!(matches!(&four.verdict, Verdict::LeftRow(row) if row.stones == points("h8 i8 j8")));
    assert!(!four.good);
}

#[test]
fn a_win_counts_as_missed_only_if_the_opponent_could_then_hold() {
    // Black has a proven win before the seventh move and after the eighth, but not between.
    let kept = review(&game(Rule::Standard, "i10f10j8f6i8j9i6g8h8k5i9e9i7"), Black);
    assert!(!numbers(&kept).contains(&7) && kept.cause() == Cause::Won, "{kept:?}");
    let (let_go, _) = moment_at("h8c3i8c4j8c5o15c6a15c7", 7);
    assert_eq!(let_go.fault, Fault::MissedWin(3));
}

#[test]
fn a_row_that_was_left_is_found_in_the_first_step() {
    let mut review = Review::new(&game(Rule::Freestyle, "h8h9h7g9i7i9a1f9a2e9"), Black);
    review.step(&mut engine());
    assert_eq!((numbers(&review), review.chances()[0]), (vec![7], None));
}

#[test]
fn an_unanswered_three_is_told_and_not_the_long_win_that_was_there_too() {
    let review = review(&game(Rule::Freestyle, "h8f6g9f10i7f8j6k5g8f11g7f9f7f12"), Black);
    let first = &review.moments()[0];
    assert_eq!(
        (first.number, first.shape, first.better_blocks),
        (11, Some(Shape::BrokenThree), true)
    );
    assert_eq!(review.cause(), Cause::Move(11));
}

#[test]
fn stones_thrown_away_on_the_edge_are_blamed() {
    let review = review(&game(Rule::Freestyle, "h8i9a1j9o1i8a15i10h9i7i6i11"), Black);
    assert!(matches!(review.cause(), Cause::Move(3 | 5) | Cause::Slide(3)), "{review:?}");
    assert!(
        review.moments().len() == 3
            && review.moments().iter().filter(|it| it.is_astray).count() >= 2
    );
}

#[test]
fn a_fall_by_estimate_that_is_never_made_up_is_the_move_that_lost() {
    let mut cliffs = 0;
    for far in ["a1", "d4", "o8"] {
        let mut lost = game(Rule::Freestyle, &format!("h8i9h9h10{far}"));
        lost.apply(Action::Resign(Black)).unwrap();
        let review = review(&lost, Black);
        if let Some(&Fault::Slip(30.., ..=10)) = review.moments().first().map(|it| &it.fault) {
            assert_eq!(review.cause(), Cause::Move(5), "{review:?}");
            cliffs += 1;
        }
    }
    assert!(cliffs > 0);
}

#[test]
fn a_fork_and_a_block_are_praised() {
    let won = review(&game(Rule::Freestyle, "f8a1g8o1h9a15h10o15h8i8h11h12h7"), Black);
    assert_eq!(won.cause(), Cause::Won);
    assert!(
        matches!(won.praise().unwrap().merit, Merit::Fork(_) | Merit::Combination(_)),
        "{won:?}"
    );
    let blocked = review(&game(Rule::Freestyle, "h8h9h7g9i7i9j9"), Black);
    assert!(
        matches!(blocked.praise(), Some(it) if it.number == 7 && matches!(it.merit, Merit::Block(_)))
    );
}

#[test]
fn an_open_four_that_was_not_made_is_told_though_the_game_stays_won() {
    let (moment, before) = moment_at("h8h9i8a1j8a3b2o1", 7);
    assert_eq!((moment.shape, moment.goal), (Some(Shape::OpenFour), Goal::Finish));
    assert_eq!(
        ["g8", "k8", "b2"].map(|at| attempt(&before, at, moment.goal).good),
        [true, true, false]
    );
}

#[test]
fn whoever_resigns_a_won_game_is_told_so() {
    let mut resigned = game(Rule::Freestyle, "h8h9i8a1j8a3");
    resigned.apply(Action::Resign(Black)).unwrap();
    assert_eq!(review(&resigned, Black).cause(), Cause::WasWinning);
}

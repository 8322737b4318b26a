use crate::support::{choose, game, nodes, point, points};
use gomoku::coach::training::assess;
use gomoku::coach::{
    Cause, Fault, Goal, Idea, Judgement, Moment, Outlook, Review, RowKind, Study, TABLE_BYTES,
    Verdict, hint, judge, puzzles, rows,
};
use gomoku::engine::{Engine, Method, Solution};
use gomoku::game::{Action, Game};
use gomoku::rules::{Rule, Stone};

fn engine() -> Engine {
    Engine::new(TABLE_BYTES)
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

/// The review's moment at a move, and the game just before it.
fn moment_at(moves: &str, number: usize) -> (Moment, Game) {
    let mut game = game(Rule::Freestyle, moves);
    let review = review(&game);
    let moment = review.moments().iter().find(|it| it.number == number);
    while game.actions().len() >= number {
        game.undo();
    }
    (moment.unwrap_or_else(|| panic!("{:?}", review.moments())).clone(), game)
}

fn attempt(game: &Game, at: &str, goal: Goal) -> Judgement {
    judge(&mut engine(), game.position(), point(at), goal)
}

#[test]
fn an_assessment_does_not_depend_on_what_was_asked_before() {
    let [earlier, asked] = ["h8i9j9", "h8i9j9i8"].map(|moves| game(Rule::Renju, moves));
    let mut used = engine();
    assess(&mut used, earlier.position());
    assert_eq!(assess(&mut used, asked.position()), assess(&mut engine(), asked.position()));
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
fn the_hinted_move_passes_even_a_goal_that_is_out_of_reach() {
    let lost = game(Rule::Freestyle, "h8a1i8o15j8");
    let hinted = hint(&mut engine(), lost.position()).line[0].to_string();
    for goal in [Goal::Win, Goal::Hold, Goal::Keep(50)] {
        let [best, idle] = [&hinted, "a15"].map(|at| attempt(&lost, at, goal));
        assert_eq!((best.good, best.verdict, idle.good), (true, Verdict::BestTry, false));
    }
}

#[test]
fn a_hint_says_when_nothing_blocks_and_when_a_block_is_not_enough() {
    let hint = |moves| hint(&mut engine(), game(Rule::Freestyle, moves).position());
    let two_threes = hint("j7g9k6i6i5l5j5h5j6j4k7h4l7");
    assert_eq!((two_threes.idea, two_threes.rows.len()), (Idea::CannotBlockThree, 2));
    let too_late = hint("h8g8h9h7i6f9j7e10d11g9k8");
    assert!(matches!((too_late.idea, too_late.reply), (Idea::AnswerThree, Outlook::Wins(_))));
}

#[test]
fn a_five_has_to_be_made_though_another_move_wins_too() {
    let (moment, before) = moment_at("h8a1i8o15j8e1k8a15o1g8l8", 9);
    assert_eq!(attempt(&before, "o1", moment.goal).verdict, Verdict::MissedFive(point("g8")));
    let puzzle = puzzles().into_iter().find(|it| it.id == "83d973f495").unwrap();
    let idle = attempt(&Game::from_position(puzzle.position), "a15", Goal::Win);
    assert!(!idle.good && matches!(idle.verdict, Verdict::MissedFive(_)), "{idle:?}");
}

#[test]
fn every_missed_five_is_a_moment() {
    let review = review(&game(Rule::Freestyle, "h8g8i8a1j8a3k8a5o1a7o3a9o5a11o7a13l8"));
    let fives = review.moments().iter().filter(|it| it.fault == Fault::MissedWin(1));
    assert_eq!(fives.map(|it| it.number).collect::<Vec<_>>(), [9, 11, 13, 15]);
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
fn analysis_and_the_solver_agree_on_a_win_that_starts_quietly() {
    let game = game(Rule::Freestyle, "h8g8h9h7i6f9j7e10d11g9k8l9");
    let (mut study, mut deep) = (Study::new(&mut engine(), game.position()), engine());
    deep.start(game.position(), nodes(5_000));
    while deep.step(u64::MAX, &|| 0) {}
    let best = study.lines(&deep.report()).remove(0);
    assert!(matches!(best.outlook, Outlook::Wins(_)), "{best:?}");
    assert_eq!(study.solve(&mut deep, Method::Threats, 5_000), Solution::Win(best.line));
    assert_eq!(study.solve(&mut deep, Method::Fours, 5_000), Solution::NoWin);
}

#[test]
fn a_win_counts_as_missed_only_if_the_opponent_could_then_hold() {
    // Black has a proven win before the seventh move and after the eighth, but not between.
    let kept = review(&game(Rule::Standard, "i10f10j8f6i8j9i6g8h8k5i9e9i7"));
    let numbers: Vec<_> = kept.moments().iter().map(|it| it.number).collect();
    assert_eq!([kept.chances()[6], kept.chances()[8]], [Some(100); 2]);
    assert_eq!((kept.cause(), numbers), (Cause::Gradual(8), vec![2, 12]));
    let (let_go, _) = moment_at("h8c3i8c4j8c5o15c6a15c7", 7);
    assert_eq!(let_go.fault, Fault::MissedWin(3));
}

#[test]
fn a_brief_review_names_the_same_losing_move_without_going_back_to_the_start() {
    let lost = game(Rule::Freestyle, "h8h9h7g9i7i9a1f9a2e9");
    let (mut brief, mut engine) = (Review::brief(&lost), engine());
    while brief.step(&mut engine) {}
    assert_eq!((brief.cause(), review(&lost).cause()), (Cause::Move(7), Cause::Move(7)));
    assert_eq!(brief.moments().len(), 1);
    assert_eq!(brief.chances().iter().position(Option::is_some), Some(6));
}

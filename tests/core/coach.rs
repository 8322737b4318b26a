use crate::support::{game, nodes, point, points};
use gomoku::coach::training::assess;
use gomoku::coach::{
    Balance, Defences, Goal, Idea, Judgement, Outlook, RowKind, Study, TABLE_BYTES, Verdict, hint,
    judge, rows,
};
use gomoku::engine::{Engine, Method, Solution};
use gomoku::game::Game;
use gomoku::rules::{Rule, Stone};

fn engine() -> Engine {
    Engine::new(TABLE_BYTES)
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
fn the_defender_lasts_longest_and_otherwise_blocks_as_a_person_would() {
    let defence = |setup, at| {
        let reply = attempt(&gomoku::record::link::read(setup).unwrap(), at, Goal::Win).reply;
        (reply.outlook, reply.line[0])
    };
    let (outlook, at) = defence("setup=f8g8h9h10/a1o1a15o15", "h8");
    assert!(outlook == Outlook::Loses(4) && points("e8 i8 h7 h11").contains(&at), "{at}");
    let (outlook, at) = defence("setup=f8g8h8/a1o1a15", "i8");
    assert!(outlook == Outlook::Loses(2) && points("e8 j8").contains(&at), "{at}");
    // A four of its own puts the end off by a move.
    let (outlook, _) = defence("setup=f8g8h9h10a1/b1c1d1o15a15", "h8");
    assert_eq!(outlook, Outlook::Loses(6));
}

#[test]
fn all_defences_sorts_every_legal_move_and_only_the_blocks_stand() {
    let (game, mut engine) = (game(Rule::Freestyle, "h8h9h7g9i7i9"), engine());
    let mut defences = Defences::new(game.position());
    while defences.step(&mut engine, game.position()) {}
    assert_eq!(defences.losing.len() + defences.standing.len(), game.legal_moves().count());
    assert!(defences.standing.contains(&point("j9")), "{:?}", defences.standing);
    assert!(
        defences.standing.iter().all(|at| points("f9 j9").contains(at)),
        "{:?}",
        defences.standing
    );
}

#[test]
fn balance_finds_even_moves_where_the_best_one_is_far_ahead_and_no_two_mirror_each_other() {
    let (game, mut engine) = (game(Rule::Freestyle, "h8h9"), engine());
    let mut balance = Balance::new(game.position(), 3);
    while balance.step(&mut engine) {}
    assert!(assess(&mut engine, game.position()).outlook.percent() > 65);
    assert_eq!(balance.lines().len(), 3);
    for found in balance.lines() {
        let reply = attempt(&game, &found.line[0].to_string(), Goal::Hold).reply.outlook.percent();
        assert!((42..=58).contains(&reply) && reply + found.outlook.percent() == 100, "{found:?}");
        assert!(found.line[0].column <= 7, "{found:?}");
    }
}

use crate::support::{diagram, game, nodes, point};
use gomoku::engine::{Engine, Limits, Method, Proof, Report, Solution, Watch};
use gomoku::game::{Action, Game};
use gomoku::rules::{Point, Position, Rule, Size, Stone};
use std::cell::Cell;

/// Black's only block of White's g3-g6 is g7, a double three.
const FOUL_TRAP: &str = "h8g6f6g5f7g4h7a1g2a3g8";
const QUIET: &str = "h8h9j10i9g9i7";

fn engine() -> Engine {
    Engine::new(4 << 20)
}

fn search(position: &Position, limits: Limits) -> Report {
    engine().search(position, limits, &|| 0)
}

fn winner_after(position: &Position, moves: impl IntoIterator<Item = Action>) -> Option<Stone> {
    let mut game = Game::from_position(position.clone());
    moves.into_iter().for_each(|action| game.apply(action).unwrap());
    game.outcome()?.winner()
}

/// Positions from engine games in which the side to move wins in nine plies or more.
fn won_games() -> impl Iterator<Item = Game> {
    include_str!("../../tools/lab/data/wins.tsv").lines().skip(1).map(|row| {
        let columns: Vec<_> = row.split('\t').collect();
        game(columns[0].parse().unwrap(), columns[1])
    })
}

#[test]
fn a_proven_line_is_legal_and_ends_in_a_five_in_time() {
    let mut proven = 0;
    for game in won_games().step_by(3) {
        let report = search(game.position(), nodes(60_000));
        if let Some(proof) = report.proof {
            let moves = &report.lines[0].moves;
            assert!(
                matches!(proof, Proof::Win(plies) if moves.len() <= plies as usize),
                "{report:?}"
            );
            assert_eq!(
                winner_after(game.position(), moves.clone()),
                Some(game.turn()),
                "{report:?}"
            );
            proven += 1;
        }
    }
    assert!(proven >= 35, "{proven}");
}

#[test]
fn a_won_position_is_finished_within_the_plies_promised() {
    let mut finished = 0;
    for mut game in won_games().step_by(10) {
        let (winner, start) = (game.turn(), game.actions().len());
        let mut players = [engine(), engine()];
        let mut promise = None;
        while game.outcome().is_none() && (promise.is_some() || game.actions().len() == start) {
            let engine = &mut players[game.turn().index()];
            engine.start(game.position(), nodes(30_000));
            while engine.step(u64::MAX, &|| 0) {}
            let report = engine.report();
            promise = promise.or(report.proof);
            game.apply(report.lines[0].moves[0]).unwrap();
        }
        if let Some(Proof::Win(plies)) = promise {
            assert_eq!(game.outcome().unwrap().winner(), Some(winner));
            assert!(game.actions().len() - start <= plies as usize);
            finished += 1;
        }
    }
    assert!(finished >= 8, "{finished}");
}

#[test]
fn a_double_three_is_a_win_by_threats_but_not_by_fours_nor_for_black_in_renju() {
    let moves = "f8a1g8o1h9a15h10o15";
    let solve = |rule, method| engine().solve(game(rule, moves).position(), method, 100_000);
    assert!(
        matches!(solve(Rule::Freestyle, Method::Threats), Solution::Win(line) if line.len() == 5)
    );
    assert_eq!(solve(Rule::Freestyle, Method::Fours), Solution::NoWin);
    assert!(
        !matches!(solve(Rule::Renju, Method::Threats), Solution::Win(line) if line[0] == point("h8"))
    );
}

#[test]
fn white_wins_by_forcing_black_onto_a_foul() {
    let renju = game(Rule::Renju, FOUL_TRAP);
    let report = search(renju.position(), nodes(10_000));
    assert_eq!(report.proof, Some(Proof::Win(3)));
    assert_eq!(report.lines[0].moves[0], Action::Place(point("g3")));
    let standard = game(Rule::Standard, FOUL_TRAP);
    assert_eq!(engine().solve(standard.position(), Method::Fours, 10_000), Solution::NoWin);
}

#[test]
fn black_moves_legally_when_its_only_block_is_a_foul() {
    let game = game(Rule::Renju, &format!("{FOUL_TRAP}g3"));
    let report = search(game.position(), nodes(10_000));
    assert_eq!(report.proof, Some(Proof::Loss(2)));
    assert_eq!(game.check(report.lines[0].moves[0].point().unwrap()), Ok(()));
}

#[test]
fn a_lost_position_gets_the_longest_resistance() {
    // White has two open threes. Black's one four delays the end by two plies.
    let (position, marked) = diagram(
        Rule::Freestyle,
        ". . O O O . . . . . . . . . .
         .\n.\n.\n.\n.
         . . . . . . . . . O O O . . .
         .\n.\n.\n.\n.
         X X X * * O . . . . . . . . .",
    );
    let report = search(&position, nodes(50_000));
    assert_eq!(report.proof, Some(Proof::Loss(6)));
    assert!(marked.contains(&report.lines[0].moves[0].point().unwrap()));
}

/// A drawn 9x9 board with some points changed.
fn nearly_full(rule: Rule, changes: &[(&str, Option<Stone>)]) -> Position {
    let mut position = Position::new(Size::MIN, rule);
    for at in Size::MIN.points() {
        position.board.set(at, Some(Stone::BOTH[usize::from((at.column / 2 + at.row) % 2)]));
    }
    for &(at, stone) in changes {
        position.board.set(point(at), stone);
    }
    position
}

#[test]
fn the_last_points_are_played_and_a_full_board_is_a_pass() {
    let report =
        search(&nearly_full(Rule::Standard, &[("a1", None), ("i9", None)]), Limits::default());
    assert_eq!((report.lines[0].moves.len(), report.proof), (2, None));
    assert!((report.lines[0].score.win_chance() - 0.5).abs() < 1e-9);
    assert_eq!(
        search(&nearly_full(Rule::Standard, &[]), Limits::default()).lines[0].moves,
        [Action::Pass]
    );
}

#[test]
fn black_passes_when_it_has_only_foul_points() {
    let position = nearly_full(Rule::Renju, &[("c1", None), ("d1", Some(Stone::Black))]);
    assert_eq!(position.fouls().count(), 1);
    assert_eq!(search(&position, Limits::default()).lines[0].moves, [Action::Pass]);
}

#[test]
fn several_lines_are_distinct_legal_and_best_first() {
    let (game, mut limits) = (game(Rule::Renju, QUIET), Limits::default());
    (limits.depth, limits.lines) = (Some(6), 4);
    let Report { depth, lines, .. } = search(game.position(), limits);
    let firsts: std::collections::BTreeSet<Option<Point>> =
        lines.iter().map(|it| it.moves[0].point()).collect();
    assert_eq!((depth, firsts.len()), (6, 4));
    assert!(lines.is_sorted_by(|a, b| a.score >= b.score));
    assert!(lines.iter().all(|it| winner_after(game.position(), it.moves.clone()).is_none()));
}

#[test]
fn a_node_limit_holds_and_gives_the_same_answer_every_time() {
    let game = game(Rule::Freestyle, QUIET);
    let report = search(game.position(), nodes(30_000));
    assert!((30_000..30_500).contains(&report.nodes), "{}", report.nodes);
    assert_eq!(report, search(game.position(), nodes(30_000)));
}

#[test]
fn small_steps_reach_the_depth_and_report_on_the_way() {
    let (mut engine, mut limits, mut reports) = (engine(), Limits::default(), Vec::new());
    limits.depth = Some(10);
    engine.start(game(Rule::Freestyle, QUIET).position(), limits);
    while engine.step(2000, &|| 0) {
        reports.push(engine.report());
        assert!(reports.len() < 2000, "no progress");
    }
    assert_eq!(engine.report().depth, 10);
    assert!(reports.windows(2).all(|pair| pair[1].nodes - pair[0].nodes < 2500));
}

#[test]
fn the_time_limit_holds_on_a_slow_device() {
    // Every look at this watch finds 10 ms gone.
    let (now, mut engine, mut limits) = (Cell::new(0), engine(), Limits::default());
    limits.ms = Some(1000);
    engine.start(game(Rule::Freestyle, QUIET).position(), limits);
    while engine.step(u64::MAX, &|| now.replace(now.get() + 10)) {}
    assert!((1000..=1030).contains(&now.get()), "{}", now.get());
    assert!(engine.report().nodes < 110_000);
}

#[test]
fn a_request_to_stop_ends_an_endless_search_with_a_move() {
    struct Impatient;
    impl Watch for Impatient {
        fn elapsed_ms(&self) -> u64 {
            0
        }
        fn stop_requested(&self) -> bool {
            true
        }
    }
    let mut engine = engine();
    engine.start(game(Rule::Freestyle, "h8h9i8a1j8").position(), Limits::default());
    assert!(!engine.step(u64::MAX, &Impatient));
    assert!(["g8", "k8"].contains(&engine.report().lines[0].moves[0].to_string().as_str()));
}

#[test]
fn several_lines_are_in_order_wherever_the_search_is_stopped() {
    let game = gomoku::record::link::read("h8i9h9h10g9i7j8").unwrap();
    let mut limits = Limits::default();
    (limits.nodes, limits.lines) = (Some(150_000), 4);
    let mut engine = Engine::new(1 << 22);
    engine.start(game.position(), limits);
    while engine.step(500, &|| 0) {
        let report = engine.report();
        let chances: Vec<_> = report.lines.iter().map(|line| line.score.win_chance()).collect();
        assert!(report.depth == 0 || chances.is_sorted_by(|a, b| a >= b), "{chances:?}");
    }
}

//! Caro, from the five check to the coach.

use crate::support::{choose, diagram, game, nodes, point, points};
use gomoku::coach::{Fault, Goal, Idea, Review, Shape, TABLE_BYTES, figure, hint, judge};
use gomoku::engine::{Engine, Method, Proof, Solution};
use gomoku::game::{Game, Outcome};
use gomoku::record::link;
use gomoku::rules::{Position, Rule, Stone};

/// Black's f8-i8 is shut at e8, and White is to move.
const SHUT_FOUR: &str = "h8e8g8a1f8o1i8";

fn engine() -> Engine {
    Engine::new(TABLE_BYTES)
}

fn set_up(stones: &str) -> Position {
    link::read(&format!("rule=caro&setup={stones}")).unwrap().position().clone()
}

#[test]
fn a_five_between_enemy_stones_does_not_win_and_six_wins_only_by_rule_8() {
    for (drawing, expected) in [
        ("O X X * X X O", [false, false]),
        ("O X X * X X . O", [true, true]),
        ("X X * X X O", [true, true]),
        (". X X X * X X .", [false, true]),
        ("O X X X * X X O", [false, true]),
        (". . . X\n. . . X\n. . . X\n. . . X\nO X X * X X O", [true, true]),
    ] {
        let wins = [Rule::Caro, Rule::CaroWithSix].map(|rule| {
            let (position, marked) = diagram(rule, drawing);
            let mut game = Game::from_position(position);
            game.play(marked[0]).unwrap();
            game.outcome().is_some()
        });
        assert_eq!(wins, expected, "{drawing}");
    }
}

#[test]
fn play_goes_on_past_a_shut_five_and_players_cannot_name_rule_8() {
    let played = game(Rule::Caro, "h8e8g8k8f8e9i8e10j8e11a1e12");
    assert_eq!(played.outcome().and_then(Outcome::winner), Some(Stone::White));
    assert_eq!(link::read(&link::write(&played)), Ok(played));
    assert!(Rule::CaroWithSix.to_string().parse::<Rule>().is_err());
}

#[test]
fn a_four_with_one_end_shut_has_two_defences() {
    let played = game(Rule::Caro, SHUT_FOUR);
    let lines = engine().search(played.position(), nodes(5000).with_lines(5), &|| 0).lines;
    let mut tried: Vec<_> = lines.iter().filter_map(|it| it.moves[0].point()).collect();
    tried.sort_unstable();
    assert_eq!(tried, points("j8 k8"));
    let holds = |at| judge(&mut engine(), played.position(), point(at), Goal::Outlast(1)).good;
    assert_eq!(["j8", "k8", "l8"].map(holds), [true, true, false]);
}

#[test]
fn two_winning_points_are_no_open_four_if_one_block_shuts_the_other() {
    let three = set_up("f8g8h8/d8");
    assert_eq!(figure(&three, point("i8")).map(|it| it.shape), Some(Shape::Four));
    assert_eq!(engine().solve(&three, Method::Fours, 1000), Solution::NoWin);
    let four = set_up("f8g8h8i8/d8&turn=white");
    for level in 3..=8 {
        assert_eq!(choose(&four, level, 1).point(), Some(point("j8")), "level {level}");
    }
    let hint = hint(&mut engine(), &four);
    assert_eq!((hint.idea, hint.line), (Idea::BlockFour, points("j8")));
}

#[test]
fn a_four_three_fails_if_the_second_defence_makes_a_four() {
    // Black's i8 makes both. White's k8 then shuts the four, and joins k9, k10 and k11.
    let stones = "f8g8h8i6i7k12/e8k9k10k11";
    let proof = |rule| {
        let position = Position { rule, ..set_up(stones) };
        engine().search(&position, nodes(20_000), &|| 0).proof
    };
    assert_eq!(proof(Rule::Standard), Some(Proof::Win(5)));
    assert_ne!(proof(Rule::Caro), Some(Proof::Win(5)));
}

#[test]
fn the_review_blames_a_block_at_the_wrong_end() {
    let played = game(Rule::Caro, "f8d8g8a1h8o1i8e8j8");
    let (mut review, mut engine) = (Review::new(&played, Stone::White), engine());
    while review.step(&mut engine) {}
    let moment = &review.moments()[0];
    assert!(matches!(moment.fault, Fault::MissedBlock(_)), "{moment:?}");
    assert_eq!((moment.number, moment.shape, moment.better), (8, Some(Shape::Four), point("j8")));
}

use crate::support::{choose, diagram, game, point, points};
use gomoku::game::Game;
use gomoku::record::pos;
use gomoku::rules::{Point, Position, Rule, Size};
use std::collections::BTreeSet;

fn choices(position: &Position) -> BTreeSet<Point> {
    (0..20).map(|seed| choose(position, 3, seed).point().unwrap()).collect()
}

/// Every choice is one of the points marked `*`.
fn assert_plays_marked(rule: Rule, drawing: &str) {
    let (position, marked) = diagram(rule, drawing);
    let choices = choices(&position);
    assert!(choices.iter().all(|at| marked.contains(at)), "{choices:?} in {position:?}");
}

#[test]
fn it_opens_in_the_centre() {
    assert_eq!(choices(game(Rule::Freestyle, "").position()), BTreeSet::from([point("h8")]));
}

#[test]
fn it_wins_rather_than_blocks() {
    assert_plays_marked(Rule::Freestyle, ". O O O O .\nX X * X X .");
}

#[test]
fn it_blocks_a_five_rather_than_make_an_open_four() {
    assert_plays_marked(Rule::Freestyle, "O O * O O . .\n.\n. . X X X . .");
    let game = game(Rule::Freestyle, "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10");
    assert_eq!(Vec::from_iter(choices(game.position())), points("e7"));
}

#[test]
fn it_answers_an_open_three_split_or_not() {
    assert_plays_marked(Rule::Freestyle, ". . * O O O * .\n.\nO X X X . . . .");
    assert_plays_marked(Rule::Freestyle, ". * O O * O * .\n.\n. . X X . . . .");
}

#[test]
fn it_makes_an_open_four_rather_than_answer_a_three() {
    assert_plays_marked(Rule::Freestyle, ". . O O O . .\n.\n. * X X X * .");
}

#[test]
fn it_knows_that_six_does_not_win_in_standard() {
    assert_plays_marked(Rule::Standard, "X X X . X X\n.\nO O O O * .");
}

#[test]
fn it_moves_legally_when_its_only_block_is_a_foul() {
    let game = game(Rule::Renju, "h8g6f6g5f7g4h7g3g2a1");
    assert!(game.check(point("g7")).is_err());
    assert!(choices(game.position()).into_iter().all(|at| game.check(at).is_ok()));
}

#[test]
fn it_replies_to_stones_along_every_edge_and_corner() {
    let game = game(Rule::Freestyle, "a1o1a15o15b1o2a14n15h1a8o8h15c1o3");
    assert!(choices(game.position()).into_iter().all(|at| game.check(at).is_ok()));
}

#[test]
fn its_games_are_legal_and_vary() {
    for &rule in Rule::ALL {
        let play = |round: u64| {
            let mut game = Game::new(Size::new(9 + round as u8).unwrap(), rule);
            while game.outcome().is_none() {
                let action = choose(game.position(), 3, round * 1000 + game.actions().len() as u64);
                game.apply(action).unwrap();
            }
            pos::write(&game)
        };
        assert!((0..12).map(play).all(|moves| moves.len() >= 18));
        assert!(choices(game(rule, "h8").position()).len() >= 4);
    }
}

use gomoku::engine::Limits;
use gomoku::game::{Action, Game};
use gomoku::player::{Computer, Level};
use gomoku::record::pos;
use gomoku::rules::{Point, Position, Rule, Size, Stone};
use proptest::test_runner::{Config, RngSeed};

pub fn point(text: &str) -> Point {
    text.parse().unwrap()
}

pub fn points(text: &str) -> Vec<Point> {
    text.split_whitespace().map(point).collect()
}

pub fn game(rule: Rule, moves: &str) -> Game {
    pos::read(moves, Position::new(Size::default(), rule)).unwrap()
}

/// A 15x15 position with the drawing in its lower left corner and Black to move, and the
/// points marked `*`. `X` is Black and `O` is White.
pub fn diagram(rule: Rule, drawing: &str) -> (Position, Vec<Point>) {
    let mut position = Position::new(Size::default(), rule);
    let mut marked = Vec::new();
    for (line, row) in drawing.trim().lines().rev().zip(0..) {
        for (cell, column) in line.split_whitespace().zip(0..) {
            let at = Point::new(column, row);
            match cell {
                "X" => assert!(position.board.set(at, Some(Stone::Black))),
                "O" => assert!(position.board.set(at, Some(Stone::White))),
                "*" => marked.push(at),
                other => assert_eq!(other, "."),
            }
        }
    }
    (position, marked)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

pub fn nodes(nodes: u64) -> Limits {
    Limits::default().with_nodes(nodes)
}

/// The move of a level, which is given 20,000 nodes at most.
pub fn choose(position: &Position, level: u8, seed: u64) -> Action {
    let mut computer = Computer::new(1 << 18);
    computer.start(position, Level::new(level).unwrap(), nodes(20_000), seed);
    while computer.step(u64::MAX, &|| 0) {}
    computer.best()
}

pub fn actions(text: &str) -> Vec<Action> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

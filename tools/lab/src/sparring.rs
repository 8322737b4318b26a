//! Our own engine, inside the lab: games between its levels, and what it makes of a position.

use fastrand::Rng;
use gomoku::coach::Assessment;
use gomoku::engine::{Engine, Limits};
use gomoku::game::Game;
use gomoku::player::{Computer, Level};
use gomoku::rules::{Point, Position, Rule, Size};

const MEMORY: usize = 1 << 18;

/// One of the levels with these numbers.
pub fn level(numbers: std::ops::RangeInclusive<u8>, rng: &mut Rng) -> Level {
    Level::new(rng.u8(numbers)).unwrap_or_default()
}

/// A game between Black's level and White's from a random opening, cut off at `most_moves`.
pub fn game(rule: Rule, levels: [Level; 2], most_moves: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(Size::default(), rule);
    let opening = rng.usize(2..=5);
    while game.actions().len() < opening {
        // A taken point is simply drawn again.
        game.play(Point::new(rng.u8(5..10), rng.u8(5..10))).ok();
    }
    let mut computers = [(); 2].map(|()| Computer::new(MEMORY));
    while game.outcome().is_none() && game.actions().len() < most_moves {
        let side = game.turn().index();
        let computer = &mut computers[side];
        computer.start(game.position(), levels[side], Limits::default(), rng.u64(..));
        while computer.step(u64::MAX, &|| 0) {}
        if game.apply(computer.best()).is_err() {
            break;
        }
    }
    game
}

/// The game as it stood after so many moves.
pub fn rewound(game: &Game, moves: usize) -> Game {
    let mut game = game.clone();
    while game.actions().len() > moves {
        game.undo();
    }
    game
}

/// The position after a stone, or after a pass.
pub fn after(position: &Position, at: Option<Point>) -> Position {
    let mut next = Position { turn: position.turn.other(), ..position.clone() };
    if let Some(at) = at {
        next.board.set(at, Some(position.turn));
    }
    next
}

/// A search of so many nodes, in a game that is not over.
pub fn assess(engine: &mut Engine, position: &Position, nodes: u64) -> Assessment {
    let report = engine.search(position, Limits::default().with_nodes(nodes), &|| 0);
    Assessment::of(&report.lines[0], report.proof)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seed_decides_the_game() {
        let play = |seed| game(Rule::Renju, [Level::default(); 2], 20, &mut Rng::with_seed(seed));
        assert_eq!(play(1), play(1));
        assert_ne!(play(1), play(2));
    }
}

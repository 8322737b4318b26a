//! Scripted beginners, who overlook things as people do, and the games that they lose.

use fastrand::Rng;
use gomoku::coach::{RowKind, rows};
use gomoku::engine::Limits;
use gomoku::game::{Action, Game, Outcome};
use gomoku::player::Computer;
use gomoku::rules::{Point, Rule, Size, Stone};

use crate::sparring;

/// How often, in percent, a beginner notices each thing.
#[derive(Clone, Copy)]
struct Beginner {
    own_rows: u8,
    fours: u8,
    threes: u8,
}

const BEGINNERS: [Beginner; 4] = [
    // Builds, and hardly looks at the other side.
    Beginner { own_rows: 70, fours: 50, threes: 10 },
    // Blocks fours, but takes threes for harmless.
    Beginner { own_rows: 60, fours: 100, threes: 30 },
    // Blocks everything, and overlooks their own chances.
    Beginner { own_rows: 25, fours: 100, threes: 100 },
    // Sees most things.
    Beginner { own_rows: 80, fours: 90, threes: 80 },
];

impl Beginner {
    fn choose(self, game: &Game, rng: &mut Rng) -> Action {
        let (me, board) = (game.turn(), game.board());
        let sights = [
            (me, RowKind::Four, self.own_rows),
            (me.other(), RowKind::Four, self.fours),
            (me, RowKind::OpenThree, self.own_rows),
            (me.other(), RowKind::OpenThree, self.threes),
        ];
        let mut points = Vec::new();
        for (stone, kind, percent) in sights {
            if points.is_empty() && rng.u8(..100) < percent {
                let seen = rows(game.position(), stone).into_iter().filter(|it| it.kind == kind);
                points.extend(seen.flat_map(|it| it.points).filter(|&at| game.check(at).is_ok()));
            }
        }
        // Otherwise beside their own stones, or where the game is.
        let appeal = |at: Point| {
            let near = board.stones().filter(|(it, _)| it.distance(at) == 1);
            let company: u32 = near.map(|(_, stone)| if stone == me { 8 } else { 4 }).sum();
            company.min(16) + u32::from(7 - at.distance(board.size().centre()).min(7))
        };
        let free = board.vacant_points().filter(|&at| game.check(at).is_ok());
        let at = rng.choice(points).or_else(|| free.max_by_key(|&at| appeal(at) + rng.u32(..6)));
        at.map_or(Action::Pass, Action::Place)
    }
}

/// A game that a beginner, of either colour, loses to one of the levels 1 to 4.
pub fn lost_game(rule: Rule, rng: &mut Rng) -> Game {
    let mut computer = Computer::new(1 << 18);
    loop {
        let (beginner, side) =
            (BEGINNERS[rng.usize(..BEGINNERS.len())], Stone::BOTH[rng.usize(..2)]);
        let (level, mut game) = (sparring::level(1..=4, rng), Game::new(Size::default(), rule));
        while game.outcome().is_none() {
            let action = if game.turn() == side {
                beginner.choose(&game, rng)
            } else {
                computer.start(game.position(), level, Limits::default(), rng.u64(..));
                while computer.step(u64::MAX, &|| 0) {}
                computer.best()
            };
            if game.apply(action).is_err() {
                break;
            }
        }
        if game.outcome().and_then(Outcome::winner) == Some(side.other()) {
            return game;
        }
    }
}

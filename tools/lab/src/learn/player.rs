//! The engine as it plays in training: by nodes, so that a seed decides everything.

use fastrand::Rng;
use gomoku::engine::training::{self, Weights};
use gomoku::engine::{Engine, Limits, Proof, Report};
use gomoku::game::{Game, Outcome};
use gomoku::rules::{Point, Rule, Size, Stone};

use super::games::Played;

/// How far from a half the chance may be in an opening for a match.
pub const EVEN: f64 = 0.1;
/// A win this short is seen without a search, so the game can stop.
const PLAIN_WIN: u32 = 5;
/// A game still open after so many moves is called a draw.
const MOST_MOVES: usize = 110;

/// What decides the game with this number.
pub fn seed(seed: u32, number: usize) -> u64 {
    u64::from(seed) << 32 | number as u64
}

/// Caro is not among them: it is played with what the others teach.
pub fn rule(number: usize) -> Rule {
    [Rule::Freestyle, Rule::Standard, Rule::Renju][number % 3]
}

/// Plays on from an opening until the result is plain.
pub fn play_out(number: usize, mut game: Game, mut think: impl FnMut(&Game) -> Report) -> Played {
    let (mut chances, mut winner) = (Vec::new(), None);
    while game.outcome().is_none() && game.actions().len() < MOST_MOVES && winner.is_none() {
        let (report, mover) = (think(&game), game.turn());
        let Some(Ok(())) = report.lines[0].moves[0].point().map(|at| game.play(at)) else { break };
        chances.push(training::chance(report.lines[0].score) as f32);
        winner = matches!(report.proof, Some(Proof::Win(..=PLAIN_WIN))).then_some(mover);
    }
    let winner = winner.or(game.outcome().and_then(Outcome::winner));
    let halves = winner.map_or(1, |stone| 2 * u8::from(stone == Stone::Black));
    Played { number, game, halves, chances }
}

pub struct Player {
    engine: Engine,
    nodes: u64,
}

impl Player {
    pub fn new(weights: &'static Weights, nodes: u64) -> Self {
        let memory = nodes.saturating_mul(128).clamp(1 << 18, 1 << 25) as usize;
        Self { engine: training::engine(memory, weights), nodes }
    }

    pub fn forget(&mut self) {
        self.engine.clear();
    }

    /// Searches a game that is not over. Any proof of a win will do, however long.
    pub fn think(&mut self, game: &Game) -> Report {
        self.engine.start(game.position(), Limits::default().with_nodes(self.nodes));
        loop {
            let more = self.engine.step(u64::MAX, &|| 0);
            let report = self.engine.report();
            if !more || matches!(report.proof, Some(Proof::Win(_))) {
                return report;
            }
        }
    }

    /// A few random stones after which the chance of winning is within `lean` of a half.
    pub fn opening(&mut self, size: Size, rule: Rule, mut lean: f64, rng: &mut Rng) -> Game {
        self.forget();
        loop {
            let game = scattered(size, rule, rng);
            if (training::chance(self.think(&game).lines[0].score) - 0.5).abs() <= lean {
                return game;
            }
            // Poor weights might call no opening even.
            lean += 0.002;
        }
    }
}

/// Two to eight stones in a patch anywhere on the board.
fn scattered(size: Size, rule: Rule, rng: &mut Rng) -> Game {
    let (stones, width) = (rng.usize(2..=8), rng.u8(4..=8));
    let [left, bottom] = [(); 2].map(|()| rng.u8(0..=size.lines() - width));
    let mut game = Game::new(size, rule);
    while game.actions().len() < stones {
        // A taken point is simply drawn again.
        game.play(Point::new(left + rng.u8(0..width), bottom + rng.u8(0..width))).ok();
    }
    game
}

//! One claimed win, played to the end against the rival.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gomoku::engine::Engine;
use gomoku::game::{Action, Game, IllegalMove};
use gomoku::rules::Stone;

use crate::brain::{self, Brain};
use crate::entrant::Entrant;
use crate::sparring::assess;

/// As many as the coach's longest search takes.
const NODES: u64 = 300_000;
const GRACE: Duration = Duration::from_secs(10);

/// The finished game. Our engine starts with no memory of the review's proof.
pub fn play_out(
    engine: &mut Engine,
    brain: &mut Brain,
    rival: &Entrant,
    start: &Game,
    ours: Stone,
) -> Result<Game> {
    engine.clear();
    brain.restart()?;
    let mut game = start.clone();
    while game.outcome().is_none() {
        if game.turn() != ours {
            brain.await_attention()?;
            brain.send(&brain::request(&game, false))?;
            let (reply, _) = brain.await_move(Instant::now() + rival.turn_time + GRACE)?;
            let at = brain::point(reply, game.size()).context("the rival played off the board")?;
            match game.play(at) {
                // A lost engine may block on a foul point. Ours moves for it, so that only a five counts.
                Err(IllegalMove::Foul(_)) => {}
                played => {
                    played.context("the rival's move is illegal")?;
                    continue;
                }
            }
        }
        let best = assess(engine, game.position(), NODES).line.first().copied();
        game.apply(best.map_or(Action::Pass, Action::Place))?;
    }
    Ok(game)
}

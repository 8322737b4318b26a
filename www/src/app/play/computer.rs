//! The page's side of the computer player: asking, waiting, and giving up on a dead worker.

use crate::app::effect::Effect;
use crate::app::event::Time;
use crate::app::shell::Shell;
use crate::app::thinker::{Reply, Request};
use gomoku::game::{Action, Game};
use gomoku::player::Level;
use gomoku::record::link;

/// An instant reply feels like a glitch, and hides the player's own stone landing.
const PAUSE_MS: Time = 400;
/// A worker that is silent for this long is taken for dead.
const WATCHDOG_MS: Time = 5000;
const RESTARTS: u32 = 2;

#[derive(Debug)]
struct Thought {
    id: u32,
    since: Time,
    answer: Option<Action>,
}

#[derive(Debug, Default)]
pub struct Computer {
    thought: Option<Thought>,
    failures: u32,
}

impl Computer {
    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    pub fn think(&mut self, game: &Game, level: Level, shell: &mut Shell) {
        let id = shell.rng.u32(..);
        let request = Request { id, game: link::write(game), level, seed: shell.rng.u64(..) };
        shell.effects.push(Effect::Ask(request));
        self.thought = Some(Thought { id, since: shell.now, answer: None });
    }

    /// Any reply still on its way will be dropped.
    pub fn stop(&mut self) {
        self.thought = None;
    }

    pub fn hear(&mut self, reply: Reply) {
        if let Some(thought) = self.thought.as_mut().filter(|thought| thought.id == reply.id) {
            thought.answer = Some(reply.action);
            self.failures = 0;
        }
    }

    /// When there is next something to do: play the answer, or give up waiting for it.
    pub fn due(&self) -> Option<Time> {
        let thought = self.thought.as_ref()?;
        Some(thought.since + if thought.answer.is_some() { PAUSE_MS } else { WATCHDOG_MS })
    }

    /// The move, once it is time to play it.
    pub fn take_answer(&mut self, now: Time) -> Option<Action> {
        let ready = self.due()? <= now;
        self.thought.take_if(|thought| ready && thought.answer.is_some())?.answer
    }

    /// Drops the worker, and says whether a new one is worth trying.
    pub fn fail(&mut self, shell: &mut Shell) -> bool {
        shell.effects.push(Effect::KillWorker);
        self.thought = None;
        self.failures = (self.failures + 1) % (RESTARTS + 1);
        self.failures > 0
    }
}

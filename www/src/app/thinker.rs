//! The worker's side of the computer player, and the messages that reach it.

use super::event::Time;
use super::spelled;
use gomoku::engine::Limits;
use gomoku::game::Action;
use gomoku::player::{Computer, Level};
use gomoku::record::link;
use serde::{Deserialize, Serialize};

/// With its code and stack, the worker then stays under 64 MB.
const TABLE_BYTES: usize = 48 << 20;
/// Few enough to hear a new request promptly, and enough that a level limited by nodes is
/// never interrupted, which would make its move depend on the timing.
const STEP_NODES: u64 = 200_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Replaces any earlier question.
    Think(Question),
    Stop,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub id: u32,
    /// As in a link.
    pub game: String,
    #[serde(with = "spelled")]
    pub level: Level,
    pub seed: u64,
    /// The time limit counts from here, so it includes starting the worker.
    pub asked: Time,
    pub ms: u64,
}

/// The best move so far.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Reply {
    pub id: u32,
    #[serde(with = "spelled")]
    pub action: Action,
    pub done: bool,
}

pub struct Thinker {
    computer: Computer,
    question: Option<Question>,
}

impl Thinker {
    pub fn new() -> Self {
        Self { computer: Computer::new(TABLE_BYTES), question: None }
    }

    pub fn hear(&mut self, request: Request) {
        self.question = None;
        if let Request::Think(question) = request
            && let Ok(game) = link::read(&question.game)
        {
            let mut limits = Limits::default();
            (limits.ms, limits.thrifty) = (Some(question.ms), true);
            self.computer.start(game.position(), question.level, limits, question.seed);
            self.question = Some(question);
        }
    }

    /// Thinks a little. There is no reply when there is nothing to think about.
    pub fn step(&mut self, now: &dyn Fn() -> Time) -> Option<Reply> {
        let &Question { id, asked, .. } = self.question.as_ref()?;
        let done = !self.computer.step(STEP_NODES, &|| now().saturating_sub(asked));
        self.question.take_if(|_| done);
        Some(Reply { id, action: self.computer.best(), done })
    }
}

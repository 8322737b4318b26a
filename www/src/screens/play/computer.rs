//! The page's side of the computer player: asking, waiting, and giving up on a dead worker.

use crate::context::Context;
use crate::io::effect::Effect;
use crate::model::matchup::Matchup;
use crate::model::time::Time;
use crate::worker::thinker::{Question, Reply, Request};
use gomoku::game::Action;
use gomoku::player::{Level, clock_budget};
use gomoku::record::link;

/// An instant reply feels like a glitch, and hides the player's own stone landing.
const PAUSE_MS: Time = 400;
/// The levels that count nodes reach this only on a very slow phone.
const SLOW_DEVICE_MS: Time = 3000;
/// Past its limit by this much, the worker's best move so far is played for it.
const GRACE_MS: Time = 40;
/// A think is long from here on, and Move now is offered.
const LONG_MS: Time = 1100;
/// A worker that is silent for this long is taken for dead.
const WATCHDOG_MS: Time = 5000;
const RESTARTS: u32 = 2;

#[derive(Debug)]
struct Thought {
    id: u32,
    since: Time,
    /// A quick answer waits until then.
    earliest: Time,
    /// When the best move so far is played.
    deadline: Time,
    heard: Time,
    best: Option<Action>,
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

    pub fn is_taking_long(&self, now: Time) -> bool {
        self.thought.as_ref().is_some_and(|it| it.best.is_some() && now >= it.since + LONG_MS)
    }

    pub fn deadline(&self) -> Option<Time> {
        self.thought.as_ref().map(|thought| thought.deadline)
    }

    pub fn think(&mut self, Matchup { game, clock, .. }: &Matchup, level: Level, cx: &mut Context) {
        let (id, seed, now) = (cx.rng.u32(..), cx.rng.u64(..), cx.now);
        let most = if level == Level::MAX { cx.settings.think_ms() } else { SLOW_DEVICE_MS };
        let ms = clock.map_or(most, |clock| {
            let left = clock.left_ms(game.seat_to_act(), now);
            clock_budget(clock.control(), left).min(most)
        });
        let question =
            Question { id, game: link::write(game), level, seed, asked: cx.wall_time(), ms };
        cx.effects.push(Effect::Ask(Request::Think(question)));
        let (earliest, deadline) = (now + PAUSE_MS.min(ms / 2), now + ms + GRACE_MS);
        self.thought = Some(Thought { id, since: now, earliest, deadline, heard: now, best: None });
    }

    /// Any reply still on its way will be dropped.
    pub fn stop(&mut self, cx: &mut Context) {
        if let Some(thought) = self.thought.take() {
            cx.effects.push(Effect::Ask(Request::Stop(thought.id)));
        }
    }

    pub fn move_now(&mut self, now: Time) {
        if let Some(thought) = &mut self.thought {
            thought.deadline = now;
        }
    }

    pub fn hear(&mut self, reply: Reply, now: Time) {
        if let Some(thought) = self.thought.as_mut().filter(|thought| thought.id == reply.id) {
            (thought.best, thought.heard) = (Some(reply.action), now);
            if reply.done {
                thought.deadline = thought.deadline.min(thought.earliest);
                self.failures = 0;
            }
        }
    }

    /// When there is next something to do: play the answer, or give up waiting for it.
    pub fn due(&self) -> Option<Time> {
        let thought = self.thought.as_ref()?;
        let given_up = thought.heard + WATCHDOG_MS;
        Some(if thought.best.is_some() { thought.deadline.min(given_up) } else { given_up })
    }

    /// The move, once it is time to play it.
    pub fn answer(&self, now: Time) -> Option<Action> {
        self.thought.as_ref().filter(|thought| thought.deadline <= now)?.best
    }

    /// Drops the worker, and says whether a new one is worth trying.
    pub fn fail(&mut self, cx: &mut Context) -> bool {
        cx.kill_worker();
        self.thought = None;
        self.failures = (self.failures + 1) % (RESTARTS + 1);
        self.failures > 0
    }
}

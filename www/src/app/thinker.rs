//! The worker's side of the computer player and the coach, and the messages that reach it.

use super::coach::{Advice, Consultation, Desk, Job};
use super::event::{Event, Time};
use gomoku::engine::Limits;
use gomoku::game::Action;
use gomoku::player::{Computer, Level};
use gomoku::record::link;
use serde::{Deserialize, Serialize};

/// With the coach's table, its code and its stack, the worker then stays under 64 MB.
const TABLE_BYTES: usize = 48 << 20;
/// Few enough to hear a new request promptly, and enough that a level limited by nodes is
/// never interrupted, which would make its move depend on the timing.
const STEP_NODES: u64 = 200_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Replaces any earlier question.
    Think(Question),
    Consult(Consultation),
    Stop,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub id: u32,
    /// As in a link.
    pub game: String,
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
    pub action: Action,
    pub done: bool,
}

/// What the worker posts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Move(Reply),
    Advice(Advice),
}

impl From<Answer> for Event {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Move(reply) => Self::Reply(reply),
            Answer::Advice(advice) => Self::Advice(advice),
        }
    }
}

enum Work {
    Move(Question),
    Coach(Box<Job>),
}

pub struct Thinker {
    computer: Computer,
    /// Made when the coach is first asked.
    desk: Option<Desk>,
    work: Option<Work>,
    /// Whether the computer's tables hold an analysis rather than a level's findings.
    coached: bool,
}

impl Thinker {
    pub fn new() -> Self {
        Self { computer: Computer::new(TABLE_BYTES), desk: None, work: None, coached: false }
    }

    pub fn hear(&mut self, request: Request) {
        self.work = match request {
            Request::Stop => None,
            Request::Think(question) => link::read(&question.game).ok().map(|game| {
                // Analysis must not make the opponent any wiser.
                if std::mem::take(&mut self.coached) {
                    self.computer.clear();
                }
                let mut limits = Limits::default();
                (limits.ms, limits.thrifty) = (Some(question.ms), true);
                self.computer.start_in(&game, question.level, limits, question.seed);
                Work::Move(question)
            }),
            Request::Consult(consultation) => {
                // A level's searches have its errors in them.
                if consultation.task.is_deep() && !std::mem::replace(&mut self.coached, true) {
                    self.computer.clear();
                }
                Job::new(consultation).map(|job| Work::Coach(Box::new(job)))
            }
        };
    }

    /// Thinks a little. There is no answer when there is nothing to think about.
    pub fn step(&mut self, now: &dyn Fn() -> Time) -> Option<Answer> {
        let (done, answer) = match self.work.as_mut()? {
            &mut Work::Move(Question { id, asked, .. }) => {
                let done = !self.computer.step(STEP_NODES, &|| now().saturating_sub(asked));
                (done, Answer::Move(Reply { id, action: self.computer.best(), done }))
            }
            Work::Coach(job) => {
                let desk = self.desk.get_or_insert_with(Desk::new);
                let advice = job.step(desk, self.computer.engine(), now);
                (advice.done, Answer::Advice(advice))
            }
        };
        self.work.take_if(|_| done);
        Some(answer)
    }
}

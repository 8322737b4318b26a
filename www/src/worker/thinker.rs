//! The worker's side of the computer player and the coach, and the messages that reach it.

use super::tasks::{Advice, Consultation, Desk, Job};
use crate::model::time::Time;
use gomoku::engine::Limits;
use gomoku::game::Action;
use gomoku::player::{Computer, Level};
use gomoku::record::link;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// With the coach's table, its code and its stack, the worker then stays under 64 MB.
const TABLE_BYTES: usize = 48 << 20;
/// Few enough to hear a new request promptly, and enough that a level limited by nodes is
/// never interrupted, which would make its move depend on the timing.
const STEP_NODES: u64 = 100_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// It goes before all of the coach's jobs.
    Think(Question),
    Consult(Consultation),
    /// Ends the job with this id, and no other.
    Stop(u32),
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

pub struct Thinker {
    computer: Computer,
    /// Made when the coach is first asked.
    desk: Option<Desk>,
    question: Option<Question>,
    /// They take a step each, in turn.
    jobs: VecDeque<Job>,
    /// The job whose findings the computer's tables hold, if they are not a level's.
    lent_to: Option<u32>,
}

impl Thinker {
    pub fn new() -> Self {
        let computer = Computer::new(TABLE_BYTES);
        Self { computer, desk: None, question: None, jobs: VecDeque::new(), lent_to: None }
    }

    pub fn hear(&mut self, request: Request) {
        match request {
            Request::Stop(id) => {
                self.question.take_if(|it| it.id == id);
                self.jobs.retain(|job| job.id != id);
            }
            Request::Think(question) => {
                let Ok(game) = link::read(&question.game) else { return };
                // Analysis must not make the opponent any wiser.
                if self.lent_to.take().is_some() {
                    self.computer.clear();
                }
                let limits = Limits::default().with_ms(question.ms).thrifty();
                self.computer.start_in(&game, question.level, limits, question.seed);
                self.question = Some(question);
            }
            Request::Consult(consultation) => self.jobs.extend(Job::new(consultation)),
        }
    }

    /// Thinks a little. There is no answer when there is nothing to think about.
    pub fn step(&mut self, now: &dyn Fn() -> Time) -> Option<Answer> {
        if let Some(Question { id, asked, .. }) = self.question {
            let done = !self.computer.step(STEP_NODES, &|| now().saturating_sub(asked));
            self.question.take_if(|_| done);
            return Some(Answer::Move(Reply { id, action: self.computer.best(), done }));
        }
        let mut job = self.jobs.pop_front()?;
        if job.is_deep() && self.lent_to != Some(job.id) {
            job.restart();
            // A level's searches have its errors in them.
            if self.lent_to.replace(job.id).is_none() {
                self.computer.clear();
            }
        }
        let advice = job.step(self.desk.get_or_insert_with(Desk::new), self.computer.engine(), now);
        self.jobs.extend((!advice.done).then_some(job));
        Some(Answer::Advice(advice))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::worker::tasks::Task;

    #[test]
    fn a_move_comes_first_and_each_job_ends_only_by_its_own_id() {
        let (mut thinker, game) = (Thinker::new(), "h8a1i8a2j8a3k8".to_owned());
        for id in [1, 2, 3] {
            let task = Task::Review { side: gomoku::rules::Stone::White, resigned: None };
            thinker.hear(Request::Consult(Consultation { id, game: game.clone(), task }));
        }
        let mut heard = Vec::new();
        while let Some(answer) = thinker.step(&|| 0) {
            heard.push(match answer {
                Answer::Move(reply) => (reply.id, reply.done),
                Answer::Advice(advice) => (advice.id, advice.done),
            });
            if heard.len() == 1 {
                let (game, level) = (game.clone(), Level::default());
                thinker.hear(Request::Think(Question {
                    id: 4,
                    game,
                    level,
                    seed: 0,
                    asked: 0,
                    ms: 9,
                }));
                thinker.hear(Request::Stop(2));
            }
        }
        assert_eq!(heard[..3], [(1, false), (4, true), (3, false)]);
        assert!(heard.contains(&(1, true)) && heard.contains(&(3, true)));
        assert!(heard.iter().all(|it| it.0 != 2));
    }
}

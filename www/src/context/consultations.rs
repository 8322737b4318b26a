//! The coach's jobs in the worker. Each answer waits here for its owner, whichever screen shows.

use super::Context;
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::model::time::Time;
use crate::worker::tasks::{Consultation, Finding, Task};
use crate::worker::thinker::Request;
use gomoku::game::Game;
use gomoku::record::link;
use std::collections::BTreeMap;

/// A worker that is silent for this long is taken for dead. A step takes under a second.
const WATCHDOG_MS: Time = 15_000;

#[derive(Default)]
pub struct Consultations {
    jobs: BTreeMap<u32, News>,
    /// When the worker was last heard, or last given work.
    heard: Time,
}

/// What has come of a job since its owner last looked.
#[derive(Default)]
pub struct News {
    pub finding: Option<Finding>,
    pub end: Option<End>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Done,
    Failed,
}

impl Consultations {
    pub fn due(&self) -> Option<Time> {
        self.jobs.values().any(|it| it.end.is_none()).then_some(self.heard + WATCHDOG_MS)
    }

    /// A job is forgotten once its end has been taken.
    pub fn take_news(&mut self, id: u32) -> News {
        let news = self.jobs.get_mut(&id).map(std::mem::take).unwrap_or_default();
        if news.end.is_some() {
            self.jobs.remove(&id);
        }
        news
    }
}

impl Context {
    /// Returns the job's id.
    pub fn consult(&mut self, game: &Game, task: Task) -> u32 {
        let (id, game) = (self.rng.u32(..), link::write(game));
        self.effects.push(Effect::Ask(Request::Consult(Consultation { id, game, task })));
        self.consultations.jobs.insert(id, News::default());
        self.consultations.heard = self.now;
        id
    }

    pub fn stop_consulting(&mut self, id: u32) {
        self.consultations.jobs.remove(&id);
        self.effects.push(Effect::Ask(Request::Stop(id)));
    }

    pub fn hear_worker(&mut self, event: &Event) {
        let consultations = &mut self.consultations;
        if matches!(event, Event::Advice(_) | Event::Reply(_)) {
            consultations.heard = self.now;
        }
        if let Event::Advice(advice) = event
            && let Some(news) = consultations.jobs.get_mut(&advice.id)
        {
            let end = advice.done.then_some(End::Done);
            *news = News { finding: Some(advice.finding.clone()), end };
        }
        let Some(due) = consultations.due() else { return };
        if matches!(event, Event::WorkerFailed) || due <= self.now {
            self.kill_worker();
        }
    }

    /// Every job that it had fails.
    pub fn kill_worker(&mut self) {
        self.effects.push(Effect::KillWorker);
        self.consultations.jobs.values_mut().for_each(|it| _ = it.end.get_or_insert(End::Failed));
    }
}

//! A screen's line to the coach in the worker.

use super::{Consultation, Finding, Task};
use crate::app::effect::Effect;
use crate::app::event::{Event, Time};
use crate::app::shell::Shell;
use crate::app::text::Text;
use crate::app::thinker::Request;
use gomoku::game::Game;
use gomoku::record::link;

/// A worker that is silent for this long is taken for dead. A step takes under a second.
const WATCHDOG_MS: Time = 15_000;

#[derive(Default)]
pub struct Adviser {
    /// The question's id, and when the worker was last heard.
    waiting: Option<(u32, Time)>,
}

impl Adviser {
    pub fn is_busy(&self) -> bool {
        self.waiting.is_some()
    }

    /// Replaces any earlier question.
    pub fn ask(&mut self, game: &Game, task: Task, shell: &mut Shell) {
        withdraw_failure(shell);
        let id = shell.rng.u32(..);
        shell.effects.push(Effect::Ask(Request::Consult(Consultation {
            id,
            game: link::write(game),
            task,
        })));
        self.waiting = Some((id, shell.now));
    }

    pub fn cancel(&mut self, shell: &mut Shell) {
        withdraw_failure(shell);
        if self.waiting.take().is_some() {
            shell.effects.push(Effect::Ask(Request::Stop));
        }
    }

    pub fn due(&self) -> Option<Time> {
        self.waiting.map(|(_, heard)| heard + WATCHDOG_MS)
    }

    /// The finding, if the event answers the latest question.
    pub fn hear(&mut self, event: &Event, shell: &mut Shell) -> Option<Finding> {
        let (id, _) = self.waiting?;
        if let Event::Advice(advice) = event
            && advice.id == id
        {
            self.waiting = (!advice.done).then_some((id, shell.now));
            return Some(advice.finding.clone());
        }
        if matches!(event, Event::WorkerFailed) || self.due()? <= shell.now {
            self.waiting = None;
            shell.effects.push(Effect::KillWorker);
            shell.warn(Text::CoachFailed);
        }
        None
    }
}

/// The notice of a failure is about one question, and goes when that is asked again or dropped.
fn withdraw_failure(shell: &mut Shell) {
    let failure = shell.language().say(Text::CoachFailed);
    shell.notice.take_if(|notice| notice.text == failure);
}

//! The owner of one job for the coach at a time.

use crate::context::Context;
use crate::context::consultations::End;
use crate::text::Text;
use crate::worker::tasks::{Finding, Task};
use gomoku::game::Game;

#[derive(Default)]
pub struct Adviser {
    job: Option<u32>,
}

impl Adviser {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Replaces its earlier question, and no one else's.
    pub fn ask(&mut self, game: &Game, task: Task, cx: &mut Context) {
        self.cancel(cx);
        self.job = Some(cx.consult(game, task));
    }

    pub fn cancel(&mut self, cx: &mut Context) {
        // The notice of a failure is about one question, and goes with it.
        cx.retract(&cx.language().say(Text::CoachFailed));
        self.job.take().into_iter().for_each(|id| cx.stop_consulting(id));
    }

    /// The latest finding, if one has come.
    pub fn hear(&mut self, cx: &mut Context) -> Option<Finding> {
        let news = cx.consultations.take_news(self.job?);
        self.job.take_if(|_| news.end.is_some());
        if news.end == Some(End::Failed) {
            cx.warn(Text::CoachFailed);
        }
        news.finding
    }
}

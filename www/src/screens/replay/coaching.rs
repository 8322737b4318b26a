//! Starting, following and stopping the analysis.

use super::Replay;
use super::analysis::Analysis;
use crate::context::Context;
use crate::io::event::Event;
use crate::worker::tasks::Task;

impl Replay {
    pub(super) fn toggle_analysis(&mut self, cx: &mut Context) {
        self.adviser.cancel(cx);
        self.analysis = self.analysis.is_none().then(Analysis::new);
        self.analyse(None, cx);
    }

    pub(super) fn follow_analysis(&mut self, event: &Event, cx: &mut Context) {
        let Some(analysis) = &mut self.analysis else { return };
        analysis.found = self.adviser.hear(cx).or(analysis.found.take());
        if let Event::Input(name, count) = event
            && name == "lines"
        {
            analysis.lines = count.parse().unwrap_or(1).clamp(1, 5);
            self.analyse(None, cx);
        }
    }

    /// Asks about the position on the board: for the best moves, unless another task is given.
    pub(super) fn analyse(&mut self, task: Option<Task>, cx: &mut Context) {
        let Some(analysis) = &mut self.analysis else { return };
        (analysis.task, analysis.found) =
            (task.unwrap_or(Task::Analyse { lines: analysis.lines }), None);
        if self.game.outcome().is_some() {
            self.adviser.cancel(cx);
        } else {
            self.adviser.ask(&self.game, analysis.task, cx);
        }
    }
}

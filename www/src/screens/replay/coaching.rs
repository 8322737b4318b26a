//! Starting, following and stopping the analysis.

use super::Replay;
use super::analysis::Analysis;
use crate::context::Context;
use crate::io::event::Event;
use crate::worker::tasks::Task;
use gomoku::game::Action;
use gomoku::rules::Point;

impl Replay {
    pub(super) fn toggle_analysis(&mut self, cx: &mut Context) {
        self.adviser.cancel(cx);
        self.analysis = self.analysis.is_none().then(Analysis::new);
        self.analyse(None, cx);
    }

    pub(super) fn follow_analysis(&mut self, event: &Event, cx: &mut Context) {
        let Some(analysis) = &mut self.analysis else { return };
        analysis.found = self.adviser.hear(cx).or(analysis.found.take());
        let Event::Input(control, value) = event else { return };
        if control == "preview" {
            analysis.previewed = value.parse().ok();
        } else if analysis.set(control, value) {
            self.analyse(None, cx);
        }
    }

    /// Adds a line of the analysis to the tree, and goes to its first move.
    pub(super) fn play_line(&mut self, first: Point, cx: &mut Context) {
        let Some(line) = self.analysis.as_ref().and_then(|it| it.line(first)) else { return };
        let (mut game, mut node, mut nodes) = (self.game.clone(), self.node(), Vec::new());
        for &at in line.iter().take_while(|&&at| game.play(at).is_ok()) {
            node = self.record.tree.add(node, Action::Place(at));
            nodes.push(node);
        }
        self.go_to(node);
        self.seek(self.shown - nodes.len().saturating_sub(1), cx);
        self.save(cx);
    }

    /// Asks about the position on the board: the usual question, unless another task is given.
    pub(super) fn analyse(&mut self, task: Option<Task>, cx: &mut Context) {
        let Some(analysis) = &mut self.analysis else { return };
        let task = analysis.begin(task);
        if self.game.outcome().is_some() {
            self.adviser.cancel(cx);
        } else {
            self.adviser.ask(&self.game, task, cx);
        }
    }
}

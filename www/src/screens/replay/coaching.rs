//! Asking the engine, and playing what it finds.

use super::Replay;
use crate::context::Context;
use crate::io::command::Pane;
use crate::model::edit::{Edit, locate};
use crate::worker::tasks::Task;
use gomoku::game::Action;
use gomoku::rules::Point;

impl Replay {
    /// Adds a line of the analysis to the tree, and goes to its first move.
    pub(super) fn play_line(&mut self, first: Point, cx: &mut Context) {
        let Some(found) = self.analysis.line(first) else { return };
        let (mut game, mut line, next) =
            (self.game.clone(), self.moves_to(self.node()), self.shown + 1);
        line.extend(
            found.iter().take_while(|&&at| game.play(at).is_ok()).map(|&at| Action::Place(at)),
        );
        match locate(&self.record.tree, &line) {
            (end, count) if count == line.len() => self.go_to(end),
            _ => _ = self.edit(Edit::Add(line), cx),
        }
        self.seek(next, cx);
    }

    /// Asks about the position on the board: the usual question, unless another task is given.
    pub(super) fn analyse(&mut self, task: Option<Task>, cx: &mut Context) {
        let task = self.analysis.begin(task);
        if self.pane == Pane::Engine && self.game.outcome().is_none() {
            self.adviser.ask(&self.game, task, cx);
        } else {
            self.adviser.cancel(cx);
        }
    }
}

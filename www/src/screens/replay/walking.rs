//! Moving about in the tree.

use super::Replay;
use super::branches::Branches;
use crate::context::Context;
use crate::io::effect::Sound;
use crate::model::time::Time;
use gomoku::game::Action;
use gomoku::record::{NodeId, Tree};

const AUTOPLAY_MS: Time = 900;

impl Replay {
    pub(super) fn node(&self) -> NodeId {
        self.line[..self.shown].last().copied().unwrap_or(Tree::ROOT)
    }

    pub(super) fn moves_to(&self, node: NodeId) -> Vec<Action> {
        let tree = &self.record.tree;
        tree.path(node).into_iter().filter_map(|it| tree.action(it)).collect()
    }

    /// Shows a node, on the line that leads through it.
    pub(super) fn go_to(&mut self, node: NodeId) {
        let tree = &self.record.tree;
        (self.line, self.shown) = (tree.path(tree.line_end(node)), tree.path(node).len());
        self.lay_out();
    }

    pub(super) fn lay_out(&mut self) {
        self.game = self.record.game_at(self.node());
        self.branches = Branches::of(&self.record, self.node(), self.game.position());
        self.aim.reset();
    }

    /// Stays on the line, so that going back and forward again returns to the same place.
    pub(super) fn seek(&mut self, moves: usize, cx: &mut Context) {
        let before = std::mem::replace(&mut self.shown, moves.min(self.line.len()));
        self.lay_out();
        if self.shown == before + 1 {
            cx.sound(Sound::Stone);
        }
        self.announce(cx);
    }

    pub(super) fn announce(&self, cx: &mut Context) {
        cx.announcement = cx.language().last_move(&self.game).unwrap_or_default();
    }

    /// Goes to another move that was tried in place of the last one.
    pub(super) fn switch_variation(&mut self, by: isize, cx: &mut Context) {
        let (tree, node) = (&self.record.tree, self.node());
        let siblings: Vec<_> =
            tree.parent(node).into_iter().flat_map(|parent| tree.children(parent)).collect();
        let index = siblings
            .iter()
            .position(|&it| it == node)
            .and_then(|index| index.checked_add_signed(by));
        if let Some(&sibling) = index.and_then(|index| siblings.get(index)) {
            self.autoplay = None;
            self.go_to(sibling);
            self.announce(cx);
        }
    }

    pub(super) fn start_autoplay(&mut self, cx: &mut Context) {
        if self.shown == self.line.len() {
            self.seek(0, cx);
        }
        self.autoplay = Some(cx.now + AUTOPLAY_MS / 3);
    }

    pub(super) fn autoplay(&mut self, cx: &mut Context) {
        if self.autoplay.is_some_and(|due| due <= cx.now) {
            self.seek(self.shown + 1, cx);
            self.autoplay = (self.shown < self.line.len()).then_some(cx.now + AUTOPLAY_MS);
        }
    }

    /// How many of the line's moves are the game's own.
    pub(super) fn played(&self) -> usize {
        let moves = self.line.iter().zip(self.matchup.game.moves());
        moves
            .take_while(|&(&node, (_, action))| self.record.tree.action(node) == Some(action))
            .count()
    }

    /// Where the variation on the board begins. The game as it was played is no variation.
    pub(super) fn variation_start(&self) -> Option<NodeId> {
        let (tree, added) = (&self.record.tree, self.line.get(self.played()..self.shown)?);
        added.iter().rev().copied().find(|&node| tree.is_variation(node)).or(added.first().copied())
    }
}

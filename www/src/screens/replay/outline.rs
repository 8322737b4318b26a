//! The tree as indented runs of moves, with forks that fold.

use super::Replay;
use crate::context::Context;
use crate::io::view::View;
use crate::text::{Language, Text};
use gomoku::record::{NodeId, Tree};
use std::collections::HashMap;

/// A larger tree starts folded, and shows only the beginning of other lines.
const SMALL_TREE: usize = 300;
const BEGINNING: usize = 4;
const DEEPEST: usize = 5;

/// The forks that the player has opened or closed, by the node that they follow.
pub type Folds = HashMap<NodeId, bool>;

#[derive(Default)]
struct Run {
    depth: usize,
    /// Each with its number.
    moves: Vec<(NodeId, usize)>,
    /// The fork at which it ends, and how many of its variations are hidden.
    fork: Option<(NodeId, usize)>,
    is_cut: bool,
}

impl Replay {
    fn is_small(&self) -> bool {
        self.record.tree.moves_added() <= SMALL_TREE
    }

    fn is_open(&self, fork: NodeId) -> bool {
        self.folds.get(&fork).copied().unwrap_or(self.is_small())
    }

    fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        self.follow(Run::default(), (Tree::ROOT, 0), &mut runs);
        runs
    }

    /// Goes on from the last move of a run, to the end of its line.
    fn follow(&self, mut run: Run, (mut node, mut number): (NodeId, usize), runs: &mut Vec<Run>) {
        let (tree, depth, mut aside) = (&self.record.tree, run.depth, run.moves.len());
        loop {
            let (variations, main): (Vec<_>, Vec<_>) =
                tree.children(node).partition(|&it| tree.is_variation(it));
            let is_walked = |it: &NodeId| self.line.get(number) == Some(it);
            let is_on_line =
                node == Tree::ROOT || self.line.get(number.wrapping_sub(1)) == Some(&node);
            aside = if is_on_line { 0 } else { aside + 1 };
            if aside > BEGINNING && !self.is_small() {
                run.is_cut = tree.children(node).next().is_some();
                break;
            }
            run.moves.extend(main.first().map(|&it| (it, number + 1)));
            if !variations.is_empty() && (is_on_line || self.is_small() || self.is_open(node)) {
                let shown: Vec<_> =
                    variations.iter().filter(|it| self.is_open(node) || is_walked(it)).collect();
                run.fork = Some((node, variations.len() - shown.len()));
                runs.push(std::mem::replace(&mut run, Run { depth, ..Run::default() }));
                for &first in shown {
                    let run = Run {
                        depth: depth + 1,
                        moves: vec![(first, number + 1)],
                        ..Run::default()
                    };
                    self.follow(run, (first, number + 1), runs);
                }
            }
            let Some(&next) = main.first() else { break };
            (node, number) = (next, number + 1);
        }
        runs.extend((!run.moves.is_empty()).then_some(run));
    }

    pub(super) fn go_to_listed(&mut self, index: usize, cx: &mut Context) {
        let mut listed = self.runs().into_iter().flat_map(|it| it.moves);
        match listed.find(|it| it.0.index() == index) {
            Some((node, number)) if self.line.get(number - 1) == Some(&node) => {
                self.seek(number, cx);
            }
            Some((node, _)) => {
                self.go_to(node);
                self.announce(cx);
            }
            None => {}
        }
    }

    /// Without an index, the last fork before the move shown.
    pub(super) fn fold(&mut self, index: Option<usize>) {
        let forks: Vec<_> = self.runs().into_iter().filter_map(|it| Some(it.fork?.0)).collect();
        let passed = self.line[..self.shown].iter().filter_map(|&it| self.record.tree.parent(it));
        let fork = match index {
            Some(index) => forks.iter().copied().find(|it| it.index() == index),
            None => passed.rev().chain([self.node()]).find(|it| forks.contains(it)),
        };
        if let Some(fork) = fork {
            self.folds.insert(fork, !self.is_open(fork));
        }
    }

    pub(super) fn view_outline(&self, language: Language, view: &mut View) {
        let (tree, turn) = (&self.record.tree, self.record.start.turn);
        let entrance = self.line.get(self.shown.saturating_sub(1));
        view.rows("#line", "run-row", self.runs(), |row, run| {
            let (fork, hidden) = run.fork.unwrap_or((Tree::ROOT, 0));
            row.attribute("", "data-depth", &run.depth.min(DEEPEST))
                .flag("", "data-cut", run.is_cut)
                .text_if_any(
                    ".fold",
                    run.fork
                        .map(|_| if hidden > 0 { format!("+{hidden}") } else { "−".to_owned() }),
                )
                .attribute(".fold", "data-command", &format!("fold:{}", fork.index()))
                .attribute(".fold", "aria-expanded", &self.is_open(fork))
                .attribute(".fold", "aria-label", &language.say(Text::Variations))
                .rows(".moves", "line-row", run.moves, |row, (node, number)| {
                    row.attribute("", "data-command", &format!("node:{}", node.index()))
                        .attribute("", "aria-current", &(node == self.node()))
                        .attribute("", "tabindex", &if entrance == Some(&node) { 0 } else { -1 })
                        .flag("", "data-comment", !tree.comment(node).is_empty())
                        .text(".number", number.to_string())
                        .attribute(".stone", "data-stone", &[turn.other(), turn][number % 2])
                        .text(
                            ".point",
                            tree.action(node).map(|it| language.action(it)).unwrap_or_default(),
                        )
                })
        });
    }
}

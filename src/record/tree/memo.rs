//! The way back from an edit, which costs little however large the tree.

use super::link::Link;
use super::{NodeId, Tree};
use crate::record::{Mark, Shape};
use crate::rules::Point;

/// How a tree was around one node: the moves that lead to it, their alternatives, the moves that
/// follow it, and its comment and marks.
#[derive(Clone, Debug)]
pub struct Memo {
    id: NodeId,
    /// Each node's first child and next sibling.
    links: Vec<(NodeId, Link, Link)>,
    end: Option<NodeId>,
    comment: String,
    marks: Vec<(Point, String, Option<Shape>)>,
}

impl Tree {
    /// What [`restore`](Self::restore) needs to undo adding after this node, promoting or removing
    /// it, or changing its comment or marks.
    pub fn memo(&self, id: NodeId) -> Memo {
        let forks = [Self::ROOT].into_iter().chain(self.path(id));
        let near = [Self::ROOT].into_iter().chain(forks.flat_map(|it| self.children(it)));
        Memo {
            id,
            links: near
                .map(|it| (it, self.node(it).first_child, self.node(it).next_sibling))
                .collect(),
            end: self.end,
            comment: self.comment(id).to_owned(),
            marks: self.marks(id).map(|it| (it.at, it.label.to_owned(), it.shape)).collect(),
        }
    }

    /// Later edits must have been undone first.
    pub fn restore(&mut self, Memo { id, links, end, comment, marks }: Memo) {
        for (id, first_child, next_sibling) in links {
            let node = self.node_mut(id);
            (node.first_child, node.next_sibling) = (first_child, next_sibling);
        }
        self.end = end;
        self.set_comment(id, comment);
        for at in self.marks(id).map(|it| it.at).collect::<Vec<_>>() {
            self.remove_mark(id, at);
        }
        for (at, label, shape) in marks {
            self.add_mark(id, Mark { at, label: &label, shape });
        }
    }
}

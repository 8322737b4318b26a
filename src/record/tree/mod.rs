mod link;
mod memo;
mod packed;
mod remarks;

pub use memo::Memo;
pub(super) use remarks::{Remarks, Slot, append};

use super::charset::unify_line_ends;
use super::{Likeness, Mark, Sought};
use crate::game::Action;
use crate::rules::{Point, Position};
use link::Link;
use std::iter::successors;

/// A place in a [`Tree`]. It stays valid when other nodes are added, promoted or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

/// Moves with their variations, comments and marks. It knows no rule: add only legal moves.
///
/// The nodes lie in one vector, so no depth can overflow the stack. Two trees are equal when
/// they hold the same moves, comments and marks in the same order. An id from another tree may
/// panic.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    remarks: Remarks,
    /// Where the main line ends, although moves may follow.
    end: Option<NodeId>,
}

#[derive(Clone, Debug, Default)]
struct Node {
    action: Option<Action>,
    remarks: Slot,
    parent: Link,
    first_child: Link,
    next_sibling: Link,
}

impl NodeId {
    fn at(link: Link) -> Option<Self> {
        link.get().map(|index| Self(index as u32))
    }

    /// A number that no other node of its tree has.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    fn link(self) -> Link {
        Link::to(self.index())
    }
}

impl Tree {
    /// The start position, before any move.
    pub const ROOT: NodeId = NodeId(0);

    /// A tree without moves.
    pub fn new() -> Self {
        Self { nodes: vec![Node::default()], remarks: Remarks::default(), end: None }
    }

    /// How many moves have been added, counting those that were removed again.
    pub fn moves_added(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The moves that follow a node. The first is the main line.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// The node before; none at the root.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        NodeId::at(self.node(id).parent)
    }

    /// The stone or pass that leads to a node; none at the root.
    pub fn action(&self, id: NodeId) -> Option<Action> {
        self.node(id).action
    }

    /// A node's comment, which may be empty. The root's is about the whole game.
    pub fn comment(&self, id: NodeId) -> &str {
        self.remarks.comment(self.node(id).remarks)
    }

    /// Replaces a node's comment. Line ends of any kind become `\n`.
    pub fn set_comment(&mut self, id: NodeId, comment: String) {
        let (remarks, slot) = self.remarks_mut(id);
        *remarks.comment_mut(slot) = unify_line_ends(comment);
    }

    /// The labels and shapes shown in a node's position: one mark a point, in the points' order.
    pub fn marks(&self, id: NodeId) -> impl Iterator<Item = Mark<'_>> + Clone {
        self.remarks.marks(self.node(id).remarks)
    }

    /// Puts a label, a shape or both on a point, which keeps whichever the mark lacks. The label
    /// is trimmed and made one line.
    pub fn add_mark(&mut self, id: NodeId, mark: Mark) {
        let (remarks, slot) = self.remarks_mut(id);
        remarks.add_mark(slot, mark);
    }

    /// Takes the label and the shape off a point.
    pub fn remove_mark(&mut self, id: NodeId, at: Point) {
        self.remarks.remove_mark(self.node(id).remarks, at);
    }

    /// Adds the moves, comments and marks of a tree with the same start that this one lacks.
    /// Where both mark a point, the other's label and shape are taken.
    pub fn graft(&mut self, other: &Self) {
        let mut pairs = vec![(Self::ROOT, Self::ROOT)];
        while let Some((own, theirs)) = pairs.pop() {
            let (old, new) = (self.comment(own), other.comment(theirs));
            if new.len() > old.len() && new.contains(old) {
                self.set_comment(own, new.to_owned());
            } else if !old.contains(new) {
                self.append_comment(own, new);
            }
            other.marks(theirs).for_each(|mark| self.add_mark(own, mark));
            for child in other.children(theirs) {
                pairs.extend(other.action(child).map(|action| (self.add(own, action), child)));
            }
        }
    }

    /// The child of `parent` with this stone or pass, added after the others if it is new.
    pub fn add(&mut self, parent: NodeId, action: Action) -> NodeId {
        let mut last = None;
        for child in self.children(parent) {
            if self.action(child) == Some(action) {
                return child;
            }
            last = Some(child);
        }
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node { action: Some(action), parent: parent.link(), ..Node::default() });
        *self.link_after(parent, last) = id.link();
        id
    }

    /// Makes the whole line through a node the main line.
    pub fn promote(&mut self, id: NodeId) {
        self.end = None;
        for step in self.path(id) {
            if let Some(parent) = self.unlink(step) {
                self.node_mut(step).next_sibling = self.node(parent).first_child;
                self.node_mut(parent).first_child = step.link();
            }
        }
    }

    /// Makes the line up to a node the main line. Every move after it is then a variation, as
    /// what is tried after a resignation is no part of the game.
    pub fn end_at(&mut self, id: NodeId) {
        self.promote(id);
        self.end = Some(id);
    }

    /// Whether a move is an alternative to another, or comes after the main line's end.
    pub fn is_variation(&self, id: NodeId) -> bool {
        self.parent(id).is_some_and(|parent| self.main_child(parent) != Some(id))
    }

    /// Takes a move, and all that follows it, out of the tree. The root stays.
    pub fn remove(&mut self, id: NodeId) {
        self.unlink(id);
    }

    /// The nodes from the first move to `id`.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let upwards = successors(Some(id), |&id| self.parent(id));
        let mut path: Vec<_> = upwards.filter(|&id| id != Self::ROOT).collect();
        path.reverse();
        path
    }

    /// Where the main line from a node ends.
    pub fn line_end(&self, id: NodeId) -> NodeId {
        successors(Some(id), |&id| self.main_child(id)).last().unwrap_or(id)
    }

    /// Every node that has the sought position, by any order of moves, turned or mirrored.
    /// Only lines whose stones all belong to it are followed, so a large tree takes no longer.
    pub fn find(&self, start: &Position, sought: &Sought) -> Vec<(NodeId, Likeness)> {
        let (mut found, mut open) =
            (Vec::new(), Vec::from_iter(sought.start(start).map(|it| (Self::ROOT, it))));
        while let Some((id, likeness)) = open.pop() {
            if sought.is_reached(likeness) {
                found.push((id, likeness));
            } else {
                let follow = |child| Some((child, sought.after(likeness, self.action(child)?)?));
                open.extend(self.children(id).filter_map(follow));
            }
        }
        found.reverse();
        found
    }

    /// Moves every stone and mark. No two points may go to one.
    pub fn move_points(&mut self, to: impl Fn(Point) -> Point) {
        let mut scratch = Vec::new();
        for node in &mut self.nodes {
            if let Some(Action::Place(at)) = &mut node.action {
                *at = to(*at);
            }
            self.remarks.move_marks(&mut node.remarks, &to, &mut scratch);
        }
    }

    /// Whether there is one line only, without comments.
    pub fn is_plain(&self) -> bool {
        self.walk().all(|id| !self.is_variation(id) && self.comment(id).is_empty())
    }

    /// Every node from the root on, each before its children and they before its later siblings.
    pub fn walk(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(Self::ROOT), |&id| {
            let mut upwards = successors(Some(id), |&id| self.parent(id));
            self.first_child(id).or_else(|| upwards.find_map(|id| self.next_sibling(id)))
        })
    }

    /// Adds a line to a node's comment.
    pub fn append_comment(&mut self, id: NodeId, more: &str) {
        let (remarks, slot) = self.remarks_mut(id);
        remarks.append_comment(slot, more);
    }

    pub(super) fn remarks(&self, id: NodeId) -> (&Remarks, Slot) {
        (&self.remarks, self.node(id).remarks)
    }

    pub(super) fn remarks_mut(&mut self, id: NodeId) -> (&mut Remarks, &mut Slot) {
        (&mut self.remarks, &mut self.nodes[id.index()].remarks)
    }

    pub(super) fn reserve(&mut self, moves: usize) {
        self.nodes.reserve_exact(moves);
    }

    pub(super) fn first_child(&self, id: NodeId) -> Option<NodeId> {
        NodeId::at(self.node(id).first_child)
    }

    fn main_child(&self, id: NodeId) -> Option<NodeId> {
        self.first_child(id).filter(|_| self.end != Some(id))
    }

    pub(super) fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        NodeId::at(self.node(id).next_sibling)
    }

    /// Takes a node from among its siblings. Gives their parent, if it was among them.
    fn unlink(&mut self, id: NodeId) -> Option<NodeId> {
        let parent = self.parent(id)?;
        self.children(parent).find(|&child| child == id)?;
        let before = self.children(parent).take_while(|&child| child != id).last();
        *self.link_after(parent, before) = std::mem::take(&mut self.node_mut(id).next_sibling);
        Some(parent)
    }

    fn link_after(&mut self, parent: NodeId, sibling: Option<NodeId>) -> &mut Link {
        match sibling {
            Some(sibling) => &mut self.node_mut(sibling).next_sibling,
            None => &mut self.node_mut(parent).first_child,
        }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.index()]
    }

    /// In the order of [`walk`](Self::walk), these and the marks say all there is about a tree.
    fn outline(&self) -> impl Iterator<Item = (Option<Action>, &str, [bool; 3])> {
        self.walk().map(|id| {
            let links = [self.first_child(id), self.main_child(id), self.next_sibling(id)]
                .map(|it| it.is_some());
            (self.action(id), self.comment(id), links)
        })
    }
}

impl Default for Tree {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.outline().eq(other.outline())
            && self.walk().zip(other.walk()).all(|(id, twin)| self.marks(id).eq(other.marks(twin)))
    }
}

impl Eq for Tree {}

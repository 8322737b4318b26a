use super::charset::unify_line_ends;
use crate::game::Action;
use std::iter::successors;

/// A place in a [`Tree`]. It stays valid when other nodes are added, promoted or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

/// Moves with their variations and comments. It knows no rule: add only legal moves.
///
/// The nodes lie in one vector, so no depth can overflow the stack. Two trees are equal when
/// they hold the same moves and comments in the same order. An id from another tree may panic.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    /// Where the main line ends, although moves may follow.
    end: Option<NodeId>,
}

#[derive(Clone, Debug, Default)]
struct Node {
    action: Option<Action>,
    comment: String,
    parent: Link,
    first_child: Link,
    next_sibling: Link,
}

/// Half the size of `Option<NodeId>`, which counts in a million nodes.
#[derive(Clone, Copy, Debug, Default)]
struct Link(u32);

impl Link {
    fn to(id: NodeId) -> Self {
        Self(id.0 + 1)
    }

    fn get(self) -> Option<NodeId> {
        self.0.checked_sub(1).map(NodeId)
    }
}

impl Tree {
    /// The start position, before any move.
    pub const ROOT: NodeId = NodeId(0);

    /// A tree without moves.
    pub fn new() -> Self {
        Self { nodes: vec![Node::default()], end: None }
    }

    /// The moves that follow a node. The first is the main line.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// The node before; none at the root.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).parent.get()
    }

    /// The stone or pass that leads to a node; none at the root.
    pub fn action(&self, id: NodeId) -> Option<Action> {
        self.node(id).action
    }

    /// A node's comment, which may be empty. The root's is about the whole game.
    pub fn comment(&self, id: NodeId) -> &str {
        &self.node(id).comment
    }

    /// Replaces a node's comment. Line ends of any kind become `\n`.
    pub fn set_comment(&mut self, id: NodeId, comment: String) {
        self.node_mut(id).comment = unify_line_ends(comment);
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
        self.nodes.push(Node { action: Some(action), parent: Link::to(parent), ..Node::default() });
        *self.link_after(parent, last) = Link::to(id);
        id
    }

    /// Makes the whole line through a node the main line.
    pub fn promote(&mut self, id: NodeId) {
        self.end = None;
        for step in self.path(id) {
            if let Some(parent) = self.unlink(step) {
                self.node_mut(step).next_sibling = self.node(parent).first_child;
                self.node_mut(parent).first_child = Link::to(step);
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

    /// A file may give the same move twice, with a comment each time.
    pub(super) fn append_comment(&mut self, id: NodeId, more: String) {
        append(&mut self.node_mut(id).comment, &unify_line_ends(more));
    }

    pub(super) fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).first_child.get()
    }

    fn main_child(&self, id: NodeId) -> Option<NodeId> {
        self.first_child(id).filter(|_| self.end != Some(id))
    }

    pub(super) fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next_sibling.get()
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
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }

    /// In the order of [`walk`](Self::walk), these say all there is to say about a tree.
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
    }
}

impl Eq for Tree {}

/// Adds a line to a comment.
pub(super) fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push('\n');
    }
    comment.push_str(more);
}

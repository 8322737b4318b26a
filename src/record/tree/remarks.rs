//! Comments and marks, kept apart from the moves. Libraries label nearly every move, so a mark
//! has no allocation of its own.

use super::link::Link;
use crate::record::charset::unify_line_ends;
use crate::record::{Mark, Shape};
use crate::rules::Point;
use std::iter::successors;
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub(in crate::record) struct Remarks {
    comments: Vec<String>,
    marks: Vec<Entry>,
    /// All labels, end to end.
    labels: String,
}

/// Where one move's remarks are.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::record) struct Slot {
    comment: Link,
    first_mark: Link,
}

/// One of a move's marks, which are linked in the order of their points. It may have been cleared.
#[derive(Clone, Debug)]
struct Entry {
    at: Point,
    shape: Option<Shape>,
    label: Range<u32>,
    next: Link,
}

impl Remarks {
    pub fn reserve(&mut self, marks: usize) {
        self.marks.reserve_exact(marks);
    }

    pub fn comment(&self, slot: Slot) -> &str {
        slot.comment.get().map_or("", |index| &self.comments[index])
    }

    pub fn comment_mut(&mut self, slot: &mut Slot) -> &mut String {
        let index = slot.comment.get().unwrap_or_else(|| {
            self.comments.push(String::new());
            self.comments.len() - 1
        });
        slot.comment = Link::to(index);
        &mut self.comments[index]
    }

    pub fn append_comment(&mut self, slot: &mut Slot, more: &str) {
        if !more.is_empty() {
            append(self.comment_mut(slot), &unify_line_ends(more.to_owned()));
        }
    }

    pub fn marks(&self, slot: Slot) -> impl Iterator<Item = Mark<'_>> + Clone {
        let entries = self.chain(slot).map(|index| &self.marks[index]);
        entries
            .map(|entry| Mark { at: entry.at, label: self.label(entry), shape: entry.shape })
            .filter(|mark| mark.shape.is_some() || !mark.label.is_empty())
    }

    /// The point keeps its label or its shape if the mark has none.
    pub fn add_mark(&mut self, slot: &mut Slot, mark: Mark) {
        let index = self.entry(slot, mark.at);
        self.marks[index].shape = mark.shape.or(self.marks[index].shape);
        let is_blank = |c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}';
        let label = mark.label.trim_matches(is_blank);
        if !label.is_empty() {
            let start = self.labels.len() as u32;
            self.labels.extend(label.chars().map(|c| if is_blank(c) { ' ' } else { c }));
            self.marks[index].label = start..self.labels.len() as u32;
        }
    }

    pub fn remove_mark(&mut self, slot: Slot, at: Point) {
        let found = self.chain(slot).find(|&index| self.marks[index].at == at);
        if let Some(index) = found {
            (self.marks[index].shape, self.marks[index].label) = (None, 0..0);
        }
    }

    /// `order` is only room to work in.
    pub fn move_marks(
        &mut self,
        slot: &mut Slot,
        to: impl Fn(Point) -> Point,
        order: &mut Vec<usize>,
    ) {
        order.clear();
        order.extend(self.chain(*slot));
        for &index in &*order {
            self.marks[index].at = to(self.marks[index].at);
        }
        order.sort_unstable_by_key(|&index| self.marks[index].at);
        slot.first_mark = order.iter().rev().fold(Link::default(), |next, &index| {
            self.marks[index].next = next;
            Link::to(index)
        });
    }

    /// Adds all that another move has.
    pub fn copy(&mut self, slot: &mut Slot, from: &Self, theirs: Slot) {
        self.append_comment(slot, from.comment(theirs));
        from.marks(theirs).for_each(|mark| self.add_mark(slot, mark));
    }

    /// The bytes that a copy takes.
    pub fn weight(&self, slot: Slot) -> usize {
        let marks = self.marks(slot).map(|mark| size_of::<Entry>() + mark.label.len());
        self.comment(slot).len() + marks.sum::<usize>()
    }

    fn chain(&self, slot: Slot) -> impl Iterator<Item = usize> + Clone {
        successors(slot.first_mark.get(), |&index| self.marks[index].next.get())
    }

    fn label(&self, entry: &Entry) -> &str {
        &self.labels[entry.label.start as usize..entry.label.end as usize]
    }

    /// The index of a point's entry, which is made if there is none.
    fn entry(&mut self, slot: &mut Slot, at: Point) -> usize {
        let before = self.chain(*slot).take_while(|&index| self.marks[index].at <= at).last();
        let new = self.marks.len();
        let link = match before {
            Some(index) if self.marks[index].at == at => return index,
            Some(index) => &mut self.marks[index].next,
            None => &mut slot.first_mark,
        };
        let next = std::mem::replace(link, Link::to(new));
        self.marks.push(Entry { at, shape: None, label: 0..0, next });
        new
    }
}

/// Adds a line to a comment.
pub(in crate::record) fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push('\n');
    }
    comment.push_str(more);
}

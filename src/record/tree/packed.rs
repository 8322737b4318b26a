//! A tree as text that is read back without judging its moves, many times faster than SGF.
//! docs/storage.md describes it.

use super::{NodeId, Tree};
use crate::game::Action;
use crate::record::{Mark, Shape};
use crate::rules::{Point, Size};
use std::fmt::Write;
use std::ops::RangeInclusive;

const HAS_CHILD: u8 = 1;
const HAS_SIBLING: u8 = 2;
const ENDS_MAIN_LINE: u8 = 4;
const SHAPES: [(char, Option<Shape>); 5] = [
    ('.', None),
    ('T', Some(Shape::Triangle)),
    ('C', Some(Shape::Circle)),
    ('S', Some(Shape::Square)),
    ('X', Some(Shape::Cross)),
];

impl Tree {
    /// For [`unpack`](Self::unpack).
    pub fn pack(&self) -> String {
        let mut out = String::new();
        for id in self.walk() {
            let flags = u8::from(self.first_child(id).is_some()) * HAS_CHILD
                + u8::from(self.next_sibling(id).is_some()) * HAS_SIBLING
                + u8::from(self.end == Some(id)) * ENDS_MAIN_LINE;
            out.push(char::from(b'A' + flags));
            out.extend(self.action(id).and_then(Action::point).map_or(['-'; 2], letters));
            let comment = self.comment(id);
            if !comment.is_empty() {
                write!(out, "#{}:{comment}", comment.len()).ok();
            }
            for Mark { at, label, shape } in self.marks(id) {
                out.push('+');
                out.extend(letters(at));
                out.extend(SHAPES.iter().find(|it| it.1 == shape).map(|it| it.0));
                write!(out, "{}:{label}", label.len()).ok();
            }
        }
        out
    }

    /// None unless the text is a whole tree whose points lie on a board of this size.
    pub fn unpack(text: &str, size: Size) -> Option<Self> {
        let (mut tree, mut reader) = (Self::new(), Reader { rest: text, size });
        // Growing would copy it all, so there is room for some edits too.
        let room =
            |signs: RangeInclusive<u8>| text.bytes().filter(|it| signs.contains(it)).count() + 1000;
        tree.reserve(room(b'A'..=b'H'));
        tree.remarks.reserve(room(b'+'..=b'+'));
        // The nodes that have another child to come.
        let mut parents: Vec<NodeId> = Vec::new();
        loop {
            let flags = reader.take(1)?.as_bytes()[0].checked_sub(b'A').filter(|&it| it < 8)?;
            let action =
                if reader.skip("--") { Action::Pass } else { Action::Place(reader.point()?) };
            let parent = parents.pop();
            let id = parent.map_or(Self::ROOT, |parent| tree.add(parent, action));
            parents.extend(parent.filter(|_| flags & HAS_SIBLING != 0));
            parents.extend((flags & HAS_CHILD != 0).then_some(id));
            tree.end = (flags & ENDS_MAIN_LINE != 0).then_some(id).or(tree.end);
            if reader.skip("#") {
                tree.append_comment(id, reader.counted()?);
            }
            while reader.skip("+") {
                let (at, sign) = (reader.point()?, reader.take(1)?);
                let shape = SHAPES.iter().find(|it| sign.starts_with(it.0))?.1;
                tree.add_mark(id, Mark { at, label: reader.counted()?, shape });
            }
            if parents.is_empty() {
                return reader.rest.is_empty().then_some(tree);
            }
        }
    }
}

fn letters(at: Point) -> [char; 2] {
    [at.column, at.row].map(|line| char::from(b'a'.wrapping_add(line)))
}

struct Reader<'a> {
    rest: &'a str,
    size: Size,
}

impl<'a> Reader<'a> {
    fn take(&mut self, bytes: usize) -> Option<&'a str> {
        let taken;
        (taken, self.rest) = self.rest.split_at_checked(bytes)?;
        Some(taken)
    }

    fn skip(&mut self, sign: &str) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn point(&mut self) -> Option<Point> {
        let &[column, row] = self.take(2)?.as_bytes() else { return None };
        let at = Point::new(column.checked_sub(b'a')?, row.checked_sub(b'a')?);
        self.size.contains(at).then_some(at)
    }

    fn counted(&mut self) -> Option<&'a str> {
        let length;
        (length, self.rest) = self.rest.split_once(':')?;
        self.take(length.parse().ok()?)
    }
}

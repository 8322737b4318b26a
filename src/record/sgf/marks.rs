//! Labels and shapes on points.

use super::tokens::{point, unescape};
use crate::record::draft::{Draft, from_top};
use crate::record::limits::Tally;
use crate::record::mark::letter;
use crate::record::{Mark, Part, ReadError, Shape};
use crate::rules::Size;

/// Each shape's property.
pub(super) const SHAPES: [(&str, Shape); 4] =
    [("TR", Shape::Triangle), ("CR", Shape::Circle), ("SQ", Shape::Square), ("MA", Shape::Cross)];

/// The marks of the node being read, whose move and size may come after them.
#[derive(Default)]
pub(super) struct Marks {
    /// The column, the row from the top, and the label or else the shape.
    pending: Vec<(u8, u8, String, Option<Shape>)>,
    /// How many `L` has lettered.
    letters: usize,
    /// Some have been put on the board, so its size can no longer change.
    pub are_placed: bool,
}

impl Marks {
    /// Takes a property, and says whether it is one of these. A value that makes no sense is not
    /// worth a game, and is left out.
    pub fn take(
        &mut self,
        name: &str,
        value: &str,
        draft: &mut Draft,
        tally: &mut Tally,
    ) -> Result<bool, ReadError> {
        let (first, second) = value.split_once(':').unwrap_or((value, value));
        // `L` and `M` are the old label and mark.
        let (last, label, shape) = match (name, SHAPES.iter().find(|it| it.0 == name)) {
            (_, Some(&(_, shape))) => (second, String::new(), Some(shape)),
            ("M", _) => (second, String::new(), Some(Shape::Cross)),
            ("LB", _) if value.contains(':') => (first, unescape(second), None),
            ("L", _) => {
                self.letters += 1;
                (first, letter(self.letters - 1), None)
            }
            ("LB" | "SL" | "AR" | "LN" | "DD", _) => ("", String::new(), None),
            _ => return Ok(false),
        };
        let Some(((left, top), (right, bottom))) = point(first).zip(point(last)) else {
            draft.leave_out(Part::SomeMarks);
            return Ok(true);
        };
        for column in left.min(right)..=left.max(right) {
            for row in top.min(bottom)..=top.max(bottom) {
                tally.mark()?;
                self.pending.push((column, row, label.clone(), shape));
            }
        }
        Ok(true)
    }

    /// Gives them to a step, or to the start.
    pub fn place(&mut self, step: Option<usize>, size: Size, draft: &mut Draft) {
        for (column, row, label, shape) in &self.pending {
            draft.mark(step, Mark { at: from_top(size, *column, *row), label, shape: *shape });
            self.are_placed = true;
        }
        self.discard();
    }

    pub fn discard(&mut self) {
        self.pending.clear();
        self.letters = 0;
    }
}

use crate::rules::Point;

/// What is drawn on one point while a node's position is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark<'a> {
    /// It may be vacant or have a stone.
    pub at: Point,
    /// One line, usually a letter or two; empty if there is only a shape.
    pub label: &'a str,
    /// None if there is only a label.
    pub shape: Option<Shape>,
}

/// A sign on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// △
    Triangle,
    /// ○
    Circle,
    /// □
    Square,
    /// ×
    Cross,
}

impl<'a> Mark<'a> {
    /// A label alone.
    pub fn label(at: Point, label: &'a str) -> Self {
        Self { at, label, shape: None }
    }

    /// A shape alone.
    pub fn shape(at: Point, shape: Shape) -> Self {
        Self { at, label: "", shape: Some(shape) }
    }
}

/// The label of a point that a file marks only by its place in a list: A to Z, and then numbers.
pub(super) fn letter(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
}

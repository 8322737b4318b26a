use super::{ParseError, Point};
use std::{fmt, str::FromStr};

/// The number of lines each way: 9 to 20, and 15 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The smallest board.
    pub const MIN: Self = Self(9);
    /// The largest board.
    pub const MAX: Self = Self(20);

    /// The size with this many lines, if it is allowed.
    pub fn new(lines: u8) -> Option<Self> {
        (Self::MIN.0..=Self::MAX.0).contains(&lines).then_some(Self(lines))
    }

    /// The number of lines each way.
    pub const fn lines(self) -> u8 {
        self.0
    }

    /// Whether the point lies on a board of this size.
    pub const fn contains(self, point: Point) -> bool {
        point.column < self.0 && point.row < self.0
    }

    /// The middle point; of an even board's four, the upper right.
    pub const fn centre(self) -> Point {
        Point::new(self.0 / 2, self.0 / 2)
    }

    /// Every point, row by row from a1.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Point::new(column, row)))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(15)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let size = text.parse().ok().and_then(Self::new);
        size.ok_or_else(|| ParseError::new(text, "a board size from 9 to 20"))
    }
}

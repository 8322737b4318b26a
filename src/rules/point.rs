use super::ParseError;
use std::{fmt, str::FromStr};

const LETTERS: u8 = 26;

/// An intersection, written `h8`: columns from a (i is used), rows from 1 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// Counted from 0 at the left.
    pub column: u8,
    /// Counted from 0 at the bottom.
    pub row: u8,
}

impl Point {
    /// The point in this column and row, both counted from 0.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The number of king's steps between two points.
    pub fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }

    /// The point this many steps along a line, which may lie beyond the top or right edge.
    pub(crate) fn along(self, direction: Direction, steps: i8) -> Option<Self> {
        Some(Self::new(
            self.column.checked_add_signed(direction.0 * steps)?,
            self.row.checked_add_signed(direction.1 * steps)?,
        ))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = if self.column < LETTERS { b'a' + self.column } else { b'?' };
        write!(f, "{}{}", char::from(letter), u16::from(self.row) + 1)
    }
}

impl FromStr for Point {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = || {
            let (letter, digits) = text.as_bytes().split_first()?;
            if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
                return None;
            }
            let row = text[1..].parse::<u8>().ok()?.checked_sub(1)?;
            Some(Self::new(letter.to_ascii_lowercase() - b'a', row))
        };
        read().ok_or_else(|| ParseError::new(text, "a point such as h8"))
    }
}

/// One step along a row, a column or a diagonal, as (columns, rows).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction(pub i8, pub i8);

impl Direction {
    pub const ALL: [Self; 4] = [Self(1, 0), Self(0, 1), Self(1, 1), Self(-1, 1)];
}

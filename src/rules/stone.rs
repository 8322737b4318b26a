use super::ParseError;
use std::{fmt, str::FromStr};

/// A stone's colour, and so also a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

impl Stone {
    /// Black, then White.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The opposing colour.
    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// 0 for Black and 1 for White, to index a pair.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Stone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["black", "white"][self.index()])
    }
}

impl FromStr for Stone {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::BOTH
            .into_iter()
            .find(|stone| text.eq_ignore_ascii_case(&stone.to_string()))
            .ok_or_else(|| ParseError::new(text, "black or white"))
    }
}

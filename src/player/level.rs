use crate::rules::ParseError;
use std::{fmt, str::FromStr};

/// How well the computer plays, written `level3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (number == 3).then_some(Self(number))
    }

    /// The level's number.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(3)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level{}", self.0)
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let number = text.strip_prefix("level").and_then(|number| number.parse().ok());
        number.and_then(Self::new).ok_or_else(|| ParseError::new(text, "a level such as level3"))
    }
}

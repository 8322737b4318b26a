use super::scoring::Eye;
use crate::rules::ParseError;
use std::{fmt, str::FromStr};

/// How well the computer plays, from 1 to 8, written `level3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

#[derive(Clone, Copy)]
pub(super) enum Style {
    /// Looks at the shapes on the board, and no further.
    Glance(Eye),
    /// Nodes, not time, limit a level, so that it plays alike on every device.
    Search { nodes: Option<u64>, noise: u32 },
}

const STYLES: [Style; 8] = [
    Style::Glance(Eye { sees_fives: 70, sees_threes: 25, near_equal: 20, defence: 1 }),
    Style::Glance(Eye { sees_fives: 100, sees_threes: 82, near_equal: 58, defence: 3 }),
    Style::Glance(Eye { sees_fives: 100, sees_threes: 100, near_equal: 86, defence: 4 }),
    Style::Search { nodes: Some(50), noise: 700 },
    Style::Search { nodes: Some(150), noise: 200 },
    Style::Search { nodes: Some(2_000), noise: 70 },
    Style::Search { nodes: Some(30_000), noise: 20 },
    Style::Search { nodes: None, noise: 10 },
];

impl Level {
    /// Full strength: the one level that only time limits.
    pub const MAX: Self = Self(STYLES.len() as u8);

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MAX.0).map(Self)
    }

    pub(super) fn style(self) -> Style {
        STYLES[usize::from(self.0 - 1)]
    }

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::MAX.0).contains(&number).then_some(Self(number))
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
        number
            .and_then(Self::new)
            .ok_or_else(|| ParseError::new(text, "a level from level1 to level8"))
    }
}

use super::eye::Eye;
use super::glance::Glance;
use crate::engine::Taste;
use crate::rules::ParseError;
use std::{fmt, str::FromStr};

/// How well the computer plays, from 1 to 8, written `level3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

#[derive(Clone, Copy)]
pub(super) enum Style {
    /// Looks at the shapes on the board, and no further.
    Glance(Glance),
    /// Nodes, not time, limit a level, so that it plays alike on every device.
    Search { nodes: Option<u64>, noise: u32, taste: Taste },
}

const NONE: Taste = Taste::NONE;

const STYLES: [Style; 8] = [
    // Chick follows the last move.
    Style::Glance(Glance {
        eye: Eye { rows: [30, 48, 82], harder: 2 },
        sense: 35,
        nearness: 100,
        taste: NONE,
    }),
    // Rabbit cannot wait to attack.
    Style::Glance(Glance {
        eye: Eye { rows: [50, 89, 100], harder: 2 },
        sense: 65,
        nearness: 20,
        taste: Taste { forcing: 150, ..NONE },
    }),
    // Cat blocks.
    Style::Glance(Glance {
        eye: Eye { rows: [78, 100, 100], harder: 2 },
        sense: 110,
        nearness: 10,
        taste: Taste { blocking: 230, ..NONE },
    }),
    // Fox sets traps.
    Style::Search { nodes: Some(50), noise: 1100, taste: Taste { traps: 750, ..NONE } },
    // Owl builds, and keeps its threats for later.
    Style::Search {
        nodes: Some(100),
        noise: 280,
        taste: Taste { forcing: -120, building: 220, ..NONE },
    },
    // Wolf chases.
    Style::Search { nodes: Some(1_400), noise: 100, taste: Taste { forcing: 150, ..NONE } },
    // Tiger smothers.
    Style::Search {
        nodes: Some(8_000),
        noise: 20,
        taste: Taste { forcing: -30, blocking: 100, ..NONE },
    },
    // Dragon plays what is best.
    Style::Search { nodes: None, noise: 10, taste: NONE },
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

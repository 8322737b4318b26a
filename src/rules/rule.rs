use super::{ParseError, Stone};
use std::{fmt, str::FromStr};

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Five or more in a row wins.
    #[default]
    Freestyle,
    /// Exactly five wins; a longer row is legal and does nothing.
    Standard,
    /// Black needs exactly five and may not foul; White wins with five or more.
    Renju,
}

impl Rule {
    /// Every rule, from the most permissive.
    pub const ALL: &[Self] = match Self::Freestyle {
        // A match, so that a new rule does not compile until it is listed.
        Self::Freestyle | Self::Standard | Self::Renju => {
            &[Self::Freestyle, Self::Standard, Self::Renju]
        }
    };

    /// Whether this side can foul.
    pub(crate) fn restricts(self, stone: Stone) -> bool {
        match self {
            Self::Freestyle | Self::Standard => false,
            Self::Renju => stone == Stone::Black,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        })
    }
}

impl FromStr for Rule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = |rule: &Self| text.eq_ignore_ascii_case(&rule.to_string());
        let rule = Self::ALL.iter().copied().find(named);
        rule.ok_or_else(|| ParseError::new(text, "freestyle, standard or renju"))
    }
}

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
    /// Exactly five wins, unless an enemy stone shuts each end. Gomocup's rule 9.
    Caro,
    /// Caro in which six or more also wins, shut or not. Gomocup's rule 8, which only its managers
    /// ask for: it is not in [`ALL`](Self::ALL), and no link or record names it.
    CaroWithSix,
}

impl Rule {
    /// Every rule that players choose.
    pub const ALL: &[Self] = match Self::Freestyle {
        // A match, so that a new rule does not compile until it is listed.
        Self::Freestyle | Self::Standard | Self::Renju | Self::Caro | Self::CaroWithSix => {
            &[Self::Freestyle, Self::Standard, Self::Renju, Self::Caro]
        }
    };

    /// Whether this side can foul.
    pub(crate) fn restricts(self, stone: Stone) -> bool {
        match self {
            Self::Freestyle | Self::Standard | Self::Caro | Self::CaroWithSix => false,
            Self::Renju => stone == Stone::Black,
        }
    }

    /// Whether an enemy stone at each end keeps a five from winning. The edge shuts nothing.
    pub fn shuts_fives(self) -> bool {
        match self {
            Self::Freestyle | Self::Standard | Self::Renju => false,
            Self::Caro | Self::CaroWithSix => true,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::CaroWithSix => "caro with six",
        })
    }
}

impl FromStr for Rule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = |rule: &Self| text.eq_ignore_ascii_case(&rule.to_string());
        let rule = Self::ALL.iter().copied().find(named);
        rule.ok_or_else(|| ParseError::new(text, "freestyle, standard, renju or caro"))
    }
}

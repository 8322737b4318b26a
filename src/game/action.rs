use crate::rules::{Foul, ParseError, Point, Stone};
use std::{fmt, str::FromStr};

/// One entry in a game's history, written `h8`, `pass` or `resign-black`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// The side to move places a stone.
    Place(Point),
    /// The side to move places nothing.
    Pass,
    /// This side gives up, whoever is to move.
    Resign(Stone),
}

impl Action {
    /// Where the stone goes, if one is placed.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Place(at) => Some(at),
            _ => None,
        }
    }

    /// Whether this uses a turn, and so has a move number.
    pub fn is_move(self) -> bool {
        matches!(self, Self::Place(_) | Self::Pass)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(at) => at.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Resign(stone) => write!(f, "resign-{stone}"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Self::Pass)
        } else if let Some(stone) = text.strip_prefix("resign-") {
            stone.parse().map(Self::Resign)
        } else {
            text.parse().map(Self::Place)
        }
    }
}

/// Why an action was refused. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The point is not on this board.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// The point has a stone.
    #[error("{0} is already taken")]
    Occupied(Point),
    /// Renju forbids the move.
    #[error("{} is forbidden to Black: {}", .0.at, .0.kind)]
    Foul(Foul),
}

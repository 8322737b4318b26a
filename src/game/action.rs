use super::Choice;
use crate::rules::{Foul, ParseError, Point, Stone};
use std::{fmt, str::FromStr};

/// One entry in a game's history, written `h8`, `pass`, `resign-black`, `timeout-black`, `draw`,
/// `stay`, `swap`, `two`, `ten`, `declare-3` or `offer-h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The side to move places a stone.
    Place(Point),
    /// The side to move places nothing.
    Pass,
    /// This side gives up, whoever is to move.
    Resign(Stone),
    /// This side's time is up.
    Timeout(Stone),
    /// The players agree on a draw.
    Draw,
    /// A decision in the opening.
    Choose(Choice),
    /// One of the fifth moves that Black offers.
    Offer(Point),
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

    /// Whether this is a choice or an offer in the opening.
    pub(crate) fn is_choice(self) -> bool {
        matches!(self, Self::Choose(_) | Self::Offer(_))
    }

    /// Whether this ends the game, whoever is to act.
    pub fn is_ending(self) -> bool {
        matches!(self, Self::Resign(_) | Self::Timeout(_) | Self::Draw)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(at) => at.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Resign(stone) => write!(f, "resign-{stone}"),
            Self::Timeout(stone) => write!(f, "timeout-{stone}"),
            Self::Draw => f.write_str("draw"),
            Self::Choose(choice) => choice.fmt(f),
            Self::Offer(at) => write!(f, "offer-{at}"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.split_once('-') {
            Some(("resign", stone)) => stone.parse().map(Self::Resign),
            Some(("timeout", stone)) => stone.parse().map(Self::Timeout),
            Some(("offer", at)) => at.parse().map(Self::Offer),
            _ if text.eq_ignore_ascii_case("pass") => Ok(Self::Pass),
            _ if text == "draw" => Ok(Self::Draw),
            _ => text.parse().map(Self::Place).or_else(|error| {
                Choice::all().find(|it| it.to_string() == text).map(Self::Choose).ok_or(error)
            }),
        }
    }
}

/// Why an action was refused. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// The opening asks for another kind of action, or is over.
    #[error("the opening does not allow that now")]
    OutOfStep,
    /// The opening keeps this stone nearer the centre.
    #[error("{at} is outside the central {side}x{side} square")]
    OutsideSquare {
        /// The point tried.
        at: Point,
        /// The square's width in points.
        side: u8,
    },
    /// An offer repeats an earlier one, itself or by a symmetry of the stones.
    #[error("{at} comes to the same as {twin}, which is already offered")]
    SameOffer {
        /// The point tried.
        at: Point,
        /// The earlier offer.
        twin: Point,
    },
    /// The fifth move must be one of the offers.
    #[error("{0} was not offered")]
    NotOffered(Point),
}

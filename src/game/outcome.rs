use crate::rules::{Point, Position, Stone};
use std::fmt;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A winning row.
    Five {
        /// Its owner.
        winner: Stone,
        /// Its stones, end to end.
        line: Vec<Point>,
    },
    /// The other side gave up.
    Resignation {
        /// The side that did not.
        winner: Stone,
    },
    /// A draw: no point is left.
    FullBoard,
    /// A draw: both sides passed in a row.
    TwoPasses,
    /// The other side's time ran out.
    Time {
        /// The side whose time did not.
        winner: Stone,
    },
    /// A draw: the players agreed on it.
    Agreement,
}

impl Outcome {
    /// Who won; nobody in a draw.
    pub fn winner(&self) -> Option<Stone> {
        match self {
            Self::Five { winner, .. } | Self::Resignation { winner } | Self::Time { winner } => {
                Some(*winner)
            }
            Self::FullBoard | Self::TwoPasses | Self::Agreement => None,
        }
    }

    /// What the board settles, looking for a five through the given stones only.
    pub(super) fn on_board(
        position: &Position,
        stones: impl IntoIterator<Item = (Point, Stone)>,
    ) -> Option<Self> {
        let Position { board, rule, .. } = position;
        let five = stones.into_iter().find_map(|(at, winner)| {
            rule.winning_line(board, at, winner).map(|line| Self::Five { winner, line })
        });
        five.or_else(|| board.vacant_points().next().is_none().then_some(Self::FullBoard))
    }
}

/// In English, as `black wins with five in a row`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Five { winner, .. } => write!(f, "{winner} wins with five in a row"),
            Self::Resignation { winner } => write!(f, "{winner} wins by resignation"),
            Self::Time { winner } => write!(f, "{winner} wins on time"),
            Self::FullBoard => f.write_str("a draw on a full board"),
            Self::TwoPasses => f.write_str("a draw by two passes"),
            Self::Agreement => f.write_str("a draw by agreement"),
        }
    }
}

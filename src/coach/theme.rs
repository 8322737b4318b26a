//! What a puzzle is about.

use super::shape::{Shape, climax, figures};
use crate::rules::{ParseError, Point, Position};
use std::{fmt, str::FromStr};

/// The kinds of puzzle, in the order in which a player meets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    /// Make five, or an open four.
    Finish,
    /// Stop a four or an open three.
    Block,
    /// Win by making one at once.
    DoubleThree,
    /// The same.
    FourThree,
    /// The same.
    DoubleFour,
    /// Win by one four after another.
    Fours,
    /// Win by threes and fours.
    Threats,
    /// Stop a forced win that has not begun.
    Defence,
    /// Win by a move that makes no three and no four.
    Quiet,
    /// Win as White in Renju, by way of a point that is forbidden to Black.
    FoulTrap,
}

impl Theme {
    const NAMES: [(Self, &str); 10] = [
        (Self::Finish, "finish"),
        (Self::Block, "block"),
        (Self::DoubleThree, "double-three"),
        (Self::FourThree, "four-three"),
        (Self::DoubleFour, "double-four"),
        (Self::Fours, "fours"),
        (Self::Threats, "threats"),
        (Self::Defence, "defence"),
        (Self::Quiet, "quiet"),
        (Self::FoulTrap, "foul-trap"),
    ];

    /// Every theme, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.into_iter().map(|it| it.0)
    }

    /// Whether the player has a win to stop, and not one to find.
    pub fn defends(self) -> bool {
        matches!(self, Self::Block | Self::Defence)
    }

    /// That of a winning line, with the shape that it comes to.
    pub fn of_win(position: &Position, line: &[Point]) -> Option<(Self, Shape)> {
        let (index, figure) = climax(position, line)?;
        let own = figures(position, line).into_iter().step_by(2);
        let own: Vec<_> = own.map(|made| made.map(|it| it.shape)).collect();
        let theme = match (index, figure.shape) {
            _ if own.contains(&Some(Shape::FoulTrap)) => {
                return Some((Self::FoulTrap, Shape::FoulTrap));
            }
            (0, Shape::DoubleThree) => Self::DoubleThree,
            (0, Shape::FourThree) => Self::FourThree,
            (0, Shape::DoubleFour) => Self::DoubleFour,
            (0, _) => Self::Finish,
            _ if own[0].is_none() => Self::Quiet,
            _ if own.iter().all(|it| it.is_some_and(Shape::has_four)) => Self::Fours,
            _ => Self::Threats,
        };
        Some((theme, figure.shape))
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize].1)
    }
}

impl FromStr for Theme {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::NAMES.iter().find(|it| it.1 == text);
        named.map(|it| it.0).ok_or_else(|| ParseError::new(text, "a theme such as four-three"))
    }
}

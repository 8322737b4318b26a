//! Points, stones, boards, and what each rule makes of them.
//!
//! ```
//! use gomoku::rules::{FoulKind, Position, Rule, Size, Stone};
//!
//! let mut position = Position::new(Size::default(), Rule::Renju);
//! for point in ["f8", "g8", "h6", "h7"] {
//!     position.board.set(point.parse()?, Some(Stone::Black));
//! }
//! let foul = position.fouls().next().unwrap();
//! assert_eq!((foul.at, foul.kind), ("h8".parse()?, FoulKind::DoubleThree));
//! assert_eq!(position.legal_moves().count(), 15 * 15 - 5);
//! # Ok::<(), gomoku::rules::ParseError>(())
//! ```

mod board;
mod five;
mod foul;
mod point;
mod position;
mod rule;
mod size;
mod stone;
mod symmetry;

pub use board::Board;
pub use foul::{Foul, FoulKind};
pub(crate) use point::Direction;
pub use point::Point;
pub use position::Position;
pub use rule::Rule;
pub use size::Size;
pub use stone::Stone;
pub use symmetry::Symmetry;

/// Text that does not name a value of the type asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{text}\" is not {expected}")]
pub struct ParseError {
    text: String,
    expected: &'static str,
}

impl ParseError {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        let text = text.to_owned();
        Self { text, expected }
    }
}

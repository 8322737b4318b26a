//! Points, stones, boards, and what the three rules make of them.

mod board;
mod five;
mod foul;
mod point;
mod position;
mod rule;
mod size;
mod stone;

pub use board::Board;
pub use foul::{Foul, FoulKind};
pub(crate) use point::Direction;
pub use point::Point;
pub use position::Position;
pub use rule::Rule;
pub use size::Size;
pub use stone::Stone;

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

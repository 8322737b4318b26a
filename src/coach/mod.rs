//! Findings about positions and games, typed so that the page can put them into words.
//!
//! A finding that says "proven" comes from the solver and holds against every defence.
//! Everything else is the search's estimate. All budgets are in nodes, so the coach says
//! the same on every device.
//!
//! There is one judgement: `assess.rs` says how a position stands, and `judge.rs` builds on it
//! which move to recommend and which to accept. Hints, reviews and puzzles only ask those.
//!
//! ```
//! use gomoku::coach::{Idea, TABLE_BYTES, hint};
//! use gomoku::engine::Engine;
//!
//! let game = gomoku::record::link::read("h8g8i8a1j8a3k8")?;
//! let hint = hint(&mut Engine::new(TABLE_BYTES), game.position());
//! assert_eq!((hint.idea, hint.line[0]), (Idea::BlockFour, "l8".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assess;
mod balance;
mod best_play;
mod defences;
mod goal;
mod hint;
mod judge;
mod moment;
mod obvious;
mod praise;
mod puzzle;
mod review;
mod rows;
mod shape;
mod study;
mod survey;
mod theme;

pub use assess::{Assessment, Outlook, TABLE_BYTES};
pub use balance::Balance;
pub use defences::Defences;
pub use goal::Goal;
pub use hint::{Hint, Idea, hint};
pub use judge::{Judgement, Verdict, judge};
pub use moment::{Fault, Moment};
pub use obvious::natural_moves;
pub use praise::{Merit, Praise};
pub use puzzle::{Puzzle, puzzles};
pub use review::{Cause, Review};
pub use rows::{Row, RowKind, rows};
pub use shape::{Figure, Shape, climax, figure, figures, winning_blow};
pub use study::Study;
pub use theme::Theme;

/// What only `gomoku-lab` and the tests need. It is no part of the library's interface.
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training {
    pub use super::assess::assess;
    pub use super::obvious::obvious_moves;
    pub use super::puzzle::puzzle_id;
}

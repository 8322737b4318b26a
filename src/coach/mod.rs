//! Findings about positions and games, typed so that the page can put them into words.
//!
//! A finding that says "proven" comes from the solver and holds against every defence.
//! Everything else is the search's estimate. All budgets are in nodes, so the coach says
//! the same on every device.

mod assess;
mod attempt;
mod hint;
mod puzzle;
mod review;
mod threats;

pub use assess::{Assessment, Outlook};
pub use attempt::{Goal, Judgement, judge};
pub use hint::{Hint, Idea, hint};
pub use puzzle::{Puzzle, PuzzleKind, puzzles};
pub use review::{Cause, Fault, Moment, Review};
pub use threats::{Row, RowKind, rows};

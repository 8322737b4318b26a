//! Findings about positions and games, typed so that the page can put them into words.
//!
//! A finding that says "proven" comes from the solver and holds against every defence.
//! Everything else is the search's estimate. All budgets are in nodes, so the coach says
//! the same on every device.
//!
//! There is one judgement: [`assess`] says how a position stands, and `judge.rs` builds on it
//! which move to recommend and which to accept. Hints, reviews and puzzles only ask those.

mod assess;
mod goal;
mod hint;
mod judge;
mod moment;
mod puzzle;
mod review;
mod study;
mod threats;

pub use assess::{Assessment, Outlook, TABLE_BYTES, assess};
pub use goal::Goal;
pub use hint::{Hint, Idea, hint};
pub use judge::{Judgement, Verdict, judge};
pub use moment::{Fault, Moment};
pub use puzzle::{Puzzle, PuzzleKind, puzzles};
pub use review::{Cause, Review};
pub use study::Study;
pub use threats::{Row, RowKind, rows};

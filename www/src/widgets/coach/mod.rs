//! The coach in the page: asking the worker, and putting what it finds into words and marks.

mod adviser;
mod hinting;
pub mod marks;
mod story;
mod telling;
mod words;

pub use adviser::Adviser;
pub use hinting::Hinting;
pub use telling::Telling;

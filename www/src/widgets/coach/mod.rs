//! The coach in the page: asking the worker, and putting what it finds into words and marks.

mod adviser;
mod hinting;
pub mod marks;
mod words;

pub use adviser::Adviser;
pub use hinting::Hinting;
pub use words::most_telling;

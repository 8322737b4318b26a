//! A game as it is being played, here or in a room: its board, its players and its prompts.

mod board;
pub mod panel;
pub mod prompt;
pub mod question;

pub use board::LiveBoard;

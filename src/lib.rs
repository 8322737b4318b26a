//! Five in a row: the rules, games, records and the computer player.
//!
//! Nothing here touches a browser, file, thread, system clock or ambient
//! randomness. Time and seeds are passed in, so everything can be replayed.
//!
//! ```
//! use gomoku::game::Game;
//! use gomoku::rules::{Rule, Size, Stone};
//!
//! let mut game = Game::new(Size::default(), Rule::Freestyle);
//! for point in "h8 a1 i8 a2 j8 a3 k8 a4 l8".split(' ') {
//!     game.play(point.parse()?)?;
//! }
//! assert_eq!(game.outcome().and_then(|end| end.winner()), Some(Stone::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod coach;
pub mod engine;
pub mod game;
pub mod player;
#[cfg(feature = "serde")]
pub mod post;
pub mod record;
#[cfg(feature = "serde")]
pub mod room;
pub mod rules;
#[cfg(feature = "serde")]
mod spelled;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

//! Records of games: a tree of moves, and the formats that it is read from and written in.
//!
//! ```
//! use gomoku::record::{self, ReadOptions, sgf};
//!
//! let games = record::read(b"1. H8 I9 2. J10", &ReadOptions::default())?;
//! assert!(sgf::write(&games[0]).ends_with(";B[hh];W[ig];B[jf])\n"));
//! # Ok::<(), record::ReadError>(())
//! ```

mod ccgc;
mod charset;
mod detect;
mod draft;
mod error;
mod found;
mod judge;
mod likeness;
mod limits;
pub mod link;
mod mark;
mod model;
mod note;
pub mod opening;
mod part;
mod playok;
pub mod pos;
pub mod psq;
pub mod renlib;
mod result;
mod rif;
mod rule_name;
pub mod sgf;
mod sites;
mod tagged;
mod tree;
mod typed;
mod url;
mod words;
mod yixin;

pub use detect::{ReadOptions, read};
pub use error::{Place, ReadError, WriteError};
pub use likeness::{Likeness, Sought};
pub use limits::{Limit, Limits, MAX_BYTES, MAX_GAMES, MAX_NODES};
pub use mark::{Mark, Shape};
pub use model::{GameResult, Record, WonBy};
pub use note::{Note, Skipped};
pub use part::Part;
pub use tree::{Memo, NodeId, Tree};

//! Smart Game Format: the one format that holds all of a [`Record`](super::Record).
//!
//! ```
//! use gomoku::record::{self, ReadOptions, sgf};
//!
//! let games = record::read(b"(;GM[4]SZ[15];B[hh]C[The centre])", &ReadOptions::default())?;
//! assert!(sgf::write(&games[0]).contains(";B[hh]C[The centre]"));
//! # Ok::<(), record::ReadError>(())
//! ```

mod file;
mod games;
mod marks;
mod read;
mod setup;
mod tokens;
mod write;

pub(super) use file::{charset, read, start};
pub use write::write;

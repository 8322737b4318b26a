//! RenLib's `.lib`: a 15x15 tree of two-byte nodes, depth first.
//!
//! ```
//! use gomoku::record::{self, ReadOptions, renlib};
//!
//! let games = record::read(b"h8 i9", &ReadOptions::default())?;
//! assert!(renlib::write(&games[0], "utf-8")?.starts_with(b"\xFFRenLib"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod nodes;
mod read;
mod write;

pub(super) use nodes::{CENTRE, SIGNATURE};
pub(super) use read::read;
pub use write::{check, left_out, write};

//! Smart Game Format: the one format that holds all of a [`Record`](super::Record).

mod games;
mod read;
mod setup;
mod tokens;
mod write;

pub(super) use read::{charset, read, start};
pub(super) use write::rule_name;
pub use write::write;

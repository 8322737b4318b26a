//! Games as text.

mod error;
pub mod link;
pub mod pos;

pub use error::ReadError;

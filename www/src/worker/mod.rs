//! What runs in the worker, and the messages to and from it.

pub mod reader;
pub mod tasks;
pub mod thinker;

//! The core crate, used through its public interface.

mod fouls;
mod game;
mod link;
mod properties;
mod scoring;
mod support;
mod wins;

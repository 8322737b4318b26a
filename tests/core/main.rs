//! The core crate, used through its public interface.

mod coach;
mod engine;
mod fouls;
mod game;
mod levels;
mod link;
mod properties;
mod puzzles;
mod scoring;
mod support;
mod wins;

//! How the engine's weights are made. docs/training.md describes the loop.

mod checkpoint;
mod classes;
pub mod duel;
pub mod even_openings;
pub mod fit;
mod games;
pub mod generations;
mod lessons;
mod model;
mod player;
pub mod self_play;
mod table;
#[cfg(test)]
mod tests;
pub mod train;
mod weights;

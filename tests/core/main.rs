//! The core crate, used through its public interface.

mod board;
mod caro;
mod clock;
mod coach;
mod engine;
mod fouls;
mod game;
mod glance;
mod levels;
mod link;
mod openings;
mod properties;
mod puzzles;
mod review;
mod room;
mod room_absence;
mod shapes;
mod support;
mod wins;

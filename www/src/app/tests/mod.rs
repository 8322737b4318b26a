//! The app as a player meets it, with a pretend browser around it.

mod clock;
mod coach;
mod computer;
mod library;
mod openings;
mod play;
mod replay;
mod room;
mod storage;
mod storm;
mod tab;

//! The app as a player meets it, with a pretend browser around it.

mod computer;
mod play;
mod storage;
mod storm;
mod tab;

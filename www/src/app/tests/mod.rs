//! The app as a player meets it, with a pretend browser around it.

mod coach;
mod computer;
mod library;
mod play;
mod replay;
mod storage;
mod storm;
mod tab;

//! The app as a player meets it, with a pretend browser around it.

mod browser;
mod clock;
mod coach;
mod computer;
mod facts;
mod library;
mod model;
mod openings;
mod people;
mod play;
mod replay;
mod room;
mod storage;
mod storm;
mod tab;

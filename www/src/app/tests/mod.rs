//! The app as a player meets it, with a pretend browser around it.

mod aim;
mod browser;
mod clock;
mod coach;
mod computer;
mod endings;
mod faces;
mod facts;
mod first_visit;
mod hands;
mod house;
mod idle;
mod ladder;
mod library;
mod model;
mod openings;
mod people;
mod play;
mod replay;
mod room;
mod stars;
mod storage;
mod storm;
mod tab;
mod table;
mod terms;

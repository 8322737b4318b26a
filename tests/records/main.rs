//! Records, used through the public interface.

mod caro;
mod charsets;
mod judging;
mod limits;
mod links;
mod opening;
mod playok;
mod psq;
mod renlib;
mod round_trips;
mod sgf;
mod support;
mod tree;
mod typed;

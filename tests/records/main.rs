//! Records, used through the public interface.

mod caro;
mod ccgc;
mod charsets;
mod judging;
mod likeness;
mod limits;
mod links;
mod marks;
mod opening;
mod playok;
mod psq;
mod renlib;
mod rif;
mod round_trips;
mod sgf;
mod sites;
mod skipping;
mod support;
mod tree;
mod typed;
mod yixin;

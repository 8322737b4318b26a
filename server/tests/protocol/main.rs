//! The real server, on loopback, as its clients and its owner meet it.

mod backup;
mod clocks;
mod durability;
mod greeting;
mod limits;
mod page;
mod play;
mod starting;
mod support;

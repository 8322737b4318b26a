//! The real server, on loopback, as its clients and its owner meet it.

mod absence;
mod backup;
mod clocks;
mod durability;
mod greeting;
mod limits;
mod metrics;
mod page;
mod play;
#[cfg(unix)]
mod postgres;
mod starting;
mod support;

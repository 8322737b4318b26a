//! The Gomoku page, in layers: each imports only those before it. See docs/architecture.md.
//!
//! Natively only the tests use it.

#![cfg(any(target_arch = "wasm32", test))]
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

mod text;

mod model;

mod worker;

mod io;

mod context;

mod widgets;

mod screens;

mod app;

#[cfg(target_arch = "wasm32")]
mod browser;

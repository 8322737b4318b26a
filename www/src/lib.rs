//! The Gomoku page. `app` decides and `browser` carries out: see docs/architecture.md.

// Natively only the tests use the app.
#[cfg(any(target_arch = "wasm32", test))]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
mod app;
#[cfg(target_arch = "wasm32")]
mod browser;

//! What passes between the app and the browser.

pub mod close_up;
pub mod command;
pub mod dialog;
pub mod effect;
pub mod event;
pub mod geometry;
pub mod pointer;
pub mod route;
pub mod scene;
pub mod tail;
pub mod view;

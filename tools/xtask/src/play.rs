//! Opens the built page in the user's browser.

use std::env;
use std::path::Path;

/// Falls back on printing the path: the game is built either way.
pub fn open(page: &Path) {
    if !has_display() || open::that_detached(page).is_err() {
        println!("Open this file in a browser to play:\n{}", page.display());
    }
}

fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos")) {
        !is_set("SSH_CONNECTION")
    } else {
        is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
    }
}

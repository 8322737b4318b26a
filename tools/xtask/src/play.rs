//! Opens the built page in the user's browser.

use std::path::Path;

use crate::system;

/// Falls back on printing the path: the game is built either way.
pub fn open(page: &Path) {
    if !system::has_display() || open::that_detached(page).is_err() {
        println!("Open this file in a browser to play:\n{}", page.display());
    }
}

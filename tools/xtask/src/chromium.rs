//! The browser that the tests run in, and its driver.

use std::path::PathBuf;

use anyhow::Result;

use crate::system::{Program, Source};

pub const BROWSER: Program = Program {
    name: "Chromium",
    variable: "CHROMIUM",
    candidates: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
        r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
    ],
    source: Source::Debian("chromium"),
    advice: "Install Chromium or Google Chrome",
};

pub const DRIVER: Program = Program {
    name: "ChromeDriver",
    variable: "CHROMEDRIVER",
    candidates: &["chromedriver"],
    source: Source::Debian("chromium-driver"),
    advice: "Install the version that matches your browser",
};

const HEADLESS_SHELL: Program = Program {
    candidates: &["chromium-headless-shell", "chrome-headless-shell"],
    source: Source::Debian("chromium-headless-shell"),
    ..BROWSER
};

/// The browser for tests that each open a window. The full one loads its own interface
/// every time, so the bare shell is taken where there is one.
pub fn lightest() -> Result<PathBuf> {
    HEADLESS_SHELL.find_or_install().or_else(|_| BROWSER.find_or_install())
}

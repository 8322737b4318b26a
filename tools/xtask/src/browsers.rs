//! Starts the games in other browsers, which live in `tests/browser/webdriver`.

use anyhow::Result;
use clap::ValueEnum;

use crate::system::{self, Program, Source};
use crate::{chromium, dist, node, process};

const FIREFOX: Program = Program {
    name: "Firefox",
    variable: "FIREFOX",
    candidates: &[
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ],
    source: Source::Debian("firefox-esr"),
    advice: "Install Firefox",
};

const GECKODRIVER: Program = Program {
    name: "geckodriver",
    variable: "GECKODRIVER",
    candidates: &["geckodriver"],
    source: Source::Crate("geckodriver"),
    advice: "Run `cargo install geckodriver`",
};

const WEBKIT_DRIVER: Program = Program {
    name: "WebKitWebDriver",
    variable: "WEBKITDRIVER",
    candidates: &["WebKitWebDriver"],
    source: Source::Debian("webkit2gtk-driver"),
    advice: "It is part of WebKitGTK",
};

const XVFB: Program = Program {
    name: "xvfb-run",
    variable: "XVFB_RUN",
    candidates: &["xvfb-run"],
    source: Source::Debian("xvfb xauth"),
    advice: "WebKitGTK has no headless mode, so it needs a display or Xvfb",
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Browser {
    Firefox,
    Webkit,
    Chromium,
}

impl Browser {
    /// Its name in the script, and the programs that the script is told of.
    fn parts(self) -> (&'static str, &'static [Program]) {
        match self {
            Self::Firefox => ("firefox", &[FIREFOX, GECKODRIVER]),
            Self::Webkit => ("webkit", &[WEBKIT_DRIVER]),
            Self::Chromium => ("chromium", &[chromium::BROWSER, chromium::DRIVER]),
        }
    }
}

/// Plays in the chosen browsers, or in all of them.
pub fn run(chosen: &[Browser]) -> Result<()> {
    let browsers = if chosen.is_empty() { Browser::value_variants() } else { chosen };
    let mut games = node::script("tests/browser/webdriver/run.js")?;
    if browsers.contains(&Browser::Webkit) && cfg!(target_os = "linux") && !system::has_display() {
        let mut xvfb = process::command(XVFB.find_or_install()?);
        xvfb.args(["--auto-servernum", "--server-args=-screen 0 1440x900x24"]);
        xvfb.arg(games.get_program()).args(games.get_args());
        games = xvfb;
    }
    for (name, programs) in browsers.iter().map(|browser| browser.parts()) {
        games.arg(name);
        for program in programs {
            games.env(program.variable, program.find_or_install()?);
        }
    }
    dist::page()?;
    process::run(&mut games)
}

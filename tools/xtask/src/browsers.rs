//! Starts the games in other browsers, which live in `tests/browser/webdriver`.

use anyhow::Result;

use crate::system::{self, Program};
use crate::{dist, node, process};

const XVFB: Program = Program {
    name: "xvfb-run",
    variable: "XVFB_RUN",
    candidates: &["xvfb-run"],
    debian_package: "xvfb",
    advice: "WebKitGTK has no headless mode, so it needs a display or Xvfb",
};

pub fn run(names: &[String]) -> Result<()> {
    let mut games = node::script("tests/browser/webdriver/run.js")?;
    games.args(names);
    dist::page()?;

    let needs_display = names.is_empty() || names.iter().any(|name| name == "webkit");
    if needs_display && cfg!(target_os = "linux") && !system::has_display() {
        let mut xvfb = process::command(XVFB.find_or_install()?);
        xvfb.args(["--auto-servernum", "--server-args=-screen 0 1440x900x24"]);
        return process::run(xvfb.arg(games.get_program()).args(games.get_args()));
    }
    process::run(&mut games)
}

//! Node.js and the npm packages, which only tests, linters and benchmarks use.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::system::{Program, Source};
use crate::{process, workspace};

const OLDEST_NODE: u32 = 20;

const NODE: Program = Program {
    name: "Node.js",
    variable: "NODE",
    candidates: &["node"],
    source: Source::Debian("nodejs"),
    advice: "Install version 20 or later",
};

const NPM: Program = Program {
    name: "npm",
    variable: "NPM",
    candidates: &["npm"],
    source: Source::Debian("npm"),
    advice: "It comes with Node.js",
};

/// A command that runs a script of the checkout, with the npm packages in place.
pub fn script(path: &str) -> Result<Command> {
    let mut node = process::command(set_up()?);
    node.arg(workspace::path(path));
    Ok(node)
}

/// Makes Node.js and the packages ready, and returns the path of `node`.
pub fn set_up() -> Result<PathBuf> {
    let node = NODE.find_or_install()?;
    let version = process::output(Command::new(&node).arg("--version"))?;
    ensure!(
        major(&version).is_some_and(|major| major >= OLDEST_NODE),
        "Node.js {OLDEST_NODE} or later is needed, and {} is {version}",
        node.display()
    );
    install_packages().context("cannot install the npm packages")?;
    Ok(node)
}

fn major(version: &str) -> Option<u32> {
    version.strip_prefix('v')?.split('.').next()?.parse().ok()
}

/// `npm ci` always starts from nothing, so it is run only when the lock file has changed.
fn install_packages() -> Result<()> {
    let wanted = workspace::read(&workspace::path("package-lock.json"))?;
    let stamp = workspace::path("node_modules/.installed-lock.json");
    if workspace::read(&stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    process::run(process::command(NPM.find_or_install()?).args(["ci", "--ignore-scripts"]))?;
    workspace::write(&stamp, &wanted)
}

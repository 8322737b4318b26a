//! The native `gomoku` program, which the page's engine is compared with.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::Result;

use crate::cargo;

/// Tells the tests and benchmarks where the program is.
pub const VARIABLE: &str = "GOMOKU";

pub fn build() -> Result<PathBuf> {
    let mut build = cargo::command("build");
    build.args(["--release", "--package", "gomoku-cli", "--bin", "gomoku"]);
    cargo::artifact(&mut build, &format!("gomoku{EXE_SUFFIX}"))
}

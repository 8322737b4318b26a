//! The game server. It embeds the page, so the page is built first.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;

use crate::{build, cargo, process};

/// Tells the tests where the program is.
pub const VARIABLE: &str = "GOMOKU_SERVER";

/// Builds the server around the page as it stands.
pub fn build() -> Result<PathBuf> {
    cargo::artifact(
        cargo::command("build").args(["--release", "--package", "gomoku-server"]),
        &format!("gomoku-server{EXE_SUFFIX}"),
    )
}

pub fn serve(args: &[OsString]) -> Result<()> {
    build::page()?;
    process::hand_over(process::command(build()?).args(args))
}

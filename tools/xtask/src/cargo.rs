//! The Rust toolchain: Cargo, and the WebAssembly target.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::process;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// A subcommand of the Cargo that started us.
pub fn command(subcommand: &str) -> Command {
    let mut cargo = process::command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.arg(subcommand);
    // These describe xtask itself. ring's build watches them, and would be redone after each plain `cargo`.
    for (name, _) in env::vars_os() {
        if name
            .to_str()
            .is_some_and(|it| it.starts_with("CARGO_PKG_") || it.starts_with("CARGO_MANIFEST_"))
        {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// A subcommand on the page's crate, for WebAssembly.
pub fn page_command(subcommand: &str) -> Result<Command> {
    add_wasm_target()?;
    let mut cargo = command(subcommand);
    cargo.args(["--package", "gomoku-web", "--target", WASM_TARGET]);
    // Either would replace the target's flags in .cargo/config.toml instead of adding to them.
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    Ok(cargo)
}

/// A `--config` argument that gives the WebAssembly target a list of strings.
pub fn wasm_setting(key: &str, values: &[String]) -> String {
    // A JSON array of strings is TOML too.
    format!("--config=target.{WASM_TARGET}.{key}={}", json!(values))
}

/// Runs a build and asks Cargo where it put `file_name`, since the target folder can be anywhere.
pub fn artifact(build: &mut Command, file_name: &str) -> Result<PathBuf> {
    process::output(build.arg("--message-format=json-render-diagnostics"))?
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        .filter_map(|message| message["filenames"].as_array().cloned())
        .flatten()
        .filter_map(|file| file.as_str().map(PathBuf::from))
        .find(|file| file.ends_with(file_name))
        .with_context(|| format!("the build made no {file_name}"))
}

/// Where the toolchain is installed.
pub fn sysroot() -> Result<PathBuf> {
    process::output(rustc().args(["--print", "sysroot"])).map(PathBuf::from)
}

/// Where Cargo keeps the sources of dependencies.
pub fn home() -> Option<PathBuf> {
    env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")))
}

pub fn add_wasm_target() -> Result<()> {
    let libraries =
        process::output(rustc().args(["--print", "target-libdir", "--target", WASM_TARGET]))?;
    if Path::new(&libraries).is_dir() {
        return Ok(());
    }
    process::run(process::command("rustup").args(["target", "add", WASM_TARGET])).with_context(
        || format!("Rust's {WASM_TARGET} target is missing, and rustup did not add it"),
    )
}

fn rustc() -> Command {
    process::command(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}

//! What the tasks need from the operating system: programs and a display.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process;

/// A program, and the ways to come by it.
pub struct Program {
    pub name: &'static str,
    /// The environment variable by which a user points at their own copy.
    pub variable: &'static str,
    /// Names on `PATH`, or full paths, best first.
    pub candidates: &'static [&'static str],
    pub debian_package: &'static str,
    /// How to get it on any system.
    pub advice: &'static str,
}

impl Program {
    pub fn find_or_install(&self) -> Result<PathBuf> {
        let Self { name, variable, debian_package, advice, .. } = self;
        if let Some(chosen) = env::var_os(variable) {
            return which::which(&chosen).with_context(|| {
                format!("{variable} is set to {}, which is not a program", chosen.display())
            });
        }
        if self.find().is_none() && can_install() {
            eprintln!("Installing {debian_package}");
            install(debian_package).with_context(|| format!("cannot install {name}"))?;
        }
        self.find().with_context(|| {
            format!(
                "{name} is missing. {advice} (on Debian: `sudo apt install {debian_package}`), \
                 then put it on PATH or set {variable} to its path"
            )
        })
    }

    fn find(&self) -> Option<PathBuf> {
        self.candidates.iter().find_map(|candidate| which::which(candidate).ok())
    }
}

/// Only as root, as in a container: a test command should not ask for a password.
fn can_install() -> bool {
    which::which("apt-get").is_ok()
        && process::output(Command::new("id").arg("-u")).is_ok_and(|user| user == "0")
}

fn install(package: &str) -> Result<()> {
    let apt = |args: &[&str]| {
        process::run(Command::new("apt-get").env("DEBIAN_FRONTEND", "noninteractive").args(args))
    };
    apt(&["update", "-qq"])?;
    apt(&["install", "-qq", "--yes", "--no-install-recommends", package])
}

/// Whether a window that we open would be seen.
pub fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos")) {
        !is_set("SSH_CONNECTION")
    } else {
        is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
    }
}

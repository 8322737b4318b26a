//! What the tasks need from the operating system: programs and a display.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::{cargo, process, workspace};

/// A program, and the ways to come by it.
pub struct Program {
    pub name: &'static str,
    /// The environment variable by which a user points at their own copy.
    pub variable: &'static str,
    /// Names on `PATH`, or full paths, best first.
    pub candidates: &'static [&'static str],
    pub source: Source,
    /// How to get it on any system.
    pub advice: &'static str,
}

/// Where a missing program is installed from.
#[derive(Clone, Copy)]
pub enum Source {
    /// Debian's packages, with spaces between them.
    Debian(&'static str),
    /// A crate that conda-forge also has, ready built. It goes into `target/tools`.
    Crate(&'static str),
}

impl Program {
    pub fn find_or_install(&self) -> Result<PathBuf> {
        let Self { name, variable, source, advice, .. } = self;
        if let Some(chosen) = env::var_os(variable) {
            return which::which(&chosen).with_context(|| {
                format!("{variable} is set to {}, which is not a program", chosen.display())
            });
        }
        if self.find().is_none() {
            source.install().with_context(|| format!("cannot install {name}"))?;
        }
        self.find().with_context(|| {
            let on_debian = match source {
                Source::Debian(packages) => format!(" (on Debian: `sudo apt install {packages}`)"),
                Source::Crate(_) => String::new(),
            };
            format!(
                "{name} is missing. {advice}{on_debian}, \
                 then put it on PATH or set {variable} to its path"
            )
        })
    }

    fn find(&self) -> Option<PathBuf> {
        let on_path = self.candidates.iter().find_map(|candidate| which::which(candidate).ok());
        on_path.or_else(|| match self.source {
            Source::Debian(_) => None,
            Source::Crate(name) => which::which(crate_folder(name).join("bin").join(name)).ok(),
        })
    }
}

impl Source {
    fn install(self) -> Result<()> {
        match self {
            Self::Debian(packages) if can_use_apt() => install_from_debian(packages),
            Self::Debian(_) => Ok(()),
            Self::Crate(name) => install_crate(name),
        }
    }
}

/// The fonts of Android, in which the page's texts are measured. A test says so if they are missing.
pub fn install_phone_fonts() -> Result<()> {
    let has = |family| {
        process::output(Command::new("fc-list").arg(family)).is_ok_and(|it| !it.is_empty())
    };
    if has("Roboto") && has("Noto Sans CJK JP") {
        return Ok(());
    }
    Source::Debian("fontconfig fonts-roboto-unhinted fonts-noto-cjk").install()
}

/// Only as root, as in a container: a test command should not ask for a password.
fn can_use_apt() -> bool {
    which::which("apt-get").is_ok()
        && process::output(Command::new("id").arg("-u")).is_ok_and(|user| user == "0")
}

fn install_from_debian(packages: &str) -> Result<()> {
    eprintln!("Installing {packages}");
    let apt = |args: &str| {
        let mut apt = Command::new("apt-get");
        process::run(apt.env("DEBIAN_FRONTEND", "noninteractive").args(args.split(' ')))
    };
    apt("update -qq")?;
    apt(&format!("install -qq --yes --no-install-recommends {packages}"))
}

fn install_crate(name: &str) -> Result<()> {
    eprintln!("Installing {name}");
    let mut install;
    if let Ok(micromamba) = which::which("micromamba") {
        install = process::command(micromamba);
        install.args(["create", "--yes", "--quiet", "--channel", "conda-forge", name, "--prefix"]);
    } else {
        install = cargo::command("install");
        install.args(["--locked", name, "--root"]);
    }
    process::run(install.arg(crate_folder(name)))
}

fn crate_folder(name: &str) -> PathBuf {
    workspace::path("target/tools").join(name)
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

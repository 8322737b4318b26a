//! Files in the checkout, with errors that name them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The top of the checkout.
pub fn root() -> PathBuf {
    // Cargo's value at run time stays right when a checkout is moved with its target folder.
    let mut dir = std::env::var_os("CARGO_MANIFEST_DIR")
        .map_or_else(|| PathBuf::from(env!("CARGO_MANIFEST_DIR")), PathBuf::from);
    dir.pop();
    dir.pop();
    dir
}

/// A `/`-separated path from the top of the checkout, in this system's spelling.
pub fn path(relative: &str) -> PathBuf {
    relative.split('/').fold(root(), |path, part| path.join(part))
}

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file, and any folders above it.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    // A new date on the page would have Cargo build the server again.
    if fs::read(path).is_ok_and(|old| old == content.as_ref()) {
        return Ok(());
    }
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}

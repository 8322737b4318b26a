//! Files that are never left half written.

use std::path::Path;

use anyhow::{Context, Result};

/// Writes all of a file or none, so that an interrupted run can trust what it finds.
pub fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    let mut draft = file.as_os_str().to_owned();
    draft.push(".draft");
    let saved = std::fs::write(&draft, bytes).and_then(|()| std::fs::rename(&draft, file));
    saved.with_context(|| format!("cannot write {}", file.display()))
}

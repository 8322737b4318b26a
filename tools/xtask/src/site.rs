//! The files of `www/` that a host serves, and the listing by which the service worker knows them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::workspace;

const FILES: [&str; 5] =
    ["index.html", "start.js", "icon.svg", "manifest.webmanifest", "pkg/gomoku.js"];
const FOLDERS: [&str; 2] = ["style", "icons"];
const LISTING: &str = "pkg/files.js";
/// The browser keeps these itself, and looks for a new build by comparing them.
const SERVICE_WORKER: [&str; 2] = ["offline.js", LISTING];

pub fn write_listing() -> Result<()> {
    let mut files = BTreeMap::new();
    for name in names()? {
        let bytes = read(&name)?;
        files.insert(name, digest(&bytes));
    }
    let version = digest(json!(files).to_string().as_bytes());
    let listing = json!({ "version": version, "files": files });
    workspace::write(
        &workspace::path("www").join(LISTING),
        format!("self.gomokuFiles = {listing:#};\n"),
    )
}

/// Replaces `folder` with a copy of the built page.
pub fn copy_to(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
            .with_context(|| format!("cannot remove {}", folder.display()))?;
    }
    (names()?.iter().map(String::as_str).chain(SERVICE_WORKER))
        .try_for_each(|name| workspace::write(&folder.join(name), read(name)?))
}

fn names() -> Result<Vec<String>> {
    let mut names = FILES.map(String::from).to_vec();
    for folder in FOLDERS {
        for file in fs::read_dir(workspace::path("www").join(folder))? {
            let name = file?.file_name().to_string_lossy().into_owned();
            // Hosts refuse to serve the likes of .DS_Store.
            names.extend((!name.starts_with('.')).then(|| format!("{folder}/{name}")));
        }
    }
    Ok(names)
}

fn read(name: &str) -> Result<Vec<u8>> {
    fs::read(workspace::path("www").join(name)).with_context(|| format!("cannot read www/{name}"))
}

fn digest(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(Sha256::digest(bytes))
}

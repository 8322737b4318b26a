//! The files of `www/` that a host serves, and the listing by which the service worker knows them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::workspace;

const FILES: [&str; 10] = [
    "index.html",
    "start.js",
    "style/base.css",
    "pkg/gomoku.js",
    "pkg/style.css",
    "manifest.webmanifest",
    "icon.svg",
    "icons/192.png",
    "icons/512.png",
    "icons/maskable.png",
];
const LISTING: &str = "pkg/files.js";
/// The browser keeps these itself, and looks for a new build by comparing them.
const SERVICE_WORKER: [&str; 2] = ["offline.js", LISTING];

pub fn write_listing() -> Result<()> {
    let mut files = BTreeMap::new();
    for name in FILES {
        files.insert(name, digest(&read(name)?));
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
    (FILES.into_iter().chain(SERVICE_WORKER))
        .try_for_each(|name| workspace::write(&folder.join(name), read(name)?))
}

fn read(name: &str) -> Result<Vec<u8>> {
    fs::read(workspace::path("www").join(name)).with_context(|| format!("cannot read www/{name}"))
}

fn digest(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(Sha256::digest(bytes))
}

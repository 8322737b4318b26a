//! The files of `www/` that a host serves, and the listing by which the service worker knows them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::room_server::RoomServer;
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
    workspace::write(&workspace::path("www").join(LISTING), listing("")?)
}

/// Makes the copy in `folder` use a room server.
pub fn name_server(folder: &Path, server: &RoomServer) -> Result<()> {
    let index = folder.join("index.html");
    let html = server.name_in(&workspace::read(&index)?)?;
    // The service worker checks the page without its server, yet must update when that changes.
    workspace::write(&folder.join(LISTING), listing(&html)?)?;
    workspace::write(&index, html)
}

/// `variant` is whatever tells this build from another with the same files.
fn listing(variant: &str) -> Result<String> {
    let mut files = BTreeMap::new();
    for name in FILES {
        files.insert(name, digest(&read(name)?));
    }
    let version = digest((json!(files).to_string() + variant).as_bytes());
    let listing = json!({ "version": version, "files": files });
    Ok(format!("self.gomokuFiles = {listing:#};\n"))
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

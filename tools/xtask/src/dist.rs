//! The packages in `dist/`. Each runs from any folder, without the checkout.

use std::fs;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::room_server::RoomServer;
use crate::{build, one_file, server, site, workspace};

const SITE: &str = "dist/site";

#[derive(Clone, Copy, ValueEnum)]
pub enum Package {
    /// dist/index.html, the whole game in one file, and dist/site for any static host
    Page,
    /// dist/server, the program for online rooms with the page inside it
    Server,
}

/// Writes one package, or all of them.
pub fn run(package: Option<Package>, rooms: Option<&RoomServer>) -> Result<()> {
    if matches!(package, Some(Package::Server)) {
        ensure!(rooms.is_none(), "--server is for the static site, which `dist page` writes");
        return build::page().and_then(|_| server());
    }
    page()?;
    if let Some(rooms) = rooms {
        site::name_server(&workspace::path(SITE), rooms)?;
    }
    if package.is_none() { server() } else { Ok(()) }
}

pub fn page() -> Result<()> {
    let html = workspace::read(&build::page()?)?;
    let html = one_file::inline(&html, |name| workspace::read(&workspace::path("www").join(name)))?;
    let (page, folder) = (workspace::path("dist/index.html"), workspace::path(SITE));
    workspace::write(&page, &html)?;
    site::copy_to(&folder)?;
    eprintln!("Wrote {} ({} KB) and {}", page.display(), html.len() / 1000, folder.display());
    Ok(())
}

fn server() -> Result<()> {
    let (built, folder) = (server::build()?, workspace::path("dist/server"));
    let program = folder.join(built.file_name().unwrap_or_default());
    (fs::create_dir_all(&folder).and_then(|()| fs::copy(&built, &program)))
        .with_context(|| format!("cannot write {}", program.display()))?;
    eprintln!("Wrote {}", program.display());
    Ok(())
}

//! Joins the markup and the styles in `www/parts`, where each screen and dialog has its own files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::workspace;

pub fn markup() -> Result<String> {
    included("page.html")
}

/// A file, or a folder's files, with each `<!-- include NAME -->` replaced in the same way.
/// `<!-- fold NAME -->` is left as text, which the page parses when it needs it.
fn included(name: &str) -> Result<String> {
    let text = join(&workspace::path("www/parts").join(name), "html")?;
    let line = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        ["<!--", "include", name, "-->"] => included(name),
        ["<!--", "fold", name, "-->"] => Ok(format!(
            "<script type=\"text/html\" data-folded=\"{name}\">{}</script>\n",
            included(name)?
        )),
        _ => Ok(format!("{line}\n")),
    };
    text.lines().map(str::trim).map(line).collect()
}

/// One file, as each request adds to the time before the first stone. `style/base.css` stays
/// apart, since an unbuilt page needs it.
pub fn style() -> Result<String> {
    join(&workspace::path("www/parts"), "css")
}

/// A folder's own files come before those of the folders in it, each in the order of their names.
fn join(path: &Path, extension: &str) -> Result<String> {
    if !path.is_dir() {
        return workspace::read(path);
    }
    let entries = fs::read_dir(path).and_then(|it| it.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.with_context(|| format!("cannot list {}", path.display()))?;
    paths.retain(|it| it.is_dir() || it.extension().is_some_and(|it| it == extension));
    paths.sort_by_key(|it| (it.is_dir(), it.clone()));
    paths.iter().map(|it| join(it, extension)).collect()
}

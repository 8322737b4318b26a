//! Starts the page's benchmarks, which live in `tests/browser/bench`.

use std::path::{self, Path};

use anyhow::{Result, ensure};

use crate::chromium::BROWSER;
use crate::{dist, native, node, process};

pub fn run(measures: &[String], against: Option<&Path>) -> Result<()> {
    let mut bench = node::script("tests/browser/bench/run.js")?;
    bench.env(BROWSER.variable, BROWSER.find_or_install()?);
    if let Some(other) = against {
        let page = if other.is_dir() { &other.join("index.html") } else { other };
        ensure!(page.is_file(), "there is no page at {}", page.display());
        bench.arg("--against").arg(path::absolute(page)?);
    } else if measures.is_empty() || measures.iter().any(|name| name == "speed") {
        bench.env(native::VARIABLE, native::build()?);
    }
    dist::page()?;
    process::run(bench.args(measures))
}

//! Starts the page's benchmarks, which live in `tests/browser/bench`.

use anyhow::Result;

use crate::chromium::BROWSER;
use crate::{dist, node, process};

pub fn run(measures: &[String]) -> Result<()> {
    let mut bench = node::script("tests/browser/bench/run.js")?;
    bench.env(BROWSER.variable, BROWSER.find_or_install()?);
    dist::page()?;
    process::run(bench.args(measures))
}

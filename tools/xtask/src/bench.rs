//! Starts the page's benchmarks, which live in `tests/browser/bench`.

use anyhow::Result;

use crate::chromium::BROWSER;
use crate::{dist, native, node, process};

pub fn run(measures: &[String]) -> Result<()> {
    let mut bench = node::script("tests/browser/bench/run.js")?;
    bench.env(BROWSER.variable, BROWSER.find_or_install()?);
    bench.env(native::VARIABLE, native::build()?);
    dist::page()?;
    process::run(bench.args(measures))
}

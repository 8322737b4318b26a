//! The three test suites.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;
use clap::ValueEnum;
use serde_json::json;

use crate::chromium::{self, BROWSER, DRIVER};
use crate::postgres::PG_CTL;
use crate::proxy::{NGINX, OPENSSL};
use crate::{cargo, dist, native, node, process, server, workspace};

const WASM_RUNNER: &str = "wasm-test-runner";

#[derive(Clone, Copy, ValueEnum)]
pub enum Suite {
    /// Rust tests on this computer; needs no browser
    Native,
    /// Rust tests of the browser layer, in headless Chromium
    Wasm,
    /// Playwright playing the built page from disk
    Page,
}

/// Runs one suite, or all of them, quickest first.
pub fn run(suite: Option<Suite>, args: &[String]) -> Result<()> {
    match suite {
        Some(Suite::Native) => native(args),
        Some(Suite::Wasm) => wasm(args),
        Some(Suite::Page) => page(args),
        None => {
            // Say what is missing now, not after minutes of compiling.
            set_up()?;
            native(args)?;
            wasm(args)?;
            page(args)
        }
    }
}

/// Finds or installs all that the suites need.
pub fn set_up() -> Result<()> {
    cargo::add_wasm_target()?;
    BROWSER.find_or_install()?;
    DRIVER.find_or_install()?;
    chromium::lightest()?;
    crate::system::install_phone_fonts()?;
    NGINX.find_or_install()?;
    OPENSSL.find_or_install()?;
    PG_CTL.find_or_install()?;
    node::set_up().map(drop)
}

fn native(args: &[String]) -> Result<()> {
    let mut test = cargo::command("test");
    // More than the cores, as the server's tests mostly wait.
    let threads = std::thread::available_parallelism().map_or(1, usize::from) + 3;
    test.env("RUST_TEST_THREADS", threads.to_string());
    if cfg!(unix) {
        for program in [PG_CTL, OPENSSL] {
            test.env(program.variable, program.find_or_install()?);
        }
    }
    process::run(test.args(["--workspace", "--exclude", WASM_RUNNER]).args(args))
}

fn wasm(args: &[String]) -> Result<()> {
    let (browser, driver) = (BROWSER.find_or_install()?, DRIVER.find_or_install()?);
    let runner = cargo::artifact(
        cargo::command("build").args(["--package", WASM_RUNNER]),
        &format!("{WASM_RUNNER}{EXE_SUFFIX}"),
    )?;

    let capabilities = runner.with_file_name("webdriver.json");
    let options = json!({ "goog:chromeOptions": {
        "binary": browser.to_string_lossy(),
        "args": ["disable-background-networking", "disable-component-update", "disable-gpu"],
    }});
    workspace::write(&capabilities, options.to_string())?;

    process::run(
        cargo::page_command("test")?
            .arg(cargo::wasm_setting("runner", &[runner.display().to_string()]))
            .args(args)
            .env(DRIVER.variable, driver)
            // The runner would prefer these to Chromium.
            .env_remove("GECKODRIVER")
            .env_remove("SAFARIDRIVER")
            .env("WASM_BINDGEN_USE_BROWSER", "1")
            .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities),
    )
}

fn page(args: &[String]) -> Result<()> {
    let mut playwright = node::script("node_modules/@playwright/test/cli.js")?;
    playwright.env(BROWSER.variable, chromium::lightest()?);
    for program in [NGINX, OPENSSL, PG_CTL] {
        playwright.env(program.variable, program.find_or_install()?);
    }
    crate::system::install_phone_fonts()?;
    playwright.env(native::VARIABLE, native::build("dev")?);
    dist::page()?;
    playwright.env(server::VARIABLE, server::build("dev")?);
    process::run(playwright.args(["test", "--config", "tests/browser"]).args(args))
}

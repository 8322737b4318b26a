//! The three test suites.

use std::env::consts::EXE_SUFFIX;
use std::panic::resume_unwind;
use std::process::Command;
use std::thread;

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

/// Runs one suite, or all of them.
pub fn run(suite: Option<Suite>, args: &[String]) -> Result<()> {
    let mut command = match suite {
        // More threads than cores, as the server's tests mostly wait.
        Some(Suite::Native) => native(cores() + 3)?,
        Some(Suite::Wasm) => wasm()?,
        Some(Suite::Page) => page()?,
        None => return all(),
    };
    process::run(command.args(args))
}

/// The Rust suites run beside the page's, so that no core is idle while a test waits.
fn all() -> Result<()> {
    // Say what is missing now, not after minutes of compiling.
    set_up()?;
    let page = page()?;
    let rust = || anyhow::Ok([native(cores())?, wasm()?]);
    // Compiling beside the page's tests would starve them.
    for mut suite in rust()? {
        process::run(suite.arg("--no-run"))?;
    }
    let mut rust = rust()?;
    let page = thread::spawn(|| process::run_aside(page));
    let rust = rust.iter_mut().try_for_each(process::run);
    rust.and(page.join().unwrap_or_else(|panic| resume_unwind(panic)))
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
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

fn cargo_test() -> Command {
    let mut test = cargo::command("test");
    test.args(["--workspace", "--exclude", WASM_RUNNER]);
    test
}

fn native(threads: usize) -> Result<Command> {
    let mut test = cargo_test();
    test.env("RUST_TEST_THREADS", threads.to_string());
    if cfg!(unix) {
        for program in [PG_CTL, OPENSSL] {
            test.env(program.variable, program.find_or_install()?);
        }
    }
    Ok(test)
}

fn wasm() -> Result<Command> {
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

    let mut test = cargo::page_command("test")?;
    test.arg("--lib")
        .arg(cargo::wasm_setting("runner", &[runner.display().to_string()]))
        // The runner would spend most of its time on rewriting the debug information.
        .arg(r#"--config=profile.dev.package.gomoku-web.strip="debuginfo""#)
        .env(DRIVER.variable, driver)
        // The runner would prefer these to Chromium.
        .env_remove("GECKODRIVER")
        .env_remove("SAFARIDRIVER")
        .env("WASM_BINDGEN_USE_BROWSER", "1")
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities);
    Ok(test)
}

fn page() -> Result<Command> {
    let mut playwright = node::script("node_modules/@playwright/test/cli.js")?;
    playwright.env(BROWSER.variable, chromium::lightest()?);
    for program in [NGINX, OPENSSL, PG_CTL] {
        playwright.env(program.variable, program.find_or_install()?);
    }
    crate::system::install_phone_fonts()?;
    // First, as the server holds the page.
    dist::page()?;
    for (variable, name) in [(native::VARIABLE, "gomoku"), (server::VARIABLE, "gomoku-server")] {
        // As the native tests build them. Other features would mean compiling the core again.
        let mut build = cargo_test();
        build.args(["--no-run", "--test", "gomoku", "--test", "protocol"]);
        playwright.env(variable, cargo::artifact(&mut build, &format!("{name}{EXE_SUFFIX}"))?);
    }
    playwright.args(["test", "--config", "tests/browser"]);
    Ok(playwright)
}

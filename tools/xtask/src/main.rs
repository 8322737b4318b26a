//! `cargo xtask`: everything between a fresh checkout and a game, a test run or a release.

mod bench;
mod browsers;
mod build;
mod cargo;
mod chromium;
mod dist;
mod native;
mod node;
mod one_file;
mod parts;
mod play;
mod postgres;
mod process;
mod proxy;
mod room_server;
mod server;
mod site;
mod system;
mod test;
mod workspace;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Build, play, test and measure Gomoku.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the page and open it in your browser
    Play,
    /// Build the page, so that www/index.html works
    Build,
    /// Build the page and the server for online rooms, and start it
    #[command(disable_help_flag = true)]
    Serve {
        /// Arguments for the server; --help lists them
        #[arg(allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Write the packages: the game as one file, the static site and the server
    Dist {
        /// Write this package only
        package: Option<dist::Package>,
        /// A gomoku-server on which the static site is to make its rooms
        #[arg(long, value_name = "URL")]
        server: Option<room_server::RoomServer>,
    },
    /// Run the tests, installing the tools they need
    Test {
        /// Run this suite only
        suite: Option<test::Suite>,
        /// Arguments for the suite's own runner, such as a name filter
        #[arg(last = true, requires = "suite")]
        args: Vec<String>,
    },
    /// Install the tools that tests and linters need, and run nothing
    Setup,
    /// Measure the page against its size and speed budgets
    Bench {
        /// Take only these measures, named as in tests/browser/bench/measures
        measures: Vec<String>,
        /// Another build's index.html or its folder, to measure in turn with this one
        #[arg(long, value_name = "PATH")]
        against: Option<PathBuf>,
    },
    /// Play, reload and review a game in Firefox, WebKit and Chromium, from disk and over HTTP
    #[allow(clippy::doc_markdown, reason = "this is help text")]
    Browsers {
        /// Use only these browsers
        names: Vec<browsers::Browser>,
    },
}

impl Task {
    fn run(self) -> Result<()> {
        match self {
            Self::Play => build::page().map(|page| play::open(&page)),
            Self::Build => build::page().map(drop),
            Self::Serve { args } => server::serve(&args),
            Self::Dist { package, server } => dist::run(package, server.as_ref()),
            Self::Test { suite, args } => test::run(suite, &args),
            Self::Setup => test::set_up(),
            Self::Bench { measures, against } => bench::run(&measures, against.as_deref()),
            Self::Browsers { names } => browsers::run(&names),
        }
    }
}

fn main() -> ExitCode {
    match Task::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

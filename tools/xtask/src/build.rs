//! Compiles the page into one classic script, the only kind that a `file://` page may load.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

use crate::{cargo, parts, site, workspace};

/// Writes `www/pkg/`, and returns the page that loads it.
pub fn page() -> Result<PathBuf> {
    let (glue, wasm) = bind(&compile()?).context("cannot generate the JavaScript bindings")?;
    workspace::write(&workspace::path("www/pkg/gomoku.js"), script(&glue, &wasm)?)?;
    workspace::write(&workspace::path("www/pkg/style.css"), parts::style()?)?;
    site::write_listing()?;
    let page = workspace::path("www/index.html");
    eprintln!("Built {}", page.display());
    Ok(page)
}

fn compile() -> Result<PathBuf> {
    let mut build = cargo::page_command("build")?;
    build.args(["--profile", "page"]).arg(cargo::wasm_setting("rustflags", &path_remaps()?));
    cargo::artifact(&mut build, "gomoku_web.wasm")
}

/// Panic messages hold source paths, which would publish the builder's user name.
fn path_remaps() -> Result<Vec<String>> {
    let folders = [
        (Some(workspace::root()), "gomoku"),
        (cargo::home(), "cargo"),
        (Some(cargo::sysroot()?), "rust"),
    ];
    Ok(folders
        .into_iter()
        .filter_map(|(from, to)| Some(format!("--remap-path-prefix={}={to}", from?.display())))
        .collect())
}

/// Returns the JavaScript glue and the module that goes with it.
fn bind(compiled: &Path) -> Result<(String, Vec<u8>)> {
    let mut output = Bindgen::new()
        .input_path(compiled)
        .no_modules(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let wasm = output.wasm_mut().emit_wasm();
    Ok((output.js().to_owned(), wasm))
}

/// The glue is wrapped in a function so that the page can read its text and start a worker on it.
/// The module is gzipped first, as base64 hides its patterns from a server's compression.
fn script(glue: &str, wasm: &[u8]) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(wasm)?;
    let wasm = BASE64_STANDARD.encode(gzip.finish()?);
    // Or it would end the one-file page's script.
    let markup = serde_json::to_string(&parts::markup()?)?.replace("</script", r"<\/script");
    Ok(format!(
        "globalThis.gomokuBuild = {{\n\
         bindings: function () {{\n{glue}\nreturn wasm_bindgen;\n}},\n\
         markup: {markup},\n\
         wasm: \"{wasm}\"\n\
         }};\n"
    ))
}

//! Packs each language's texts, so that the page unpacks only the one that it speaks.

#[path = "src/text/languages/mod.rs"]
#[expect(dead_code, reason = "the rest is for the page")]
mod languages;

use languages::{Language, Text};
use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/text/languages");
    let pack = |language: &Language| {
        let texts: Vec<_> = Text::ALL.iter().map(|&text| language.source(text)).collect();
        format!("&{:?}", miniz_oxide::deflate::compress_to_vec(texts.join("\0").as_bytes(), 9))
    };
    let packs: Vec<_> = Language::ALL.iter().map(pack).collect();
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("packs.rs"), format!("[{}]", packs.join(",")))
}

//! The page, which is built into the program.

use std::borrow::Cow;
use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use axum::body::Bytes;
use axum::http::uri::Authority;
use gomoku::room::is_loopback_name;
use rust_embed::Embed;
use tracing::warn;

use super::file::File;

const INDEX: &str = "index.html";
const BUILD_OUTPUT: &str = "pkg/gomoku.js";

#[derive(Embed)]
#[folder = "../www"]
#[exclude = "src/*"]
#[exclude = "fixtures/*"]
#[exclude = "parts/*"]
#[exclude = "build.rs"]
#[exclude = "Cargo.toml"]
#[exclude = ".*"]
#[exclude = "*/.*"]
struct Www;

pub struct Page {
    files: HashMap<Cow<'static, str>, File>,
    /// For visitors on this computer, whose own address would be no use in an invitation.
    index_with_home_url: Option<File>,
}

impl Page {
    pub fn new(home_url: Option<&str>) -> Result<Self> {
        let mut files = HashMap::new();
        for name in Www::iter() {
            let file = if name == INDEX { index("here")? } else { File::new(&name, read(&name)?)? };
            files.insert(name, file);
        }
        if !files.contains_key(BUILD_OUTPUT) {
            warn!("this server was built before the page; `cargo xtask serve` builds both");
        }
        Ok(Self { files, index_with_home_url: home_url.map(index).transpose()? })
    }

    pub(super) fn file(&self, path: &str, host: Option<&Authority>) -> Option<&File> {
        let name = Some(path.strip_prefix('/')?).filter(|it| !it.is_empty()).unwrap_or(INDEX);
        let is_local = host.is_some_and(|it| is_loopback_name(it.host()));
        let special = self.index_with_home_url.as_ref().filter(|_| name == INDEX && is_local);
        special.or_else(|| self.files.get(name))
    }
}

fn read(name: &str) -> Result<Bytes> {
    Ok(Bytes::from_owner(Www::get(name).with_context(|| format!("the page has no {name}"))?.data))
}

/// `index.html` with the tag filled in that tells the page where its server is.
fn index(server: &str) -> Result<File> {
    let tag = |content| format!(r#"<meta name="gomoku-server" content="{content}">"#);
    let html = read(INDEX)?;
    let html = str::from_utf8(&html)?;
    ensure!(html.contains(&tag("")), "{INDEX} lacks {}", tag(""));
    File::new(INDEX, html.replacen(&tag(""), &tag(server), 1).into())
}

#[cfg(test)]
mod tests {
    use axum::body::to_bytes;
    use axum::http::HeaderMap;

    use super::*;

    #[tokio::test]
    async fn only_a_visitor_on_this_computer_is_told_the_home_address() {
        let home = "http://192.168.1.5:8080/";
        let page = Page::new(Some(home)).unwrap();
        for (host, told) in [("localhost:8080", home), ("[::1]", home), ("gomoku.test", "here")] {
            let file = page.file("/", Some(&Authority::from_static(host))).unwrap();
            let body = to_bytes(file.response(&HeaderMap::new()).into_body(), usize::MAX).await;
            let tag = format!(r#"<meta name="gomoku-server" content="{told}">"#);
            assert!(str::from_utf8(&body.unwrap()).unwrap().contains(&tag), "{host}");
        }
    }
}

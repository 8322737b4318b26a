//! Keeps other sites' pages from using their visitors' browsers to reach this server.

use std::str::FromStr;

use anyhow::{Context, Result};
use axum::http::header::ORIGIN;
use axum::http::uri::{Authority, Scheme};
use axum::http::{HeaderMap, Uri};

/// Where a page comes from.
#[derive(Clone, PartialEq, Eq)]
pub struct Origin {
    scheme: Scheme,
    pub(super) authority: Authority,
}

impl FromStr for Origin {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = text.parse::<Uri>().ok().map(Uri::into_parts);
        (parts.and_then(|it| Some(Self { scheme: it.scheme?, authority: it.authority? })))
            .context("expected a scheme and a host, as in https://example.org")
    }
}

/// Browsers always name the page's origin, so a request with none is from some other program.
/// The scheme is not compared with ours, which a TLS proxy hides.
pub fn is_allowed(headers: &HeaderMap, others: &[Origin]) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let Some(origin) = origin.to_str().ok().and_then(|it| it.parse().ok()) else { return false };
    others.contains(&origin) || super::host(headers) == Some(origin.authority)
}

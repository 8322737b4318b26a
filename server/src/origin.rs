//! Where a page comes from.

use std::str::FromStr;

use anyhow::{Context, Result};
use axum::http::Uri;
use axum::http::uri::{Authority, Scheme};

#[derive(Clone, PartialEq, Eq)]
pub struct Origin {
    scheme: Scheme,
    pub authority: Authority,
}

impl FromStr for Origin {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = text.parse::<Uri>().ok().map(Uri::into_parts);
        (parts.and_then(|it| Some(Self { scheme: it.scheme?, authority: it.authority? })))
            .context("expected a scheme and a host, as in https://example.org")
    }
}

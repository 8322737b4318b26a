//! One of the page's files, ready to be sent.

use std::io::Write;

use anyhow::Result;
use axum::body::Bytes;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::{Compression, write::GzEncoder};
use mime_guess::mime::TEXT;

use crate::digest::digest;

pub struct File {
    content_type: String,
    /// In its quotes. It is sent as a weak tag, since both encodings share it.
    tag: String,
    plain: Bytes,
    /// None where it would be no smaller.
    gzipped: Option<Bytes>,
}

impl File {
    pub fn new(name: &str, plain: Bytes) -> Result<Self> {
        let mime = mime_guess::from_path(name).first_or_octet_stream();
        let charset = if mime.type_() == TEXT { "; charset=utf-8" } else { "" };
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&plain)?;
        Ok(Self {
            content_type: format!("{mime}{charset}"),
            tag: format!("\"{}\"", digest(&plain)),
            gzipped: Some(Bytes::from(gzip.finish()?)).filter(|it| it.len() < plain.len()),
            plain,
        })
    }

    /// The files' names hold no version, so a browser must ask each time whether its copy is good.
    pub fn response(&self, request: &HeaderMap) -> Response {
        let tag = format!("W/{}", self.tag);
        let caching =
            [(ETAG, tag.as_str()), (CACHE_CONTROL, "no-cache"), (VARY, "accept-encoding")];
        if items(request, IF_NONE_MATCH).any(|it| it.trim_start_matches("W/") == self.tag) {
            return (StatusCode::NOT_MODIFIED, caching).into_response();
        }
        let kind = [(CONTENT_TYPE, self.content_type.as_str())];
        match self.gzipped.clone().filter(|_| items(request, ACCEPT_ENCODING).any(wants_gzip)) {
            Some(body) => (caching, kind, [(CONTENT_ENCODING, "gzip")], body).into_response(),
            None => (caching, kind, self.plain.clone()).into_response(),
        }
    }
}

/// The items of a header that is a list.
fn items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn wants_gzip(item: &str) -> bool {
    let (coding, weight) = item.split_once(';').unwrap_or((item, "q=1"));
    let weight = weight.trim().strip_prefix("q=").and_then(|it| it.parse::<f32>().ok());
    coding.trim().eq_ignore_ascii_case("gzip") && weight.is_some_and(|it| it > 0.0)
}

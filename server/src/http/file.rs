//! One of the page's files, ready to be sent.

use std::io::Write;
use std::sync::OnceLock;

use anyhow::Result;
use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::{Compression, write::GzEncoder};
use fly_accept_encoding::{Encoding, encodings_iter};
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use mime_guess::mime::TEXT;

use crate::digest::digest;

pub struct File {
    content_type: String,
    /// Weak, since both encodings share it.
    tag: ETag,
    plain: Bytes,
    /// Made when first asked for, so that a restart does not wait for it.
    gzipped: OnceLock<Option<Bytes>>,
}

impl File {
    pub fn new(name: &str, plain: Bytes) -> Result<Self> {
        let mime = mime_guess::from_path(name).first_or_octet_stream();
        let charset = if mime.type_() == TEXT { "; charset=utf-8" } else { "" };
        Ok(Self {
            content_type: format!("{mime}{charset}"),
            tag: format!("W/\"{}\"", digest(&plain)).parse()?,
            gzipped: OnceLock::new(),
            plain,
        })
    }

    /// The files' names hold no version, so a browser must ask each time whether its copy is good.
    pub fn response(&self, request: &HeaderMap) -> Response {
        let mut tag = HeaderMap::new();
        tag.typed_insert(self.tag.clone());
        let caching = [(CACHE_CONTROL, "no-cache"), (VARY, "accept-encoding")];
        if request.typed_get().is_some_and(|it: IfNoneMatch| !it.precondition_passes(&self.tag)) {
            return (StatusCode::NOT_MODIFIED, tag, caching).into_response();
        }
        let kind = [(CONTENT_TYPE, self.content_type.as_str())];
        match takes_gzip(request).then(|| self.gzipped()).flatten() {
            Some(body) => (tag, caching, kind, [(CONTENT_ENCODING, "gzip")], body).into_response(),
            None => (tag, caching, kind, self.plain.clone()).into_response(),
        }
    }

    /// None where it would be no smaller.
    fn gzipped(&self) -> Option<Bytes> {
        let compress = || {
            let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
            let bytes = gzip.write_all(&self.plain).and_then(|()| gzip.finish()).ok()?;
            (bytes.len() < self.plain.len()).then(|| bytes.into())
        };
        self.gzipped.get_or_init(compress).clone()
    }
}

fn takes_gzip(request: &HeaderMap) -> bool {
    encodings_iter(request)
        .any(|it| matches!(it, Ok((Some(Encoding::Gzip), weight)) if weight > 0.0))
}

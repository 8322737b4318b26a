//! The headers that tell a browser what the page may do.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::HeaderValue;
use axum::http::header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::Response;

use super::Site;

/// Ends in `connect-src`, so that more sources can follow.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    worker-src 'self' blob:; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'; connect-src 'self'";

pub async fn add_headers(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let host = super::host(request.headers());
    let policy = policy(host.iter().chain(site.allowed_origins.iter().map(|it| &it.authority)));
    let mut response = next.run(request).await;
    response.headers_mut().extend([
        (CONTENT_SECURITY_POLICY, policy),
        (REFERRER_POLICY, HeaderValue::from_static("no-referrer")),
        (X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    ]);
    response
}

/// Not every Safari takes `'self'` to cover sockets, so their addresses are spelled out.
fn policy<'a>(hosts: impl Iterator<Item = &'a Authority>) -> HeaderValue {
    // A Host header may hold `;`, and a policy has no way to write an IPv6 address.
    let is_plain =
        |host: &&str| host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:".contains(c));
    let sockets = hosts.map(Authority::as_str).filter(is_plain);
    let policy: String =
        [POLICY].into_iter().chain(sockets.flat_map(|it| [" ws://", it, " wss://", it])).collect();
    policy.try_into().unwrap_or(HeaderValue::from_static(POLICY))
}

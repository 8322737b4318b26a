//! Keeps other sites' pages from using their visitors' browsers to reach this server.

use axum::http::HeaderMap;
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, ORIGIN};

use crate::origin::Origin;

/// Browsers always name the page's origin, so a request with none is from some other program.
/// The scheme is not compared with ours, which a TLS proxy hides.
pub fn is_allowed(headers: &HeaderMap, others: &[Origin]) -> bool {
    let is_known = |it| others.contains(&it) || super::host(headers) == Some(it.authority);
    !headers.contains_key(ORIGIN) || of(headers).is_some_and(is_known)
}

/// The headers that let a page read an answer, if it may connect.
pub fn leave_to_read(headers: &HeaderMap, others: &[Origin]) -> HeaderMap {
    let origin = headers.get(ORIGIN).filter(|_| is_allowed(headers, others));
    origin.map(|it| (ACCESS_CONTROL_ALLOW_ORIGIN, it.clone())).into_iter().collect()
}

pub fn of(headers: &HeaderMap) -> Option<Origin> {
    headers.get(ORIGIN)?.to_str().ok()?.parse().ok()
}

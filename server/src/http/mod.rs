//! Everything HTTP: the page, the health check, the metrics, and the door to the rooms.

mod file;
mod listener;
mod lobby;
mod origin;
mod page;
mod policy;
mod proxy;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, Path, State, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, HOST};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Router, middleware};
use tracing::warn;

use crate::metrics::METRICS;
use crate::origin::Origin;
use crate::room_id::RoomId;
use crate::socket::Sockets;
pub use listener::serve;
pub use page::Page;
pub use proxy::Proxy;

pub struct Site {
    pub page: Page,
    pub sockets: Sockets,
    pub allowed_origins: Vec<Origin>,
    pub proxy: Proxy,
    pub has_metrics: bool,
}

impl Site {
    fn router(self) -> Router {
        let site = Arc::new(self);
        let router = Router::new();
        let router = if site.has_metrics { router.route("/metrics", get(metrics)) } else { router };
        router
            .route("/healthz", get(health))
            .route("/rooms/{id}", get(room))
            .fallback(get(page))
            .layer(middleware::from_fn_with_state(Arc::clone(&site), policy::add_headers))
            .with_state(site)
    }
}

async fn health(State(site): State<Arc<Site>>, headers: HeaderMap) -> Response {
    let answer = if site.sockets.rooms.can_store().await {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "cannot store rooms\n")
    };
    let leave = origin::leave_to_read(&headers, &site.allowed_origins);
    ([(CACHE_CONTROL, "no-store")], leave, answer).into_response()
}

async fn metrics(State(site): State<Arc<Site>>) -> Response {
    site.sockets.rooms.measure().await;
    METRICS.connections.set(site.sockets.connections.total_used() as i64);
    let headers = [(CACHE_CONTROL, "no-store"), (CONTENT_TYPE, prometheus::TEXT_FORMAT)];
    (headers, METRICS.text()).into_response()
}

async fn page(State(site): State<Arc<Site>>, uri: Uri, headers: HeaderMap) -> Response {
    match site.page.file(uri.path(), host(&headers).as_ref()) {
        Some(file) => file.response(&headers),
        None => (StatusCode::NOT_FOUND, "There is no such page.\n").into_response(),
    }
}

async fn room(
    State(site): State<Arc<Site>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Path(id): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !origin::is_allowed(&headers, &site.allowed_origins) {
        let (origin, host) = (headers.get("origin"), headers.get(HOST));
        warn!(?origin, ?host, "origin refused; behind a proxy, pass Host on or use --allow-origin");
        return (StatusCode::FORBIDDEN, "Pages from that origin may not connect.\n")
            .into_response();
    }
    site.sockets.accept(upgrade, RoomId::new(&id), site.proxy.visitor(peer.ip(), &headers))
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(HOST)?.to_str().ok()?.parse().ok()
}

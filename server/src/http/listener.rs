//! Accepts connections. `axum::serve` would let one that says nothing stay for ever.

use std::convert::Infallible;
use std::time::Duration;

use axum::Extension;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::time::timeout;
use tower_layer::Layer;

use super::Site;
use super::lobby::Lobby;

/// How long a request's headers may take to come, and so how long a connection may idle.
const HEADER_TIMEOUT: Duration = Duration::from_secs(20);
/// Ends a download that is never read. An upgraded connection has left this task by then.
const LONGEST_CONNECTION: Duration = Duration::from_secs(10 * 60);

pub async fn serve(mut listener: TcpListener, site: Site, lobby_size: usize) -> Infallible {
    let mut lobby = Lobby::new(lobby_size);
    let router = site.router();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT);
    loop {
        // This `accept` waits out errors such as too many open files.
        let (stream, peer) = Listener::accept(&mut listener).await;
        // Without it a move could wait 40 ms for the acknowledgement of the one before.
        stream.set_nodelay(true).ok();
        let service = TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(router.clone()));
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        let stay = async { drop(timeout(LONGEST_CONNECTION, connection).await) };
        lobby.admit(peer.ip().into(), stay).await;
    }
}

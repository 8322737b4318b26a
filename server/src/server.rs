//! Puts the parts together, and runs them until a signal comes.

use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, Result};
use tokio::net::{TcpListener, TcpSocket};
use tracing::{field, info};

use crate::address;
use crate::http::{self, Page, Proxy, Site};
use crate::open_files::Allowance;
use crate::options::Options;
use crate::quota::Quota;
use crate::rooms::Rooms;
use crate::shutdown::{self, Shutdown};
use crate::socket::Sockets;
use crate::store::Store;

/// Everyone comes back at once after a restart.
const BACKLOG: u32 = 4096;
/// Left alone, the kernel would hold megabytes of stale states for each slow reader.
const SEND_BUFFER: u32 = 64 * 1024;

pub async fn run(options: Options, store: Store) -> Result<()> {
    let Options { listen, behind_proxy, allow_origin, metrics, limits, .. } = options;
    let signal = shutdown::signal().context("cannot catch signals")?;
    let listener = bind(listen).map_err(|error| explain(error, listen))?;
    let bound = listener.local_addr()?;
    let home_url = address::home_url(bound).filter(|_| !behind_proxy);

    let shutdown = Shutdown::default();
    let rooms = Rooms::new(store, limits, shutdown.clone()).await?;
    let allowance = Allowance::raise(limits.connections);
    let connections = Quota::new(allowance.rooms, limits.connections_per_address, 0);
    let sockets =
        Sockets { rooms: Arc::clone(&rooms), connections, limits, shutdown: shutdown.clone() };
    let page = Page::new(home_url.as_deref())?;
    let site = Site {
        page,
        sockets,
        allowed_origins: allow_origin,
        proxy: Proxy::new(behind_proxy),
        has_metrics: metrics,
    };

    // A closed stdout is no reason to stop serving.
    announce(bound, home_url.as_deref()).ok();
    let data = options.database.is_none().then(|| field::display(options.data.display()));
    info!(address = %bound, data, "listening");
    tokio::select! {
        never = http::serve(listener, site, allowance.lobby) => match never {},
        never = rooms.keep_tidy() => match never {},
        never = rooms.pass_on_news() => match never {},
        () = signal => {}
    }
    info!("stopping");
    shutdown.complete().await;
    Ok(())
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // For a prompt restart. On Windows it would instead let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn explain(error: io::Error, address: SocketAddr) -> anyhow::Error {
    if error.kind() == ErrorKind::AddrInUse {
        anyhow::anyhow!("{address} is in use by another program; choose another port with --listen")
    } else {
        anyhow::Error::new(error).context(format!("cannot listen on {address}"))
    }
}

fn announce(bound: SocketAddr, home_url: Option<&str>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Gomoku is at {}", address::local_url(bound))?;
    if let Some(url) = home_url {
        writeln!(out, "On your home network it is at {url}")?;
    } else if bound.ip().is_loopback() {
        let port = bound.port();
        writeln!(out, "That is for this computer only. To let others in: --listen 0.0.0.0:{port}")?;
    }
    Ok(())
}

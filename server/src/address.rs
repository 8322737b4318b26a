//! Where the server listens, and the addresses by which people reach it.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, Result};

/// Reads `--listen`. A bare port is on loopback.
pub fn parse(text: &str) -> Result<SocketAddr> {
    let port = text.strip_prefix("localhost:").unwrap_or(text).parse::<u16>();
    (port.map(|port| (Ipv4Addr::LOCALHOST, port).into()).or_else(|_| text.parse()))
        .context("expected a port, or an address and a port as in 0.0.0.0:8080")
}

/// What to open on this computer.
pub fn local_url(bound: SocketAddr) -> String {
    url(match bound.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => (Ipv4Addr::LOCALHOST, bound.port()).into(),
        IpAddr::V6(ip) if ip.is_unspecified() => (Ipv6Addr::LOCALHOST, bound.port()).into(),
        _ => bound,
    })
}

/// What to open elsewhere on the home network, for a server that listens on every interface.
pub fn home_url(bound: SocketAddr) -> Option<String> {
    if !bound.ip().is_unspecified() {
        return None;
    }
    // A point-to-point interface is a VPN's.
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable = interfaces.filter(|it| it.is_oper_up() && !it.is_p2p());
    Some(url((likeliest_home(usable.map(|it| it.ip()))?, bound.port()).into()))
}

/// Home routers mostly hand out 192.168/16 and then 10/8, while 172.16/12 is usually Docker's.
fn likeliest_home(addresses: impl Iterator<Item = IpAddr>) -> Option<Ipv4Addr> {
    let private = addresses.filter_map(|ip| match ip {
        IpAddr::V4(ip) if ip.is_private() => Some(ip),
        _ => None,
    });
    private.min_by_key(|ip| [192, 10, 172].iter().position(|&first| first == ip.octets()[0]))
}

fn url(address: SocketAddr) -> String {
    format!("http://{address}/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_to_listen_has_an_address_to_open() {
        for (listen, open) in [
            ("81", "http://127.0.0.1:81/"),
            ("localhost:81", "http://127.0.0.1:81/"),
            ("0.0.0.0:81", "http://127.0.0.1:81/"),
            ("[::]:81", "http://[::1]:81/"),
            ("192.168.1.5:81", "http://192.168.1.5:81/"),
        ] {
            assert_eq!(local_url(parse(listen).unwrap()), open);
        }
        assert!(parse("0.0.0.0").is_err() && parse("65536").is_err());
    }

    #[test]
    fn the_home_address_is_not_a_bridge_or_a_public_one() {
        let home = |all: &[&str]| likeliest_home(all.iter().map(|it| it.parse().unwrap()));
        assert_eq!(home(&["172.17.0.1", "10.0.0.2", "192.168.1.5"]), Some([192, 168, 1, 5].into()));
        assert_eq!(home(&["172.17.0.1", "10.0.0.2"]), Some([10, 0, 0, 2].into()));
        assert_eq!(home(&["127.0.0.1", "::1", "192.0.2.1"]), None);
        assert_eq!(home_url(parse("81").unwrap()), None);
    }
}

//! Finds out who a visitor is, when a proxy may stand between us.

use std::net::IpAddr;
use std::sync::Once;

use axum::http::HeaderMap;
use forwarded_header_value::Identifier;
use gomoku::room::is_loopback_name;
use tracing::warn;

use crate::quota::Source;

const FORWARDED_FOR: &str = "x-forwarded-for";

pub struct Proxy {
    /// Whether every peer is a proxy. Otherwise only one on this computer is believed.
    is_declared: bool,
    unnamed: Once,
    unbelieved: Once,
}

impl Proxy {
    pub fn new(is_declared: bool) -> Self {
        Self { is_declared, unnamed: Once::new(), unbelieved: Once::new() }
    }

    /// Whom a request counts against. A proxy that is set up wrongly is logged, once.
    pub fn visitor(&self, peer: IpAddr, headers: &HeaderMap) -> Source {
        if !self.is_declared && Source::from(peer) != Source::ThisComputer {
            if headers.contains_key(FORWARDED_FOR) {
                self.unbelieved.call_once(|| {
                    warn!(%peer, "X-Forwarded-For is ignored; if this is your proxy, use --behind-proxy");
                });
            }
            return peer.into();
        }
        forwarded_for(headers).map_or_else(|| self.unnamed(peer, headers), Source::from)
    }

    fn unnamed(&self, peer: IpAddr, headers: &HeaderMap) -> Source {
        // A proxy may rewrite Host, but leaves Origin as it is.
        let names = [super::host(headers), super::origin::of(headers).map(|it| it.authority)];
        let is_from_afar = names.iter().flatten().any(|it| !is_loopback_name(it.host()));
        if self.is_declared || is_from_afar || headers.contains_key(FORWARDED_FOR) {
            self.unnamed.call_once(|| {
                warn!("visitors cannot be told apart; have the proxy put their address in X-Forwarded-For");
            });
        }
        peer.into()
    }
}

/// Only the last entry is our proxy's word; the visitor may have made up the others.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let entries = headers.get_all(FORWARDED_FOR).iter().next_back()?;
    let last = entries.as_bytes().rsplit(|&byte| byte == b',').next()?;
    str::from_utf8(last).ok()?.parse::<Identifier>().ok()?.ip()
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn a_proxy_is_believed_on_this_computer_or_when_declared() {
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        let mut headers = HeaderMap::new();
        headers.append(FORWARDED_FOR, HeaderValue::from_static("192.0.2.8"));
        headers.append(FORWARDED_FOR, HeaderValue::from_bytes(b"\xff, 192.0.2.1").unwrap());
        for (is_declared, peer, visitor) in [
            (false, "127.0.0.1", "192.0.2.1"),
            (false, "::ffff:127.0.0.1", "192.0.2.1"),
            (false, "192.168.1.9", "192.168.1.9"),
            (true, "192.168.1.9", "192.0.2.1"),
        ] {
            let proxy = Proxy::new(is_declared);
            assert_eq!(proxy.visitor(ip(peer), &headers), ip(visitor).into(), "{peer}");
            assert_eq!(proxy.unbelieved.is_completed(), peer == visitor);
        }
    }
}

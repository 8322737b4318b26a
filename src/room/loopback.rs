//! Addresses that are no use in an invitation.

use std::net::IpAddr;

/// Whether a URL's host, without its port, means "this computer" to whoever opens it.
pub fn is_loopback_name(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => ip.is_loopback() || ip.is_unspecified(),
        Err(_) => host.rsplit('.').next().is_some_and(|it| it.eq_ignore_ascii_case("localhost")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loopback_has_several_names() {
        for name in
            ["localhost", "game.LOCALHOST", "127.0.0.1", "[::1]", "::1", "LocalHost", "0.0.0.0"]
        {
            assert!(is_loopback_name(name), "{name}");
        }
        for name in ["gomoku.test", "localhost.example", "192.168.1.5", "[fe80::1]", ""] {
            assert!(!is_loopback_name(name), "{name}");
        }
    }
}

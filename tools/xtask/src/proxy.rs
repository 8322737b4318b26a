//! The TLS proxy that the page's tests put in front of the server.

use crate::system::{Program, Source};

pub const NGINX: Program = Program {
    name: "nginx",
    // nginx itself reads NGINX.
    variable: "NGINX_PROGRAM",
    candidates: &["nginx", "/usr/sbin/nginx"],
    source: Source::Debian("nginx"),
    advice: "Install nginx; the tests start their own",
};

/// Makes its certificate.
pub const OPENSSL: Program = Program {
    name: "OpenSSL",
    variable: "OPENSSL",
    candidates: &["openssl"],
    source: Source::Debian("openssl"),
    advice: "Install OpenSSL",
};

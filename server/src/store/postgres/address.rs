//! Where the database is, and how to reach it safely.

use std::env;
use std::error::Error;
use std::net::IpAddr;

use anyhow::{Result, anyhow, ensure};
use gomoku::room::is_loopback_name;
use rustls::crypto::ring;
use rustls::{ClientConfig, RootCertStore};
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

pub struct Address {
    pub config: Config,
    pub tls: MakeRustlsConnect,
}

impl Address {
    /// No error quotes the URL, which may hold a password.
    pub fn parse(url: &str) -> Result<Self> {
        const EXAMPLE: &str = "expected a URL such as postgres://user@host/database";
        ensure!(url.starts_with("postgres://") || url.starts_with("postgresql://"), EXAMPLE);
        // Here `require` checks the certificate and its name, as only `verify-full` does in psql.
        let url = url.replace("sslmode=verify-full", "sslmode=require");
        let mut config: Config = url.parse().map_err(|error: tokio_postgres::Error| {
            anyhow!("{}; {EXAMPLE}", error.source().unwrap_or(&error))
        })?;
        if let Some(password) =
            env::var("PGPASSWORD").ok().filter(|_| config.get_password().is_none())
        {
            config.password(password);
        }
        // Rooms hold invitations, so they never fall back on crossing a network in the clear.
        if config.get_ssl_mode() == SslMode::Prefer {
            config.ssl_mode(if is_local(&config) { SslMode::Disable } else { SslMode::Require });
        }
        let mut roots = RootCertStore::empty();
        if config.get_ssl_mode() != SslMode::Disable {
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        }
        #[expect(deprecated, reason = "the other provider is a large C library to build")]
        let provider = ring::default_provider();
        let tls = ClientConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();
        Ok(Self { config, tls: MakeRustlsConnect::new(tls) })
    }
}

fn is_local(config: &Config) -> bool {
    let is_remote = |host: &Host| matches!(host, Host::Tcp(name) if !is_loopback_name(name));
    !config.get_hosts().iter().any(is_remote)
        && config.get_hostaddrs().iter().all(IpAddr::is_loopback)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tls_is_required_unless_the_database_is_on_this_computer_or_the_url_says_otherwise() {
        for (rest, mode) in [
            ("db.example/gomoku", SslMode::Require),
            ("db.example/gomoku?sslmode=prefer", SslMode::Require),
            ("localhost,db.example/gomoku", SslMode::Require),
            ("localhost/gomoku?hostaddr=192.0.2.1", SslMode::Require),
            ("localhost/gomoku?sslmode=verify-full", SslMode::Require),
            ("db.example/gomoku?sslmode=disable", SslMode::Disable),
            ("[::1]:5433/gomoku", SslMode::Disable),
            ("/gomoku?host=/run/postgresql", SslMode::Disable),
        ] {
            let address = Address::parse(&format!("postgres://{rest}")).unwrap();
            assert_eq!(address.config.get_ssl_mode(), mode, "{rest}");
        }
    }
}

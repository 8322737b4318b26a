//! The link to a room, as text and as a QR code.

use crate::context::Context;
use crate::io::route::Route;
use crate::io::view::View;
use qrcodegen::{QrCode, QrCodeEcc};
use std::fmt::Write;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub struct InviteLink {
    pub address: String,
    /// The code's width in modules, and its dark ones as an SVG path.
    code: (i32, String),
}

impl InviteLink {
    pub fn new(room: &str, cx: &Context) -> Self {
        let server = cx.device.server.as_deref().unwrap_or_default();
        let address = format!("{server}#{}", Route::Room(room.to_owned()));
        let code = QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Medium);
        Self { code: code.map(|code| (code.size(), path(&code))).unwrap_or_default(), address }
    }

    pub fn view(&self, view: &mut View) {
        let (side, is_local) = (self.code.0 + 2 * QUIET_ZONE, is_loopback(&self.address));
        view.value("#invite-link", self.address.clone())
            .attribute("#qr", "viewBox", &format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"))
            .attribute("#qr path", "d", &self.code.1)
            .shown("#this-computer-only", is_local);
    }
}

fn path(code: &QrCode) -> String {
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    modules.filter(|&(x, y)| code.get_module(x, y)).fold(String::new(), |mut path, (x, y)| {
        write!(path, "M{x} {y}h1v1h-1z").ok();
        path
    })
}

/// Whether an address means this computer, wherever it is opened.
fn is_loopback(address: &str) -> bool {
    let authority = address.split('/').nth(2).unwrap_or_default();
    let host = match authority.strip_prefix('[') {
        Some(bracketed) => bracketed.split(']').next(),
        None => authority.split(':').next(),
    };
    host.is_some_and(gomoku::room::is_loopback_name)
}

#[cfg(test)]
mod tests {
    #[test]
    fn addresses_that_only_this_computer_can_open_are_known() {
        let is_local = |host| super::is_loopback(&format!("http://{host}/#room/x"));
        assert!(
            ["localhost:8080", "127.0.0.1", "[::1]:80", "0.0.0.0:1", "a.localhost"]
                .into_iter()
                .all(is_local)
        );
        assert!(
            !["192.168.1.5:8080", "localhost.example", "[fe80::1]:80"].into_iter().any(is_local)
        );
    }
}

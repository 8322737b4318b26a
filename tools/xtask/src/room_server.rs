//! The room server that a static site names.

use std::str::FromStr;

use anyhow::{Result, ensure};
use regex_lite::Regex;

/// The address under which a server has `rooms/` and `healthz`. It ends in a slash.
#[derive(Clone)]
pub struct RoomServer(String);

impl FromStr for RoomServer {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        // Nothing that is allowed needs escaping in HTML.
        let address = Regex::new(r"^https?://([\w.-]+|\[[\da-fA-F:]+\])(:\d+)?(/[\w.~%/-]*)?$")?;
        ensure!(address.is_match(text), "expected an address such as https://rooms.example.org/");
        Ok(Self(format!("{}/", text.trim_end_matches('/'))))
    }
}

impl RoomServer {
    /// `index.html` with the tag filled in that tells the page where its server is.
    pub fn name_in(&self, html: &str) -> Result<String> {
        let tag = |content: &str| format!(r#"<meta name="gomoku-server" content="{content}">"#);
        ensure!(html.contains(&tag("")), "index.html lacks {}", tag(""));
        // A bare address would mean that the page's own server is also there.
        Ok(html.replacen(&tag(""), &tag(&format!("at {}", self.0)), 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_is_told_the_address_with_a_final_slash() {
        for (given, told) in [
            ("https://rooms.example", "https://rooms.example/"),
            ("https://example.org:8443/gomoku", "https://example.org:8443/gomoku/"),
            ("http://[::1]:8080/", "http://[::1]:8080/"),
        ] {
            let server: RoomServer = given.parse().unwrap();
            let html = server.name_in(include_str!("../../../www/index.html")).unwrap();
            assert!(html.contains(&format!(r#"name="gomoku-server" content="at {told}">"#)));
        }
    }

    #[test]
    fn what_is_no_plain_address_is_refused() {
        for text in ["", "a.example", "wss://a.example", "https://a.example/#x", "https://a/\">"] {
            assert!(text.parse::<RoomServer>().is_err(), "{text}");
        }
    }
}

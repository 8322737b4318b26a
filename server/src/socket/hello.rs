//! A connection's first message.

use gomoku::room::{Hello, Refusal, VERSION, is_secret};
use serde::Deserialize;

use crate::digest::digest;
use crate::quota::Source;
use crate::rooms::Visitor;

/// The one field that every version's hello has.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// The token goes no further than this. Nor do the parser's errors, which may quote it.
pub fn read(text: &str, source: Source) -> Result<Visitor, Refusal> {
    let Versioned { version } = serde_json::from_str(text).or(Err(Refusal::Malformed))?;
    if version != u64::from(VERSION) {
        return Err(Refusal::Version);
    }
    let Hello { token, name, create, .. } =
        serde_json::from_str(text).or(Err(Refusal::Malformed))?;
    if !is_secret(&token) {
        return Err(Refusal::BadToken);
    }
    Ok(Visitor { key: digest(token.as_bytes()), name, create, source })
}

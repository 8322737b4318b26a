use std::fmt;
use std::sync::Arc;

use gomoku::room::is_secret;

use crate::digest::digest;

/// Enough to tell rooms apart in a log, and far too little to get into one.
const SHOWN: usize = 6;

/// A room's id, which is also the invitation to it. So it prints only its beginning.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RoomId(Arc<str>);

impl RoomId {
    pub fn new(text: &str) -> Option<Self> {
        is_secret(text).then(|| Self(text.into()))
    }

    /// The whole id, which is not for logs.
    pub fn secret(&self) -> &str {
        &self.0
    }

    /// Tells the room from all others, and lets nobody in.
    pub fn fingerprint(&self) -> String {
        digest(self.0.as_bytes())
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.SHOWN$}", self.0)
    }
}

//! Shares out the files that the system lets us hold open.

use tracing::warn;

/// The most connections that are not in a room.
const LOBBY: usize = 1024;
/// For the database, the runtime, and visitors who are being refused.
const SPARE: usize = 64;

/// How many connections of each kind may be open.
pub struct Allowance {
    pub rooms: usize,
    pub lobby: usize,
}

impl Allowance {
    /// Raises the limit on open files, and fits as many of the `wanted` connections to rooms as it can.
    pub fn raise(wanted: usize) -> Self {
        let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or_else(|error| {
            warn!(%error, "cannot raise the limit on open files");
            u64::MAX
        });
        let files = usize::try_from(files).unwrap_or(usize::MAX);
        let usable = files - SPARE.min(files / 2);
        let lobby = LOBBY.min(usable / 5);
        let rooms = wanted.min(usable - lobby);
        if rooms < wanted {
            warn!(files, connections = rooms, "the limit on open files allows fewer connections");
        }
        Self { rooms, lobby }
    }
}

//! The connections that have not become a room's socket. When there are too many, one is closed
//! for each newcomer, so those that idle keep nobody out.

use std::collections::HashMap;
use std::time::Duration;

use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until};

use crate::quota::Source;

/// Time to be answered, so that a crowd that comes all at once does not push itself out.
const SHORTEST_STAY: Duration = Duration::from_millis(100);

pub struct Lobby {
    capacity: usize,
    /// Oldest first.
    guests: Vec<Guest>,
}

struct Guest {
    source: Source,
    since: Instant,
    task: JoinHandle<()>,
}

impl Lobby {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, guests: Vec::new() }
    }

    /// Runs a connection, and returns when there is space for the next.
    pub async fn admit(
        &mut self,
        source: Source,
        connection: impl Future<Output = ()> + Send + 'static,
    ) {
        self.guests.push(Guest { source, since: Instant::now(), task: tokio::spawn(connection) });
        while let Some(at) = self.one_too_many() {
            let due = self.guests[at].since + SHORTEST_STAY;
            if due > Instant::now() {
                sleep_until(due).await;
            } else {
                let Guest { task, .. } = self.guests.remove(at);
                task.abort();
                // Only then is its file closed.
                task.await.ok();
            }
        }
    }

    /// The oldest guest from the source that has the most.
    fn one_too_many(&mut self) -> Option<usize> {
        self.guests.retain(|it| !it.task.is_finished());
        if self.guests.len() <= self.capacity {
            return None;
        }
        let mut counts = HashMap::<Source, usize>::new();
        for guest in &self.guests {
            *counts.entry(guest.source).or_default() += 1;
        }
        let most = counts.values().max()?;
        self.guests.iter().position(|it| counts[&it.source] == *most)
    }
}

#[cfg(test)]
mod tests {
    use std::future::pending;
    use std::net::IpAddr;

    use super::*;

    #[tokio::test]
    async fn a_crowd_from_one_address_pushes_out_only_its_own() {
        let [player, crowd] = [1, 2].map(|it| Source::from(IpAddr::from([192, 0, 2, it])));
        let mut lobby = Lobby::new(3);
        for source in [player].into_iter().chain([crowd; 4]) {
            lobby.admit(source, pending()).await;
        }
        let left: Vec<_> = lobby.guests.iter().map(|it| it.source).collect();
        assert_eq!(left, [player, crowd, crowd]);
    }
}

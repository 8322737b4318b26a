//! Shares out something scarce, so that one visitor cannot take it all.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Whom a visitor's use is counted against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// The owner, or a proxy that does not name its visitors. Only the total limits it.
    ThisComputer,
    Network(IpAddr),
}

impl From<IpAddr> for Source {
    fn from(ip: IpAddr) -> Self {
        let ip = ip.to_canonical();
        match ip {
            _ if ip.is_loopback() => Self::ThisComputer,
            IpAddr::V4(_) => Self::Network(ip),
            // Every IPv6 subscriber has at least a /64 to pick addresses from.
            IpAddr::V6(ip) => Self::Network(Ipv6Addr::from(ip.to_bits() >> 64 << 64).into()),
        }
    }
}

/// A limit in all, and a lower one for each source.
pub struct Quota {
    total: usize,
    each: usize,
    used: Mutex<Used>,
}

struct Used {
    total: usize,
    by_source: HashMap<Source, usize>,
}

impl Quota {
    pub fn new(total: usize, each: usize, already_used: usize) -> Arc<Self> {
        let used = Mutex::new(Used { total: already_used, by_source: HashMap::new() });
        Arc::new(Self { total, each, used })
    }

    pub fn take(self: &Arc<Self>, source: Source) -> Option<Share> {
        let mut used = self.used();
        let theirs = used.by_source.get(&source).copied().unwrap_or(0);
        if used.total >= self.total || (theirs >= self.each && source != Source::ThisComputer) {
            return None;
        }
        used.total += 1;
        used.by_source.insert(source, theirs + 1);
        Some(Share { quota: Some(Arc::clone(self)), source })
    }

    /// Returns shares that were [kept](Share::keep) to the total.
    pub fn release(&self, count: usize) {
        let mut used = self.used();
        used.total = used.total.saturating_sub(count);
    }

    pub fn total_used(&self) -> usize {
        self.used().total
    }

    /// For something that others take and release too.
    pub fn set_total_used(&self, count: usize) {
        self.used().total = count;
    }

    /// Gives every source its whole allowance again.
    pub fn forget_sources(&self) {
        self.used().by_source.clear();
    }

    fn used(&self) -> MutexGuard<'_, Used> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One unit of a quota, which goes back when this is dropped.
pub struct Share {
    quota: Option<Arc<Quota>>,
    source: Source,
}

impl Share {
    /// Leaves the unit taken.
    pub fn keep(mut self) {
        self.quota = None;
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let Some(quota) = &self.quota else { return };
        quota.release(1);
        if let Entry::Occupied(mut theirs) = quota.used().by_source.entry(self.source) {
            *theirs.get_mut() -= 1;
            if *theirs.get() == 0 {
                theirs.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(ip: &str) -> Source {
        ip.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn a_subscriber_is_one_source_however_it_is_spelled() {
        assert_eq!(source("2001:db8::1"), source("2001:db8::ffff:2"));
        assert_ne!(source("2001:db8::1"), source("2001:db8:0:1::1"));
        assert_eq!(source("::ffff:192.0.2.1"), source("192.0.2.1"));
        assert_eq!(source("::ffff:127.0.0.1"), Source::ThisComputer);
    }

    #[test]
    fn a_kept_share_counts_against_its_source_until_forgotten_and_the_total_until_released() {
        let (quota, visitor) = (Quota::new(2, 1, 0), source("192.0.2.1"));
        drop(quota.take(visitor).unwrap());
        quota.take(visitor).unwrap().keep();
        assert!(quota.take(visitor).is_none());
        quota.forget_sources();
        quota.take(visitor).unwrap().keep();
        assert!(quota.take(Source::ThisComputer).is_none());
        quota.release(1);
        assert!(quota.take(Source::ThisComputer).is_some());
    }
}

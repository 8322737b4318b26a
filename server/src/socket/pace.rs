//! How fast one connection may talk.

use std::time::Duration;

use tokio::time::Instant;

/// A burst may hold this long's worth of messages.
const BURST: Duration = Duration::from_secs(2);

#[derive(Debug, PartialEq, Eq)]
pub enum Speed {
    Fine,
    TooFast,
    /// Has gone on for another whole burst after being told.
    Flood,
}

/// A leaky bucket. Refused messages fill it too.
pub struct Pace {
    cost: Duration,
    empty_at: Instant,
}

impl Pace {
    pub fn new(per_second: u32, now: Instant) -> Self {
        Self { cost: Duration::from_secs(1) / per_second, empty_at: now }
    }

    /// Counts one message.
    pub fn count(&mut self, now: Instant) -> Speed {
        self.empty_at = self.empty_at.max(now) + self.cost;
        match self.empty_at - now {
            level if level <= BURST => Speed::Fine,
            level if level <= 2 * BURST => Speed::TooFast,
            _ => Speed::Flood,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stated_rate_can_be_kept_up() {
        let start = Instant::now();
        let mut pace = Pace::new(20, start);
        assert!(
            (0..1000).all(|n| pace.count(start + n * Duration::from_millis(50)) == Speed::Fine)
        );
    }

    #[test]
    fn a_burst_is_allowed_then_refused_and_a_pause_mends_it() {
        let start = Instant::now();
        let mut pace = Pace::new(20, start);
        assert!((0..40).all(|_| pace.count(start) == Speed::Fine));
        assert!((0..40).all(|_| pace.count(start) == Speed::TooFast));
        assert_eq!(pace.count(start), Speed::Flood);
        assert_eq!(pace.count(start + 2 * BURST), Speed::Fine);
    }
}

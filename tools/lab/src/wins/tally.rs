//! One engine's results over the positions.

use std::fmt;
use std::time::Duration;

/// The moment a win was seen.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub after: Duration,
    pub nodes_per_second: Option<f64>,
}

/// For each position, when the win was seen, if it was.
#[derive(Default)]
pub struct Tally(pub Vec<Option<Sighting>>);

impl Tally {
    /// The time within which this share of all positions was solved; a miss counts as endless.
    fn within(&self, share: f64) -> Option<Duration> {
        let mut times: Vec<_> = self.0.iter().flatten().map(|seen| seen.after).collect();
        times.sort();
        times.get(((self.0.len() as f64 * share).ceil() as usize).checked_sub(1)?).copied()
    }

    /// Weighted by time, since the shortest searches give the poorest readings.
    fn nodes_per_second(&self) -> Option<f64> {
        let (mut nodes, mut seconds) = (0.0, 0.0);
        for seen in self.0.iter().flatten() {
            nodes += seen.nodes_per_second? * seen.after.as_secs_f64();
            seconds += seen.after.as_secs_f64();
        }
        (seconds > 0.0).then(|| nodes / seconds)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (solved, all) = (self.0.iter().flatten().count(), self.0.len());
        write!(f, "{solved}/{all} ({:.1}%)", 100.0 * solved as f64 / all as f64)?;
        for (name, share) in [("median", 0.5), ("90th percentile", 0.9)] {
            match self.within(share) {
                Some(time) => write!(f, ", {name} {:.3} ms", time.as_secs_f64() * 1000.0)?,
                None => write!(f, ", {name} over the limit")?,
            }
        }
        self.nodes_per_second().map_or(Ok(()), |speed| write!(f, ", {speed:.0} nodes/s"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn misses_count_in_the_median_and_long_searches_in_the_speed() {
        let seen = |ms, speed| {
            Some(Sighting { after: Duration::from_millis(ms), nodes_per_second: Some(speed) })
        };
        let tally = Tally(vec![seen(7, 200.0), None, seen(1, 100.0), None, seen(2, 100.0)]);
        let expected = "3/5 (60.0%), median 7.000 ms, 90th percentile over the limit, 170 nodes/s";
        assert_eq!(tally.to_string(), expected);
    }
}

//! Elo and the sequential test, from pairs of games.
//!
//! The two games of an opening are not independent, so the pair is the sample.

use std::{fmt, str::FromStr};

use anyhow::{Context, Result, ensure};

/// Standard errors either side of the mean that hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;
/// The chance of each wrong verdict that the sequential test accepts.
const ERROR_RATE: f64 = 0.05;
/// Stands in for a count of zero, so that no result is thought impossible.
const UNSEEN: f64 = 1e-3;

/// How many pairs brought 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    /// Each result as a share of the points, with its count.
    fn samples(self) -> [(f64, f64); 5] {
        std::array::from_fn(|halves| (halves as f64 / 4.0, f64::from(self.0[halves])))
    }

    fn count(self) -> u32 {
        self.0.iter().sum()
    }

    /// The share of the points won, from 0 to 1.
    pub fn share(self) -> f64 {
        self.samples().iter().map(|(score, n)| score * n).sum::<f64>()
            / f64::from(self.count().max(1))
    }

    /// The Elo difference. There is none without a pair.
    pub fn elo(self) -> Option<Elo> {
        let count = f64::from(Some(self.count()).filter(|&count| count > 0)?);
        let average = |of: &dyn Fn(f64) -> f64| {
            self.samples().iter().map(|&(score, n)| n * of(score)).sum::<f64>() / count
        };
        let mean = self.share();
        let margin = Z_95 * (average(&|score| (score - mean).powi(2)) / count).sqrt();
        let interval = (margin > 0.0).then(|| [elo(mean - margin), elo(mean + margin)]);
        Some(Elo { estimate: elo(mean), interval })
    }

    /// The log likelihood of the likeliest distribution with this mean, less a constant.
    ///
    /// That distribution divides each observed share by `1 + tilt * (score - mean)`.
    fn log_likelihood(self, mean: f64) -> f64 {
        let samples = self.samples().map(|(score, n)| (score - mean, n.max(UNSEEN)));
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        for _ in 0..60 {
            let tilt = f64::midpoint(low, high);
            let excess: f64 = samples.iter().map(|(gap, n)| n * gap / (1.0 + tilt * gap)).sum();
            if excess > 0.0 {
                low = tilt;
            } else {
                high = tilt;
            }
        }
        samples.iter().map(|(gap, n)| -n * (low * gap).ln_1p()).sum()
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}% of {} games", 100.0 * self.share(), 2 * self.count())?;
        self.elo().map_or(Ok(()), |elo| write!(f, ", {elo}"))
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// A difference in strength.
pub struct Elo {
    estimate: f64,
    /// The 95% interval; none while all pairs have ended alike.
    interval: Option<[f64; 2]>,
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Elo {:+.0}", self.estimate)?;
        match self.interval {
            Some([low, high]) => write!(f, " (95%: {low:+.0} to {high:+.0})"),
            None => f.write_str(" (no interval: all pairs alike)"),
        }
    }
}

/// A sequential probability ratio test between two Elo differences, written `0,10`.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    pub low: f64,
    pub high: f64,
}

impl Sprt {
    /// How far from zero the ratio must go for a verdict.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The log likelihood ratio; positive favours the higher difference.
    pub fn ratio(self, pairs: Pairs) -> f64 {
        let [low, high] = [self.low, self.high].map(expected_score);
        pairs.log_likelihood(high) - pairs.log_likelihood(low)
    }

    /// Whether the higher difference is accepted, once there is evidence enough.
    pub fn verdict(self, pairs: Pairs) -> Option<bool> {
        let ratio = self.ratio(pairs);
        (ratio.abs() >= Self::bound()).then_some(ratio > 0.0)
    }
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (low, high) = text.split_once(',').context("expected two numbers, such as 0,10")?;
        let (low, high) = (low.parse()?, high.parse()?);
        ensure!(-1000.0 <= low && low < high && high <= 1000.0, "expected LOW < HIGH, within 1000");
        Ok(Self { low, high })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_near(found: f64, expected: f64) {
        assert!((found - expected).abs() < 0.01, "{found} is not {expected}");
    }

    #[test]
    fn elo_follows_the_logistic_curve() {
        assert_near(elo(0.5), 0.0);
        assert_near(elo(0.75), 190.85);
        assert_near(elo(1.0 / 11.0), -400.0);
        assert_near(expected_score(190.85), 0.75);
    }

    #[test]
    fn the_interval_comes_from_the_spread_of_pairs() {
        // Mean 0.5 and deviation 0.25 over 64 pairs: 0.5 ± 0.06125.
        let [low, high] = Pairs([4, 16, 24, 16, 4]).elo().unwrap().interval.unwrap();
        assert_near(low, -42.77);
        assert_near(high, 42.77);
    }

    #[test]
    fn uniform_results_claim_no_interval() {
        assert!(Pairs::default().elo().is_none());
        let sweep = Pairs([0, 0, 0, 0, 9]).elo().unwrap();
        assert_eq!(sweep.to_string(), "Elo +inf (no interval: all pairs alike)");
    }

    #[test]
    fn with_two_results_the_ratio_is_walds_for_a_coin() {
        let test = Sprt { low: 0.0, high: elo(0.6) };
        let walds = 70.0 * 1.2_f64.ln() + 30.0 * 0.8_f64.ln();
        assert_near(test.ratio(Pairs([30, 0, 0, 0, 70])), walds);
        assert_near(Sprt::bound(), 2.944);
    }

    #[test]
    fn a_verdict_needs_evidence() {
        let test: Sprt = "0,10".parse().unwrap();
        assert_eq!(test.verdict(Pairs::default()), None);
        assert_eq!(test.verdict(Pairs([0, 0, 0, 0, 5])), None);
        assert_eq!(test.verdict(Pairs([100, 20, 400, 30, 200])), Some(true));
        assert_eq!(test.verdict(Pairs([200, 30, 400, 20, 100])), Some(false));
        assert!("10,0".parse::<Sprt>().is_err());
    }
}

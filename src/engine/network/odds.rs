//! Odds as binary logarithms, in integers so that every platform agrees.

/// Twice the odds.
pub const BIT: i32 = 64;

/// The logarithm of the sum of these odds. Straight lines between the powers of two put it
/// within a tenth of a bit.
pub fn total(odds: &[i32]) -> i32 {
    const HEADROOM: i32 = 14;
    let Some(top) = odds.iter().copied().max() else { return 0 };
    let share = |&it: &i32| {
        let below = (top - it).min(24 * BIT).cast_unsigned();
        (2 * BIT as u32 - below % BIT as u32) << HEADROOM >> (below / BIT as u32)
    };
    let sum: u32 = odds.iter().map(share).sum();
    let (whole, places) = (sum.ilog2() as i32, BIT.ilog2() as i32);
    top + (whole - places - 1 - HEADROOM) * BIT + (sum >> (whole - places)) as i32 - BIT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_total_is_close_to_the_exact_one() {
        let mut rng = fastrand::Rng::with_seed(1);
        assert_eq!(total(&[-37]), -37);
        for count in 1..=400 {
            let spread = rng.i32(1..3000);
            let odds: Vec<_> = (0..count).map(|_| rng.i32(-spread..spread)).collect();
            let exact = odds.iter().map(|&it| (f64::from(it) / f64::from(BIT)).exp2()).sum::<f64>();
            let error = f64::from(total(&odds)) / f64::from(BIT) - exact.log2();
            assert!(error.abs() < 0.11, "{error} for {odds:?}");
        }
    }
}

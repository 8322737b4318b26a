//! Times our own engine.

use std::time::{Duration, Instant};

use gomoku::engine::{Engine, Limits, Proof, training};
use gomoku::rules::Position;

use super::tally::Sighting;

/// When the engine first expects to win, and when its solver proves that.
pub fn solve(engine: &mut Engine, position: &Position, ms: u32) -> [Option<Sighting>; 2] {
    // A rule's pattern tables are built at first use, which is no part of the search.
    engine.start(position, Limits::default());
    engine.clear();
    let limits = Limits::default().with_ms(ms.into());
    let asked = Instant::now();
    let watch = || asked.elapsed().as_millis() as u64;
    engine.start(position, limits);
    let mut found = None;
    loop {
        let more = engine.step(u64::MAX, &watch);
        let (report, after) = (engine.report(), asked.elapsed());
        let nodes_per_second = Some(report.nodes as f64 / after.as_secs_f64());
        let in_time = after <= Duration::from_millis(ms.into());
        let now = in_time.then_some(Sighting { after, nodes_per_second });
        if matches!(report.proof, Some(Proof::Win(_))) {
            return [found.or(now), now];
        }
        if report.lines.first().is_some_and(|line| training::expects_win(line.score)) {
            found = found.or(now);
        }
        if !more {
            return [found, None];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gomoku::record::link;

    #[test]
    fn only_a_win_for_the_side_to_move_counts() {
        let mut engine = Engine::new(1 << 20);
        for (moves, wins) in [("h8a1i8a3j8a5", true), ("h8a1i8a3j8a5k8", false)] {
            let seen = solve(&mut engine, link::read(moves).unwrap().position(), 30_000);
            assert_eq!(seen.map(|seen| seen.is_some()), [wins; 2]);
        }
    }
}

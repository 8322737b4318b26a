//! A match's results so far, from the first engine's side.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::time::Duration;

use crate::referee::Played;
use crate::statistics::Pairs;

/// What one engine did, apart from winning and losing.
#[derive(Default)]
struct Conduct {
    times: Vec<Duration>,
    forfeits: BTreeMap<&'static str, u32>,
}

impl fmt::Display for Conduct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ms = || self.times.iter().map(|time| time.as_secs_f64() * 1000.0);
        let moves = self.times.len();
        let mean = ms().fold(0.0, |sum, ms| sum + ms) / moves.max(1) as f64;
        let longest = ms().fold(0.0, f64::max);
        let forfeits: u32 = self.forfeits.values().sum();
        write!(f, "{moves} moves, mean {mean:.1} ms, longest {longest:.1} ms, ")?;
        write!(f, "{forfeits} forfeits")?;
        self.forfeits.iter().try_for_each(|(kind, count)| write!(f, " ({kind}: {count})"))
    }
}

#[derive(Default)]
pub struct Standings {
    names: [String; 2],
    /// Losses, draws and wins: indexed by half points.
    games: [u32; 3],
    pub pairs: Pairs,
    /// The half points from pairs whose other game is still being played.
    unpaired: HashMap<usize, usize>,
    conduct: [Conduct; 2],
}

impl Standings {
    pub fn new(names: [String; 2]) -> Self {
        Self { names, ..Self::default() }
    }

    /// Counts one game of the pair with this number.
    pub fn add(&mut self, pair: usize, played: &Played) {
        let halves = played.winner().map_or(1, |stone| 2 * (1 - played.engine(stone)));
        self.games[halves] += 1;
        if let Some(other) = self.unpaired.remove(&pair) {
            self.pairs.0[halves + other] += 1;
        } else {
            self.unpaired.insert(pair, halves);
        }
        for (conduct, times) in self.conduct.iter_mut().zip(&played.times) {
            conduct.times.extend(times);
        }
        if let Some(forfeit) = &played.forfeit {
            let loser = &mut self.conduct[played.engine(played.game.turn())];
            *loser.forfeits.entry(forfeit.kind).or_default() += 1;
        }
    }

    /// The score in one line.
    pub fn score(&self) -> String {
        let [losses, draws, wins] = self.games;
        let share = 50.0 * f64::from(2 * wins + draws) / f64::from((wins + draws + losses).max(1));
        let elo = self.pairs.elo().map(|elo| format!(", {elo}")).unwrap_or_default();
        format!("{share:.1}% (W {wins}, D {draws}, L {losses}){elo}")
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = &self.names;
        writeln!(f, "{first} against {second}: {}", self.score())?;
        writeln!(f, "Pairs by points, 0 to 2: {:?}", self.pairs.0)?;
        let mut sides = self.names.iter().zip(&self.conduct);
        sides.try_for_each(|(name, conduct)| writeln!(f, "{name}: {conduct}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::brain::Fault;
    use gomoku::record::link;

    #[test]
    fn games_find_their_pair_in_any_order() {
        let played = |moves, black, fault: Option<Fault>| Played {
            game: link::read(moves).unwrap(),
            black,
            forfeit: fault.map(Into::into),
            times: [vec![Duration::from_millis(10 + 20 * black as u64)], vec![]],
        };
        let black_wins = "a1b1a2b2a3b3a4b4a5";
        let mut standings = Standings::new(["new".into(), "old".into()]);
        standings.add(0, &played(black_wins, 0, None));
        standings.add(1, &played(black_wins, 1, None));
        standings.add(1, &played(black_wins, 0, None));
        standings.add(0, &played("", 1, Some(Fault::Crash)));
        assert_eq!(standings.pairs, Pairs([0, 0, 1, 0, 1]));
        let text = standings.to_string();
        assert!(text.starts_with("new against old: 75.0% (W 3, D 0, L 1), Elo +191"), "{text}");
        assert!(text.contains("new: 4 moves, mean 20.0 ms, longest 30.0 ms, 0 forfeits\n"));
        assert!(text.ends_with("1 forfeits (crash: 1)\n"));
    }
}

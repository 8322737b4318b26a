//! What a beginner overlooks.

use crate::rules::{Direction, Point, Position};
use fastrand::Rng;

/// How often, in percent, a level notices the opponent's rows.
#[derive(Clone, Copy)]
pub struct Eye {
    /// A straight row of two, three and four, with no gap, that the last move is in.
    pub rows: [u32; 3],
    /// How many times as often it misses a row that is diagonal, that is broken, or that the last
    /// move is not in. Each multiplies the odds.
    pub harder: u32,
}

impl Eye {
    /// The position as the side to move believes it to be. Each row that it overlooks lacks a
    /// stone there, the farthest from the last move, unless a row that it does see needs that one.
    pub fn see(self, position: &Position, last: Option<Point>, rng: &mut Rng) -> Position {
        let (mut seen, mut kept) = (position.clone(), Vec::from_iter(last));
        for row in rows(position) {
            if rng.u32(..10_000) < self.chance(&row, last) {
                kept.extend(row);
            } else if row.iter().all(|&at| seen.board.get(at).is_some()) {
                let loose = row.into_iter().filter(|at| !kept.contains(at));
                if let Some(at) = loose.max_by_key(|at| last.map(|last| last.distance(*at))) {
                    seen.board.set(at, None);
                }
            }
        }
        seen
    }

    /// Of noticing a row, in ten-thousandths.
    fn chance(self, row: &[Point], last: Option<Point>) -> u32 {
        let (first, end) = (row[0], row[row.len() - 1]);
        let is_diagonal = first.row != end.row && first.column != end.column;
        let is_broken = usize::from(first.distance(end)) >= row.len();
        let is_elsewhere = last.is_some_and(|last| !row.contains(&last));
        let hindrances = [is_diagonal, is_broken, is_elsewhere].map(u32::from).iter().sum();
        let noticed = self.rows[row.len().min(4) - 2];
        10_000 * noticed / (noticed + (100 - noticed) * self.harder.pow(hindrances))
    }
}

/// The opponent's stones that share room for a five, two or more at a time, longest first.
fn rows(Position { board, turn, .. }: &Position) -> Vec<Vec<Point>> {
    let mut rows: Vec<Vec<Point>> = Vec::new();
    let foes = board.stones().filter(|&(_, stone)| stone != *turn).map(|(at, _)| at);
    for (at, direction) in foes.flat_map(|at| Direction::ALL.map(|direction| (at, direction))) {
        let open = |step| {
            let at = at.along(direction, step)?;
            (board.size().contains(at) && board.get(at) != Some(*turn)).then_some(at)
        };
        let ahead: Vec<_> = (0..5).map_while(open).collect();
        let room = ahead.len() + (1..5).map_while(|step| open(-step)).count();
        let row: Vec<_> = ahead.into_iter().filter(|&at| board.get(at).is_some()).collect();
        if room >= 5 && row.len() >= 2 {
            rows.push(row);
        }
    }
    rows.sort_by_key(|row| std::cmp::Reverse(row.len()));
    let is_part =
        |row: &[Point], of: &[Point]| row.len() < of.len() && row.iter().all(|at| of.contains(at));
    rows.iter().filter(|row| !rows.iter().any(|longer| is_part(row, longer))).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::link;

    /// In how many of 1,000 looks White sees all of Black's stones.
    fn looks(moves: &str) -> usize {
        let game = link::read(moves).unwrap();
        let (eye, mut rng) = (Eye { rows: [100, 70, 100], harder: 2 }, Rng::with_seed(1));
        let last = game.actions().last().unwrap().point();
        (0..1000).filter(|_| eye.see(game.position(), last, &mut rng) == *game.position()).count()
    }

    #[test]
    fn a_three_is_missed_more_often_when_diagonal_broken_or_away_from_the_last_move() {
        assert!((650..750).contains(&looks("h8a1i8a15j8")));
        for harder in ["h8a1i9a15j10", "h8a1i8a15k8", "h8a1i8a15j8o1c3"] {
            assert!((490..590).contains(&looks(harder)), "{harder}");
        }
        assert_eq!(looks("h8a1i8a15j8o1k8"), 1000);
    }
}

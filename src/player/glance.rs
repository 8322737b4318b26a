//! The levels that do not search: they draw a move from the policy, for the board as they see it.

use super::eye::Eye;
use crate::engine::{BIT, Engine, Hunch, Taste, Urgency};
use crate::rules::{Point, Position};
use fastrand::Rng;

/// How a level chooses at a glance.
#[derive(Clone, Copy)]
pub struct Glance {
    pub eye: Eye,
    /// How far it trusts the policy, in percent. At 0 all moves look alike.
    pub sense: i32,
    /// How much less likely each step away from the last move makes a point, in [`BIT`]s.
    pub nearness: i32,
    /// In [`BIT`]s.
    pub taste: Taste,
}

/// Nobody thinks of a point that is farther than this from every stone.
const REACH: u8 = 2;

impl Glance {
    /// None if there is no legal point.
    pub fn choose(
        self,
        engine: &mut Engine,
        position: &Position,
        last: Option<Point>,
        rng: &mut Rng,
    ) -> Option<Point> {
        let stones: Vec<_> = position.board.stones().map(|(at, _)| at).collect();
        if stones.is_empty() {
            return Some(position.board.size().centre());
        }
        let is_near = |at: &Point| stones.iter().any(|stone| stone.distance(*at) <= REACH);
        let (near, far): (Vec<_>, _) = position.legal_moves().partition(is_near);
        let seen = self.eye.see(position, last, rng);
        let mut hunches = engine.hunches(&seen, if near.is_empty() { &far } else { &near });
        let urgency = hunches.iter().map(|it| it.urgency).max().unwrap_or(Urgency::None);
        hunches.retain(|it| it.urgency == urgency);
        let reluctance = |it: &Hunch| {
            let steps = last.map_or(0, |last| i32::from(last.distance(it.at)));
            it.surprise * self.sense / 100 + steps * self.nearness
                - self.taste.for_manner(it.manner)
        };
        let lowest = hunches.iter().map(reluctance).min()?;
        let weight = |it: &Hunch| odds(reluctance(it) - lowest);
        let mut drawn = rng.u64(..hunches.iter().map(weight).sum::<u64>());
        let mut is_drawn =
            |it: &&Hunch| drawn.checked_sub(weight(it)).map(|left| drawn = left).is_none();
        hunches.iter().find(&mut is_drawn).map(|it| it.at)
    }
}

/// They halve with each [`BIT`]. In integers, so that every platform draws the same move.
fn odds(reluctance: i32) -> u64 {
    ((2 * BIT - reluctance % BIT) as u64) << 32 >> (reluctance / BIT).min(63)
}

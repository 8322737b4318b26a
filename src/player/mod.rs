//! The computer as a player.

mod level;
mod scoring;

pub use level::Level;

use crate::game::Action;
use crate::rules::Position;

/// The computer's move: a legal point, or a pass when there is none.
/// The same position and seed give the same move.
pub fn choose(position: &Position, seed: u64) -> Action {
    scoring::choose(position, &mut fastrand::Rng::with_seed(seed))
        .map_or(Action::Pass, Action::Place)
}

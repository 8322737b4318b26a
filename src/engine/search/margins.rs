//! How much the search dares to skip. Depths are in fractions of a ply, and surprises in
//! fractions of a bit.

use super::PLY;
use crate::engine::network::BIT;

/// A position this far above beta is not expected to fall back within `depth`.
pub fn futility(depth: i32) -> i32 {
    40 + 70 * depth.max(0) / PLY
}

/// What is added to that when the opponent has a four-three to play.
pub const DANGER: i32 = 100;

/// A position this far below alpha is not expected to recover within `depth`.
pub fn razor(depth: i32) -> i32 {
    200 + 150 * depth.max(0) / PLY
}

/// A move more surprising than this is not tried.
pub fn most_surprise(depth: i32) -> i32 {
    220 + 45 * depth.max(0) / PLY
}

// What is added to that where a missed move costs more.
pub const SURPRISE_ON_THE_MAIN_LINE: i32 = BIT;
pub const SURPRISE_AT_THE_ROOT: i32 = 200;

/// After this many moves, no more are tried.
pub fn most_moves(depth: i32) -> u32 {
    let depth = depth.max(0);
    (3 + 2 * depth / PLY + depth * depth / (16 * PLY * PLY)) as u32
}

/// How much less deeply the `tried`th move is searched at first.
pub fn reduction(depth: i32, tried: u32, surprise: i32) -> i32 {
    // Eight times the binary logarithm, in integers so that every platform agrees.
    let log = |n: u32| {
        let whole = n.max(1).ilog2();
        (whole * 8 + (n << 3 >> whole & 7)) as i32
    };
    let for_lateness = log((depth / PLY).max(0) as u32 + 1) * log(tried) * PLY * 14 / 6400;
    for_lateness + 6 * surprise / BIT - 12
}

// What is added to a late move's reduction.
pub const OFF_THE_MAIN_LINE: i32 = 8;
pub const FOUR: i32 = 2;
/// Under threat, a four mostly just puts off the answer.
pub const DELAYING_FOUR: i32 = 12;
pub const OPEN_THREE: i32 = -4;

/// What a deep node loses when the table has no move for it, as it can hardly matter.
pub const UNEXPLORED: i32 = 4;
/// With less depth than this left after a move, it must at least build on something.
pub const SHALLOW: i32 = PLY;
/// An open three is answered this far past the horizon.
pub const LAST_ANSWER: i32 = -2 * PLY;

/// The depth that an answer to an open three costs. There are few, so following them is cheap.
pub const ANSWER_TO_THREE: i32 = 7;
/// The same for an answer to a longer line of fours.
pub const ANSWER_TO_FOURS: i32 = 13;

/// The most that a move's history adds to its surprise, or takes away.
pub const HISTORY: i32 = 48;

/// The first guess at how far the score moves from one depth to the next.
pub const ASPIRATION: i32 = 40;

//! How much the search dares to skip. Depths are in fractions of a ply.

use super::PLY;

/// A position this far above beta is not expected to fall back within `depth`.
pub fn futility(depth: i32) -> i32 {
    16 + 60 * depth / PLY
}

/// After this many moves, only threats are still tried.
pub fn quiet_moves(depth: i32) -> u32 {
    let depth = depth.max(0);
    (4 + 14 * depth / (8 * PLY) + depth * depth / (16 * PLY * PLY)) as u32
}

/// How much less deeply the `tried`th move is searched at first.
pub fn reduction(depth: i32, tried: u32) -> i32 {
    // Eight times the binary logarithm, in integers so that every platform agrees.
    let log = |n: u32| {
        let whole = n.max(1).ilog2();
        (whole * 8 + (n << 3 >> whole & 7)) as i32
    };
    log((depth / PLY).max(0) as u32 + 1) * log(tried) * PLY * 21 / 6400
}

/// How many more moves than the quiet ones are looked through for threats.
pub const LATE_THREATS: u32 = 6;
/// With less depth than this left after a move, it must at least build on something.
pub const SHALLOW: i32 = 2 * PLY;

/// The depth that an answer to an open three costs. There are few, so following them is cheap.
pub const ANSWER_TO_THREE: i32 = 5;
/// The same for an answer to a longer line of fours.
pub const ANSWER_TO_FOURS: i32 = 13;

// What is added to a late move's reduction.
pub const OFF_THE_MAIN_LINE: i32 = 8;
pub const FOUR: i32 = 4;
/// Under threat, a four mostly just puts off the answer.
pub const DELAYING_FOUR: i32 = 16;
pub const OPEN_THREE: i32 = -10;
pub const DEFENCE: i32 = -4;

/// The first guess at how far the score moves from one depth to the next.
pub const ASPIRATION: i32 = 30;

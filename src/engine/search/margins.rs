//! How much the search dares to skip. Depths are in fractions of a ply.

use super::PLY;

/// A position this far above beta is not expected to fall back within `depth`.
pub fn futility(depth: i32) -> i32 {
    20 + 60 * depth / PLY
}

/// A position this far below alpha is not expected to recover, short of a win by fours.
pub fn razoring(depth: i32) -> i32 {
    100 + 90 * depth / PLY
}

/// After this many moves, only threats are still tried.
pub fn quiet_moves(depth: i32) -> u32 {
    (30 / 10 + 12 * depth / (8 * PLY) + 8 * depth * depth / (64 * PLY * PLY)) as u32
}

/// How much less deeply the `tried`th move is searched at first.
pub fn reduction(depth: i32, tried: u32) -> i32 {
    let log = |n: u32| {
        let whole = n.max(1).ilog2();
        (whole * 8 + (n << 3 >> whole & 7)) as i32
    };
    log((depth / PLY).max(0) as u32 + 1) * log(tried) * PLY * 30 / 6400
}

/// What an answer to a threat costs. There are few, so following them is cheap.
pub fn defence_cost() -> i32 {
    8
}

/// The first guess at how far the score moves from one depth to the next.
pub const ASPIRATION: i32 = 30;

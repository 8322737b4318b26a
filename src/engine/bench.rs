//! A fixed piece of work, for timing and for telling whether behaviour has changed.

use super::grid::scramble;
use super::{Engine, Limits};
use crate::rules::{Position, Rule, Size};

const MEMORY: usize = 16 << 20;
const DEPTH: u32 = 13;

/// (rule, lines, moves)
const POSITIONS: [(Rule, u8, &str); 8] = [
    (Rule::Freestyle, 15, "h8 h9 j10 i9 g9 i7"),
    (Rule::Freestyle, 15, "c3 e5 d7 f6 g7 f7 f8 e9"),
    (Rule::Freestyle, 20, "k11 l12 n14 m11 k13 k12"),
    (Rule::Freestyle, 9, "e5 f6 c3 d4"),
    (Rule::Standard, 15, "m12 k10 l9 j11 i12 k12 k11"),
    (Rule::Standard, 15, "h8 i9 f6 g7 g8 i8"),
    (Rule::Renju, 15, "h8 h9 j10 i9 g9 i7 i8 j8"),
    (Rule::Renju, 15, "h8 i9 j10 i7 i8 g8 h9 h7"),
];

/// What [`bench()`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bench {
    /// Stones tried in all.
    pub nodes: u64,
    /// A hash of every search's node count and score. It is the same on every platform.
    pub signature: u32,
}

/// Searches a few positions under each rule to a fixed depth.
pub fn bench() -> Bench {
    let mut engine = Engine::new(MEMORY);
    let (mut nodes, mut signature) = (0, 0);
    for (rule, lines, moves) in POSITIONS {
        let mut position = Position::new(Size::new(lines).unwrap_or_default(), rule);
        for at in moves.split(' ').flat_map(str::parse) {
            position.board.set(at, Some(position.turn));
            position.turn = position.turn.other();
        }
        let report = engine.search(&position, Limits::default().with_depth(DEPTH), &|| 0);
        nodes += report.nodes;
        signature = scramble(scramble(signature ^ report.nodes) ^ report.lines[0].score.0 as u64);
    }
    Bench { nodes, signature: signature as u32 }
}

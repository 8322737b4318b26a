//! Takes away the stones that play no part, so that an easy puzzle is easy to look at.

use std::cmp::Reverse;

use gomoku::engine::Engine;
use gomoku::rules::{Position, Stone};

use super::describe::{GLANCE_NODES, Sketch};

/// The same puzzle with as near to `wanted` stones as it can do with. They go in pairs, the
/// farthest from the play first.
pub fn tidy(engine: &mut Engine, position: &Position, sketch: &Sketch, wanted: usize) -> Position {
    let mut stones: Vec<_> = position.board.stones().collect();
    let far = |at| sketch.win.line.iter().map(|it| u32::from(it.distance(at))).sum::<u32>();
    stones.sort_by_key(|it| Reverse(far(it.0)));
    let mut tidied = position.clone();
    while tidied.board.stones().count() > wanted {
        let mut thinner = tidied.clone();
        for side in Stone::BOTH {
            let spare = stones.iter().position(|&(at, stone)| {
                let mut without = thinner.clone();
                without.board.set(at, None);
                stone == side
                    && Sketch::of(engine, &without, GLANCE_NODES)
                        .is_some_and(|it| it.is_like(sketch))
            });
            let Some(spare) = spare else { return tidied };
            thinner.board.set(stones.remove(spare).0, None);
        }
        tidied = thinner;
    }
    tidied
}

//! What the network sees of a position besides its points' classes.

use crate::engine::grid::{CELLS, Cell, Grid, STRIDE};
use crate::engine::threat::Threat;
use crate::rules::{Rule, Stone};

/// A side plays without fouls, or is Black in Renju, or is White in Renju.
pub const ROLES: usize = 3;
const THREATS: usize = Threat::Five as usize + 1;
/// Fifteen ways to be within four points of a move, then farther, then unknown.
const OFFSETS: usize = 17;
/// The things about a move, besides its point's channels, that have a weight of their own.
pub const CUES: usize = 2 * THREATS * (THREATS + OFFSETS);

pub fn role(rule: Rule, stone: Stone) -> usize {
    match (rule, stone) {
        (Rule::Freestyle | Rule::Standard | Rule::Caro | Rule::CaroWithSix, _) => 0,
        (Rule::Renju, Stone::Black) => 1,
        (Rule::Renju, Stone::White) => 2,
    }
}

/// What led up to a choice of moves.
#[derive(Clone, Copy)]
pub struct Setting {
    /// Whether a pass would lose to fours.
    pub threatened: bool,
    /// The opponent's last move, and the mover's own.
    pub last: [Option<Cell>; 2],
}

impl Setting {
    /// Three of the [`CUES`]: what both sides would make on the cell, and for each side, what
    /// it would make there and how the cell lies to its last move.
    #[inline]
    pub fn cues(self, grid: &Grid, cell: Cell) -> [usize; 3] {
        let threats = [grid.threat(cell, grid.turn().other()), grid.threat(cell, grid.turn())];
        let near = |ago: usize| {
            let offset = self.last[ago].map_or(OFFSETS - 1, |last| offset(cell, last));
            (2 * THREATS + ago * OFFSETS + offset) * THREATS + threats[ago]
        };
        let both = (usize::from(self.threatened) * THREATS + threats[0]) * THREATS + threats[1];
        [both, near(0), near(1)]
    }
}

/// The offset for each difference of two cells' indexes, wrapped around.
const NEARNESS: [u8; CELLS] = {
    let (mut nearness, mut place) = ([OFFSETS as u8 - 2; CELLS], 0_usize);
    while place < 81 {
        let (column, row) = (place % 9, place / 9);
        let (across, up) = (column.abs_diff(4), row.abs_diff(4));
        let (short, long) = if across < up { (across, up) } else { (up, across) };
        let difference = (CELLS + row * STRIDE + column - 4 * STRIDE - 4) % CELLS;
        nearness[difference] = (long * (long + 1) / 2 + short) as u8;
        place += 1;
    }
    nearness
};

fn offset(a: Cell, b: Cell) -> usize {
    NEARNESS[a.index().wrapping_sub(b.index()) % CELLS].into()
}

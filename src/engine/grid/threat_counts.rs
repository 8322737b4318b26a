//! Counting and finding threats.

use super::cell::STRIDE;
use super::patterns::{Cross, Site, VACANT};
use super::{Cell, Cells, Grid, bit_at};
use crate::engine::shape::Shape;
use crate::engine::threat::Threat;
use crate::rules::Stone;
use wide::i8x16;

/// Enough to count every cell of the largest board.
const COUNTER_BITS: u32 = 9;
const COUNTER: u64 = (1 << COUNTER_BITS) - 1;

/// The lowest counter is for cells that may be fouls. Above it come the threats from a
/// double three up, so that one comparison asks for "this threat or better".
const fn counter_at(threat: u8) -> u32 {
    (threat - Threat::DoubleThree as u8 + 1) as u32 * COUNTER_BITS
}

/// What a site with each tag adds to the counters.
const UNITS: [u64; 32] = {
    let mut units = [0; 32];
    let mut tag = 0;
    while tag < 32 {
        let threat = tag as u8 >> 1;
        if threat >= Threat::DoubleThree as u8 && threat <= Threat::Five as u8 {
            units[tag] = 1 << counter_at(threat);
        }
        units[tag] += tag as u64 & 1;
        tag += 1;
    }
    units
};

pub(super) fn unit(site: Site) -> u64 {
    UNITS[site.tag()]
}

impl Grid {
    /// Whether `stone` could make this threat or a better one. From a double three up only.
    pub fn has(&self, stone: Stone, least: Threat) -> bool {
        self.counts[stone.index()] >> counter_at(least as u8) != 0
    }

    /// On how many cells `stone` could make exactly this threat. From a double three up only.
    pub fn count(&self, stone: Stone, threat: Threat) -> u64 {
        self.counts[stone.index()] >> counter_at(threat as u8) & COUNTER
    }

    /// Whether any cell is, or may be, a foul for `stone`.
    pub fn may_foul(&self, stone: Stone) -> bool {
        self.counts[stone.index()] & COUNTER != 0
    }

    /// What `stone` would make on this cell, as the number of a [`Threat`].
    pub fn threat(&self, cell: Cell, stone: Stone) -> usize {
        usize::from(self.threats[stone.index()][cell.index()])
    }

    pub fn makes(&self, cell: Cell, stone: Stone, least: Threat) -> bool {
        self.threats[stone.index()][cell.index()] >= least as u8
    }

    /// The cells on which `stone` would make this threat or a better one.
    pub fn cells(&self, stone: Stone, least: Threat) -> Cells {
        let below = i8x16::splat(least as i8 - 1);
        let (halves, _) = self.threats[stone.index()].as_chunks::<{ STRIDE / 2 }>();
        let mask = |half: usize| {
            let threats = i8x16::from_array(halves[half].map(u8::cast_signed));
            u64::from(threats.simd_gt(below).to_bitmask()) << (half % 4 * 16)
        };
        let mut cells = Cells::default();
        if self.size.lines() <= 16 {
            (0..8).for_each(|word| cells.0[word] = mask(4 * word) | mask(4 * word + 2));
        } else {
            (0..4 * cells.0.len()).for_each(|half| cells.0[half / 4] |= mask(half));
        }
        cells
    }

    /// A cell on which `stone` would make five.
    pub fn five_point(&self, stone: Stone) -> Option<Cell> {
        self.has(stone, Threat::Five).then(|| self.cells(stone, Threat::Five).into_iter().next())?
    }

    /// The cells on which an enemy stone would stop `stone` making an open four on `cell`.
    pub fn spoilers(&self, cell: Cell, stone: Stone) -> Cells {
        let (side, mut spoilers) = (stone.index(), Cells::default());
        spoilers.insert(cell);
        let reach = if self.rule.shuts_fives() { 5 } else { 4 };
        for direction in
            (0..4).filter(|&direction| self.shape(cell, stone, direction) >= Shape::Four)
        {
            let (window, shift) = (self.window(cell, direction), 4 * direction);
            let others = self.spots[cell.index()].cross(stone) & !(15 << shift);
            for steps in
                (-reach..=reach).filter(|&steps| window >> bit_at(steps) & VACANT == VACANT)
            {
                let blocked = self.patterns.shapes(window & !(1 << side << bit_at(steps)))[side];
                let left = self.patterns.sites[side].get(others | (blocked as Cross) << shift);
                if left.threat() < Threat::OpenFour as u8 {
                    spoilers.insert(cell.along(direction, steps));
                }
            }
        }
        spoilers
    }
}

//! The places where a side could still make five and has begun to.

use super::cell::{STEPS, STRIDE};
use super::{Cell, Grid, LINES, LOW_BITS, locate};
use crate::engine::shape::ARM;
use crate::rules::{Rule, Stone};

/// Ways to put a side's stones on five points.
pub const FILLINGS: usize = 32;
/// Ways for a line to go on for two points: an [arm](crate::engine::shape::arm) that short.
pub const ENDS: usize = 8;
/// Every filling between any two ends.
pub const WINDOWS: usize = FILLINGS * ENDS * ENDS;

/// Five points in a row that hold stones of one side only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// Its vacant points, and then as many of its stones as make four.
    pub cells: [Cell; 4],
    /// The nine points of the line around it: the filling, the end behind and the end ahead.
    pub window: u16,
    /// Twice the side, and one more if it holds several stones.
    pub kind: u8,
    /// The number of its line.
    pub line: u8,
}

/// For five points' stones, two bits apart: the filling, then the places for [`Span::cells`].
const INSIDES: [(u8, [u8; 4]); 512] = {
    let (mut insides, mut filling) = ([(0, [0; 4]); 512], 0);
    while filling < FILLINGS {
        let (mut spread, mut places, mut count, mut step) = (0, [0; 4], 0, 0);
        while step < 10 {
            let is_stone = filling >> (step % 5) & 1;
            if is_stone == step / 5 && count < 4 {
                places[count] = (step % 5) as u8;
                count += 1;
            }
            spread |= is_stone << (2 * (step % 5));
            step += 1;
        }
        insides[spread] = (filling as u8, places);
        filling += 1;
    }
    insides
};

/// The end for two points, each with a bit for being open and above it one for a stone. The
/// nearer point is the lower in the first table, and the higher in the second.
const OUTSIDES: [[u8; 16]; 2] = {
    const fn end(near: usize, far: usize) -> u8 {
        match (near & 1, far & 1) {
            (0, _) => 1,
            (_, 0) => 2 | near as u8 >> 1,
            _ => 4 | far as u8 & 2 | near as u8 >> 1,
        }
    }
    let (mut ends, mut two) = ([[0; 16]; 2], 0);
    while two < 16 {
        (ends[0][two], ends[1][two]) = (end(two & 3, two >> 2), end(two >> 2, two & 3));
        two += 1;
    }
    ends
};

/// The numbers of the four lines through a cell.
pub fn lines_through(cell: Cell) -> [u8; 4] {
    [0, 1, 2, 3].map(|direction| (direction * LINES + locate(cell, direction).0) as u8)
}

impl Grid {
    /// Adds the spans on the line with this number.
    #[inline]
    pub fn find_spans(&self, line: u8, spans: &mut Vec<Span>) {
        let (direction, index) = (usize::from(line) / LINES, usize::from(line) % LINES);
        let word = self.lines[direction][index];
        let one_side_only = |bits: u64| bits & !((bits & bits >> 1 & LOW_BITS) * 3);
        let stones = one_side_only(word);
        let must_be_exact = match self.rule {
            Rule::Freestyle | Rule::CaroWithSix => 0,
            Rule::Standard | Rule::Caro => u64::MAX,
            Rule::Renju => LOW_BITS << Stone::Black.index(),
        };
        let mut starts = one_side_only(word & word >> 2 & word >> 4 & word >> 6 & word >> 8)
            & !((stones << 2 | stones >> 10) & must_be_exact);
        if self.rule.shuts_fives() {
            let enemies = (stones & LOW_BITS) << 1 | stones >> 1 & LOW_BITS;
            starts &= !(enemies << 2 & enemies >> 10);
        }
        let step = STEPS[direction];
        let origin = [index * STRIDE, index, index.wrapping_sub(STRIDE), index][direction] as i32;
        spans.extend((0..starts.count_ones()).map(|_| {
            let bit = starts.trailing_zeros();
            starts &= starts - 1;
            let (filling, places) = INSIDES[(stones >> bit) as usize & 0x155];
            let two_at = |bit: u32| (word >> bit & 5 | (stones >> bit & 5) << 1) as usize;
            let (behind, ahead) = (OUTSIDES[1][two_at(bit - 4)], OUTSIDES[0][two_at(bit + 10)]);
            let first = origin + (bit as i32 / 2 - ARM as i32) * step;
            Span {
                cells: places.map(|place| Cell::new((first + i32::from(place) * step) as usize)),
                window: u16::from(filling) << 6 | u16::from(behind << 3 | ahead),
                kind: (bit as u8 & 1) << 1 | u8::from(filling & filling.wrapping_sub(1) != 0),
                line,
            }
        }));
    }
}

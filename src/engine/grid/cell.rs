//! Points as the engine numbers them, and sets of them.

use crate::rules::{Point, Size};
use std::ops::{BitAndAssign, BitOrAssign};

pub const ROWS: usize = Size::MAX.lines() as usize;
pub const STRIDE: usize = 32;
/// A power of two, so that masking an index replaces its bounds check.
pub const CELLS: usize = STRIDE * STRIDE;
/// The distance to the next cell in each direction, in the order of `Direction::ALL`.
pub const STEPS: [i32; 4] = [1, 32, 33, 31];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    pub fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub fn row(self) -> usize {
        self.index() / STRIDE
    }

    pub fn column(self) -> usize {
        self.index() % STRIDE
    }

    pub fn point(self) -> Point {
        Point::new(self.column() as u8, self.row() as u8)
    }

    pub fn along(self, direction: usize, steps: i32) -> Self {
        Self((i32::from(self.0) + STEPS[direction] * steps) as u16)
    }

    /// Whether the two cells could be part of one five.
    pub fn is_in_line_with(self, other: Self) -> bool {
        let (across, up) =
            (self.column().abs_diff(other.column()), self.row().abs_diff(other.row()));
        across.max(up) < 5 && (across == up || across == 0 || up == 0)
    }
}

impl From<Point> for Cell {
    fn from(at: Point) -> Self {
        Self::new(usize::from(at.row) * STRIDE + usize::from(at.column))
    }
}

/// A set of cells, a bit each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cells(pub(super) [u64; ROWS / 2]);

impl Cells {
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0.get(cell.index() / 64).is_some_and(|word| word >> (cell.index() % 64) & 1 == 1)
    }

    /// Quicker than iterating, when all of many cells are wanted.
    pub fn append_to(&self, list: &mut Vec<Cell>) {
        for (first, mut word) in (0..).step_by(64).zip(self.0) {
            list.extend((0..word.count_ones()).map(|_| {
                let bit = word.trailing_zeros() as usize;
                word &= word - 1;
                Cell::new(first + bit)
            }));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; ROWS / 2]
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }
}

impl BitAndAssign for Cells {
    fn bitand_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word &= other);
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Members;

    fn into_iter(self) -> Members {
        let left = self.0.iter().rev().fold(0, |left, &word| left << 1 | u32::from(word != 0));
        Members { words: self.0, left }
    }
}

pub struct Members {
    words: [u64; ROWS / 2],
    /// A bit for each word that is not yet empty.
    left: u32,
}

impl Iterator for Members {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let index = self.left.trailing_zeros() as usize;
        let word = self.words.get_mut(index)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        self.left &= self.left - u32::from(*word == 0);
        Some(Cell::new(index * 64 + bit))
    }
}

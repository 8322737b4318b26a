//! The stones placed on a grid so far, for those who follow it at their own pace.

use super::{Cell, Grid, Site};

impl Grid {
    /// How many stones have been placed and not taken back.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The key as it was at that height.
    pub fn key_at(&self, height: usize) -> u64 {
        self.frames[..self.height].get(height).map_or(self.key, |frame| frame.key)
    }

    /// The last stone placed, and the one before.
    pub fn last_moves(&self) -> [Option<Cell>; 2] {
        [1, 2].map(|ago| Some(self.stone_at(self.height.checked_sub(ago)?)))
    }

    /// The stone placed at this height.
    pub fn stone_at(&self, height: usize) -> Cell {
        self.frames[height].cells[0]
    }

    /// The cells that the stone placed at this height may have changed, with their classes before.
    pub fn changes_at(&self, height: usize) -> impl Iterator<Item = (Cell, [u16; 2])> {
        self.frames[height].changes().map(|(&cell, spot)| (cell, spot.sites.map(Site::class)))
    }
}

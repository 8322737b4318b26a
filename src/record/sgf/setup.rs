//! The stones that `AB`, `AW` and `AE` put down before the first move.

use super::tokens::point;
use crate::record::draft::from_top;
use crate::rules::{Board, Size, Stone};

/// Bits for each colour and row from the top, as the size may be given later, and as a bit mask
/// fills a rectangle quickly.
#[derive(Default)]
pub(super) struct Setup([[u32; 26]; 2]);

impl Setup {
    /// Fills or clears a point, or a rectangle such as `aa:cc`. None if it is neither.
    pub fn put(&mut self, value: &str, stone: Option<Stone>) -> Option<()> {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let ((left, top), (right, bottom)) = (point(from)?, point(to)?);
        let columns = (2 << left.max(right)) - (1 << left.min(right));
        for (rows, side) in self.0.iter_mut().zip(Stone::BOTH) {
            for row in &mut rows[usize::from(top.min(bottom))..=usize::from(top.max(bottom))] {
                *row = if stone == Some(side) { *row | columns } else { *row & !columns };
            }
        }
        Some(())
    }

    /// The board, or the side, column and row of a stone that does not fit on it.
    pub fn board(&self, size: Size) -> Result<Board, (Stone, u8, u8)> {
        let mut board = Board::new(size);
        for (rows, side) in self.0.iter().zip(Stone::BOTH) {
            for (&bits, row) in rows.iter().zip(0..).filter(|&(&bits, _)| bits != 0) {
                for column in (0..26).filter(|column| bits >> column & 1 == 1) {
                    if !board.set(from_top(size, column, row), Some(side)) {
                        return Err((side, column, row));
                    }
                }
            }
        }
        Ok(board)
    }
}

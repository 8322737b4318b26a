use super::{Board, Point, Size};
use std::ops::Neg;

/// One of the eight ways to turn or mirror a board. The rules treat all eight alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    swaps_axes: bool,
    flips_columns: bool,
    flips_rows: bool,
}

impl Symmetry {
    /// A quarter turn clockwise.
    pub const TURN: Self = Self { swaps_axes: true, flips_columns: false, flips_rows: true };
    /// Left and right change places.
    pub const MIRROR: Self = Self { swaps_axes: false, flips_columns: true, flips_rows: false };

    /// All eight, beginning with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            swaps_axes: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            flips_rows: bits & 4 != 0,
        })
    }

    /// The one that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        let (flips_columns, flips_rows) = (self.flips_rows, self.flips_columns);
        if self.swaps_axes { Self { flips_columns, flips_rows, ..self } } else { self }
    }

    /// Where a point goes, if it is on a board of this size.
    pub fn point(self, at: Point, size: Size) -> Option<Point> {
        // In half lines, as an even board's middle lies between points.
        let last = i16::from(size.lines() - 1);
        let (x, y) = self.offset((2 * i16::from(at.column) - last, 2 * i16::from(at.row) - last));
        let line = |offset: i16| offset.midpoint(last) as u8;
        size.contains(at).then(|| Point::new(line(x), line(y)))
    }

    /// The board with every stone moved.
    pub fn board(self, board: &Board) -> Board {
        let mut image = Board::new(board.size());
        for (at, stone) in board.stones() {
            if let Some(to) = self.point(at, board.size()) {
                image.set(to, Some(stone));
            }
        }
        image
    }

    /// Where an offset from the point that stays still goes.
    pub(crate) fn offset<T: Neg<Output = T>>(self, (x, y): (T, T)) -> (T, T) {
        let (x, y) = if self.swaps_axes { (y, x) } else { (x, y) };
        (if self.flips_columns { -x } else { x }, if self.flips_rows { -y } else { y })
    }
}

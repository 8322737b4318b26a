use super::{Direction, Point, Size, Stone};
use std::fmt;

const STRIDE: usize = Size::MAX.lines() as usize;

/// The stones on a board. It knows no rule and no turn.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: [[Option<Stone>; STRIDE]; STRIDE],
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        let cells = [[None; STRIDE]; STRIDE];
        Self { size, cells }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point. There is none off the board.
    pub fn get(&self, at: Point) -> Option<Stone> {
        *self.cells.get(usize::from(at.row))?.get(usize::from(at.column))?
    }

    /// Puts a stone on a point or clears it. Returns false, changing nothing, off the board.
    pub fn set(&mut self, at: Point, stone: Option<Stone>) -> bool {
        let on_board = self.size.contains(at);
        if on_board {
            self.cells[usize::from(at.row)][usize::from(at.column)] = stone;
        }
        on_board
    }

    /// Whether the point is on the board and has no stone.
    pub fn is_vacant(&self, at: Point) -> bool {
        self.size.contains(at) && self.get(at).is_none()
    }

    /// Every stone, row by row from a1.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        self.size.points().filter_map(|at| Some((at, self.get(at)?)))
    }

    /// Every point without a stone, row by row from a1.
    pub fn vacant_points(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&at| self.get(at).is_none())
    }

    /// How many of `stone` follow `from` without a gap, going the way of `sign` (1 or -1).
    pub(super) fn reach(&self, from: Point, direction: Direction, sign: i8, stone: Stone) -> i8 {
        let holds = |steps: &i8| {
            from.along(direction, steps * sign).is_some_and(|at| self.get(at) == Some(stone))
        };
        (1..STRIDE as i8).take_while(holds).count() as i8
    }
}

/// A diagram with its coordinates: `X` for Black and `O` for White.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..self.size.lines()).rev() {
            write!(f, "{:2}", row + 1)?;
            for column in 0..self.size.lines() {
                let stone = self.get(Point::new(column, row));
                f.write_str(stone.map_or(" .", |stone| [" X", " O"][stone.index()]))?;
            }
            writeln!(f)?;
        }
        f.write_str("  ")?;
        ('a'..).take(self.size.lines().into()).try_for_each(|letter| write!(f, " {letter}"))
    }
}

/// The diagram, on lines of its own.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

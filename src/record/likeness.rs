//! Recognising a position in a line of moves, whatever their order and however the board is turned.

use crate::game::Action;
use crate::rules::{Board, Point, Position, Stone, Symmetry};

/// A position in its eight orientations.
///
/// ```
/// use gomoku::record::{Sought, link};
///
/// let sought = Sought::new(link::read("h8h9i9")?.position());
/// let other = link::read("g7h7h8f6")?;
/// let moves = other.moves().map(|(_, action)| action);
/// assert_eq!(sought.in_line(other.start(), moves), Some(Some("j10".parse()?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sought {
    images: Vec<(Symmetry, Board)>,
    stones: usize,
    turn: Stone,
}

/// How far a line has come towards a [`Sought`] position.
#[derive(Clone, Copy, Debug)]
pub struct Likeness {
    /// A bit for each orientation that has every stone so far.
    orientations: u8,
    stones: usize,
    turn: Stone,
}

impl Sought {
    /// Its stones and its side to move count, and its rule does not.
    pub fn new(position: &Position) -> Self {
        Self {
            images: Symmetry::all().map(|it| (it, it.board(&position.board))).collect(),
            stones: position.board.stones().count(),
            turn: position.turn,
        }
    }

    /// None if no line from this start can reach it.
    pub fn start(&self, start: &Position) -> Option<Likeness> {
        let empty = Likeness { orientations: u8::MAX, stones: 0, turn: start.turn };
        let fits = start.board.size() == self.images[0].1.size();
        let with = |so_far, (at, stone)| self.with(so_far, at, stone);
        start.board.stones().try_fold(fits.then_some(empty)?, with)
    }

    /// Follows a line until it reaches the position, if it does, and gives the next move as it
    /// would be played there.
    pub fn follow(
        &self,
        mut so_far: Likeness,
        mut moves: impl Iterator<Item = Action>,
    ) -> Option<Option<Action>> {
        while !self.is_reached(so_far) {
            so_far = self.after(so_far, moves.next()?)?;
        }
        Some(moves.next().map(|next| {
            next.point().and_then(|at| self.bring(so_far, at)).map_or(next, Action::Place)
        }))
    }

    /// [`start`](Self::start), and then [`follow`](Self::follow).
    pub fn in_line(
        &self,
        start: &Position,
        moves: impl Iterator<Item = Action>,
    ) -> Option<Option<Action>> {
        self.follow(self.start(start)?, moves)
    }

    /// Where a point of a line that has reached the position lies in it. Of points that are alike
    /// because the position is symmetric, it is always the same one.
    pub fn bring(&self, likeness: Likeness, at: Point) -> Option<Point> {
        let back =
            |(symmetry, board): &(Symmetry, Board)| symmetry.inverse().point(at, board.size());
        self.orientations(likeness).filter_map(back).max()
    }

    /// As [`bring`](Self::bring), but all points of the line are turned the same way.
    pub fn turn(&self, likeness: Likeness, at: Point) -> Option<Point> {
        let (symmetry, board) = self.orientations(likeness).next()?;
        symmetry.inverse().point(at, board.size())
    }

    pub(super) fn is_reached(&self, likeness: Likeness) -> bool {
        (likeness.stones, likeness.turn) == (self.stones, self.turn)
    }

    pub(super) fn after(&self, so_far: Likeness, action: Action) -> Option<Likeness> {
        let next = action.point().map_or(Some(so_far), |at| self.with(so_far, at, so_far.turn))?;
        Some(Likeness { turn: so_far.turn.other(), ..next })
    }

    fn orientations(&self, likeness: Likeness) -> impl Iterator<Item = &(Symmetry, Board)> {
        let images = self.images.iter().zip(0..);
        images.filter(move |(_, bit)| likeness.orientations >> bit & 1 == 1).map(|it| it.0)
    }

    fn with(&self, so_far: Likeness, at: Point, stone: Stone) -> Option<Likeness> {
        let has_it = |(_, board): &(_, Board)| u8::from(board.get(at) == Some(stone));
        let having = self.images.iter().rev().fold(0, |bits, image| bits << 1 | has_it(image));
        let orientations = so_far.orientations & having;
        (orientations != 0).then_some(Likeness {
            orientations,
            stones: so_far.stones + 1,
            ..so_far
        })
    }
}

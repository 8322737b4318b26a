//! What the board shows: stones and marks, with no rules behind them.

use super::close_up::CloseUp;
use gomoku::game::{Game, Outcome};
use gomoku::record::Shape;
use gomoku::rules::{Point, Size, Stone};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: Size,
    pub stones: Vec<Piece>,
    pub marks: Vec<Mark>,
    /// The part of the board that fills the canvas. No point can be chosen in it.
    pub close_up: Option<CloseUp>,
}

impl Scene {
    /// A game's stones at rest, the last one marked.
    pub fn of(game: &Game, numbered: bool) -> Self {
        let piece = |at, stone| Piece { at, stone, number: None, last: false, height: 0.0 };
        let mut stones: Vec<_> =
            game.start().board.stones().map(|(at, stone)| piece(at, stone)).collect();
        let count = game.moves().count();
        stones.extend(game.moves().zip(1..).filter_map(|((stone, action), number)| {
            let piece = piece(action.point()?, stone);
            Some(Piece { number: numbered.then_some(number), last: number == count, ..piece })
        }));
        Self { size: game.size(), stones, marks: Vec::new(), close_up: None }
    }

    /// With the fifth moves that Black offers.
    pub fn with_offers(mut self, offers: &[Point]) -> Self {
        let numbered = offers.iter().zip(1..);
        self.marks.extend(numbered.map(|(&at, number)| Mark::Offer(at, number)));
        self
    }

    /// Without move numbers while a sequence is numbered, since the two would read as one.
    pub fn with_one_numbering(mut self) -> Self {
        if self.marks.iter().any(|mark| matches!(mark, Mark::Step(..) | Mark::Offer(..))) {
            self.stones.iter_mut().for_each(|piece| piece.number = None);
        }
        self
    }

    /// With the five lit up, if there is one.
    pub fn with_result(mut self, game: &Game) -> Self {
        if let Some(Outcome::Five { line, .. }) = game.outcome() {
            self.marks.push(Mark::WinningRow { stones: line.clone(), danger: false });
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub at: Point,
    pub stone: Stone,
    pub number: Option<usize>,
    pub last: bool,
    /// From 1 as it is let go to 0 at rest.
    pub height: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Ghost(Point, Stone),
    /// Lines through the point and its name, which a finger would hide.
    Crosshair(Point),
    Cursor(Point),
    Forbidden(Point),
    /// A move that loses by proof.
    Losing(Point),
    /// A letter or a short number on a vacant point.
    Label(Point, String),
    /// A record's own label or sign, on a stone or beside one.
    Note(Point, String),
    Sign(Point, Shape),
    /// What the engine or the explorer says of a move. The first has more weight.
    Tag(Point, String, bool),
    /// A line that a teacher has drawn, or a ring if it ends where it began.
    Stroke(Point, Point),
    /// A numbered ghost stone in a sequence.
    Step(Point, Stone, usize),
    /// A fifth move that Black offers, with its number.
    Offer(Point, usize),
    /// The move that the coach means.
    Target(Point),
    /// A four (solid) or an open three, the viewer's own or a danger to them.
    Row {
        stones: Vec<Point>,
        solid: bool,
        danger: bool,
    },
    /// A row that is talked about, with the points that would complete it. All else is dimmed.
    Lit(Lit),
    WinningPoint {
        at: Point,
        danger: bool,
    },
    /// Where an opening stone must go: so many lines each way from a point.
    Square(Point, u8),
    /// A row that makes a foul.
    FoulRow(Vec<Point>),
    /// The five, or as much of it as is lit so far.
    WinningRow {
        stones: Vec<Point>,
        danger: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lit {
    pub name: String,
    pub stones: Vec<Point>,
    pub points: Vec<Point>,
    /// A four or a five, and not a three.
    pub solid: bool,
    pub danger: bool,
}

impl Lit {
    /// Its stones and points, from one end to the other.
    pub fn span(&self) -> Vec<Point> {
        let mut all = [&self.stones[..], &self.points].concat();
        all.sort_unstable();
        all
    }
}

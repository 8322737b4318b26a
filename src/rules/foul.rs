//! Renju's fouls, by sections 9.1 to 9.3 of the Renju International Federation's rules.

use super::five::{points, run};
use super::{Board, Direction, Point, Rule, Stone, Stone::Black};
use std::fmt;

/// Why Black may not play on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FoulKind {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, which may share a line.
    DoubleFour,
    /// Two threes at once, each of which could legally become a straight four.
    DoubleThree,
}

impl fmt::Display for FoulKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

/// A forbidden move and the rows that make it so.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Foul {
    /// The forbidden point.
    pub at: Point,
    /// An overline outranks a double four, which outranks a double three.
    pub kind: FoulKind,
    /// The stones of each offending row in order, the forbidden point among them.
    pub lines: Vec<Vec<Point>>,
}

impl Rule {
    /// The foul that `stone` would commit by playing on the vacant point `at`.
    pub fn foul(self, board: &Board, at: Point, stone: Stone) -> Option<Foul> {
        if !self.restricts(stone) || !board.is_vacant(at) {
            return None;
        }
        judge(board, at)
    }
}

fn makes_five(board: &Board, at: Point) -> bool {
    Rule::Renju.winning_line(board, at, Black).is_some()
}

fn with_black(board: &Board, at: Point) -> Board {
    let mut board = board.clone();
    board.set(at, Some(Black));
    board
}

fn judge(board: &Board, at: Point) -> Option<Foul> {
    if makes_five(board, at) {
        return None;
    }
    let board = &with_black(board, at);
    let foul = |kind, least: usize, find: &dyn Fn(Direction) -> Vec<Vec<Point>>| {
        let lines: Vec<_> = Direction::ALL.into_iter().flat_map(find).collect();
        (lines.len() >= least).then_some(Foul { at, kind, lines })
    };
    let threes = |real| move |way| Vec::from_iter(three(board, at, way, real));
    foul(FoulKind::Overline, 1, &|way| Vec::from_iter(overline(board, at, way)))
        .or_else(|| foul(FoulKind::DoubleFour, 2, &|way| fours(board, at, way)))
        .or_else(|| {
            // Counting apparent threes first keeps the recursion to the rare real suspects.
            foul(FoulKind::DoubleThree, 2, &threes(false))?;
            foul(FoulKind::DoubleThree, 2, &threes(true))
        })
}

fn overline(board: &Board, at: Point, direction: Direction) -> Option<Vec<Point>> {
    let run = run(board, at, direction, Black);
    (run.len() > 5).then(|| points(at, direction, run))
}

/// The vacant points at either end of the row through `at` that lengthen it to exactly
/// `length`, each with the other stones of the longer row.
fn extensions(
    board: &Board,
    at: Point,
    direction: Direction,
    length: usize,
) -> impl Iterator<Item = (Point, Vec<Point>)> {
    let row = run(board, at, direction, Black);
    [row.start() - 1, row.end() + 1].into_iter().filter_map(move |step| {
        let end = at.along(direction, step).filter(|&end| board.is_vacant(end))?;
        let longer = run(board, end, direction, Black);
        (longer.len() == length).then(|| {
            let mut stones = points(end, direction, longer);
            stones.retain(|&stone| stone != end);
            (end, stones)
        })
    })
}

/// The fours through `at` on one line. A straight four's two ends belong to one four.
fn fours(board: &Board, at: Point, direction: Direction) -> Vec<Vec<Point>> {
    let mut fours: Vec<_> = extensions(board, at, direction, 5).map(|(_, four)| four).collect();
    fours.dedup();
    fours
}

/// The three through `at` on one line. A `real` one becomes a straight four by a legal move.
fn three(board: &Board, at: Point, direction: Direction, real: bool) -> Option<Vec<Point>> {
    extensions(board, at, direction, 4).find_map(|(end, three)| {
        let straight = extensions(&with_black(board, end), at, direction, 5).count() == 2;
        let counts = straight && !makes_five(board, end) && (!real || judge(board, end).is_none());
        counts.then_some(three)
    })
}

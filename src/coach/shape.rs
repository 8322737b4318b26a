//! The shapes that players have names for, and the stones that make them.

use super::assess::after;
use super::rows::{Row, RowKind, can_be_stopped, rows};
use crate::game::Game;
use crate::rules::{Point, Position, Stone};

/// What one stone makes. Where several names fit, it has the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Shape {
    /// Three side by side, which one more stone makes an open four.
    OpenThree,
    /// The same with a gap.
    BrokenThree,
    /// Two such threes, on different lines.
    DoubleThree,
    /// One stone short of five.
    Four,
    /// A four, and such a three on another line.
    FourThree,
    /// A four that can be blocked only on a forbidden point.
    FoulTrap,
    /// Two fours, with a point each.
    DoubleFour,
    /// A four with a five at either end, whichever is blocked.
    OpenFour,
    /// A winning row.
    Five,
}

impl Shape {
    /// Every shape, in order.
    pub const ALL: [Self; 9] = [
        Self::OpenThree,
        Self::BrokenThree,
        Self::DoubleThree,
        Self::Four,
        Self::FourThree,
        Self::FoulTrap,
        Self::DoubleFour,
        Self::OpenFour,
        Self::Five,
    ];

    /// Whether it needs more than one line, and cannot be met by one block.
    pub fn is_fork(self) -> bool {
        matches!(self, Self::DoubleThree | Self::FourThree | Self::DoubleFour | Self::FoulTrap)
    }

    /// From its own stone up to the five, if it wins and the defender has no four to put in.
    pub fn plies_to_win(self) -> Option<u32> {
        match self {
            Self::OpenThree | Self::BrokenThree | Self::Four => None,
            Self::DoubleThree | Self::FourThree => Some(5),
            Self::FoulTrap | Self::DoubleFour | Self::OpenFour => Some(3),
            Self::Five => Some(1),
        }
    }

    /// Whether it threatens five, or is one.
    pub fn has_four(self) -> bool {
        self >= Self::Four
    }
}

/// A shape where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Figure {
    /// Its name.
    pub shape: Shape,
    /// The rows that give it that name, fours first. Never none.
    pub rows: Vec<Row>,
}

impl Row {
    /// Its name, were it alone.
    pub fn shape(&self) -> Shape {
        let span = self.stones[0].distance(self.stones[self.stones.len() - 1]);
        match (self.kind, self.points.len()) {
            (RowKind::Four, 0) => Shape::Five,
            (RowKind::Four, _) if self.is_open_four => Shape::OpenFour,
            (RowKind::Four, _) => Shape::Four,
            (RowKind::OpenThree, _) if span == 2 => Shape::OpenThree,
            (RowKind::OpenThree, _) => Shape::BrokenThree,
        }
    }

    fn heading(&self) -> [std::cmp::Ordering; 2] {
        let (from, to) = (self.stones[0], self.stones[1]);
        [from.column.cmp(&to.column), from.row.cmp(&to.row)]
    }
}

/// What the side to move makes with a legal move, if it has a name.
pub fn figure(position: &Position, at: Point) -> Option<Figure> {
    let (stone, rule, next) = (position.turn, position.rule, after(position, Some(at)));
    if let Some(mut stones) = rule.winning_line(&next.board, at, stone) {
        stones.sort_unstable();
        let row =
            Row { stone, kind: RowKind::Four, stones, points: Vec::new(), is_open_four: false };
        return Some(Figure { shape: Shape::Five, rows: vec![row] });
    }
    let mut own = rows(&next, stone);
    own.retain(|row| row.stones.contains(&at));
    own.sort_by_key(|row| (row.kind, row.shape() == Shape::BrokenThree));
    let mut made: Vec<Row> = Vec::new();
    for row in own {
        // One block meets all the threes of a line, and in Caro it may meet two fours.
        let is_met_with = |other: &Row| {
            row.kind == RowKind::OpenThree
                || can_be_stopped(&next, stone, &[&other.points[..], &row.points].concat())
        };
        if !made.iter().any(|other| other.heading() == row.heading() && is_met_with(other)) {
            made.push(row);
        }
    }
    if let Some(open) = made.iter().find(|row| row.shape() == Shape::OpenFour) {
        return Some(Figure { shape: Shape::OpenFour, rows: vec![open.clone()] });
    }
    let fours = made.iter().filter(|row| row.kind == RowKind::Four).count();
    let is_unblockable = |row: &Row| rule.foul(&next.board, row.points[0], next.turn).is_some();
    let (shape, count) = match (fours, &made[..]) {
        (_, []) => return None,
        (2.., _) => (Shape::DoubleFour, fours),
        (1, [four, ..]) if is_unblockable(four) => (Shape::FoulTrap, 1),
        (_, [row]) => (row.shape(), 1),
        (1, _) => (Shape::FourThree, made.len()),
        _ => (Shape::DoubleThree, made.len()),
    };
    made.truncate(count);
    Some(Figure { shape, rows: made })
}

/// What each of a line's moves makes, both sides in turn.
pub fn figures(position: &Position, line: &[Point]) -> Vec<Option<Figure>> {
    let play = |position: &mut Position, &at| {
        let made = figure(position, at);
        *position = after(position, Some(at));
        Some(made)
    };
    line.iter().scan(position.clone(), play).collect()
}

/// The stone that a winning line is about, by its place in the line: the fork that settles it,
/// or else the open four or the five.
pub fn climax(position: &Position, line: &[Point]) -> Option<(usize, Figure)> {
    let own = figures(position, line).into_iter().enumerate().step_by(2);
    let own: Vec<_> = own.filter_map(|(index, made)| Some((index, made?))).collect();
    let forks = || own.iter().filter(|it| it.1.shape.is_fork());
    // After the fork, only the open four and the five are left to make.
    let settles = forks().find(|it| it.0 + 5 >= line.len()).or_else(|| forks().next_back());
    settles.or_else(|| own.iter().find(|it| it.1.shape >= Shape::OpenFour)).cloned()
}

/// The shape that won a game, with the number of its move. None unless it ended in a five.
pub fn winning_blow(game: &Game) -> Option<(usize, Figure)> {
    let winner = game.outcome()?.winner()?;
    let (mut position, mut own) = (game.start().clone(), Vec::new());
    for ((stone, action), number) in game.moves().zip(1..) {
        if stone == winner {
            own.push((number, position.clone(), action.point()));
        }
        position = after(&position, action.point());
    }
    let made =
        |(number, position, at): &(_, _, Option<Point>)| Some((*number, figure(position, (*at)?)?));
    let last: Vec<_> = own.iter().rev().take(3).map_while(made).collect();
    last.first().filter(|it| it.1.shape == Shape::Five)?;
    // A fork that the five did not come from was blocked.
    let five = &last[0].1.rows[0].stones;
    let leads_to_five = |row: &Row| row.stones.iter().all(|it| five.contains(it));
    let is_fork = |it: &&(_, Figure)| it.1.shape.is_fork() && it.1.rows.iter().any(leads_to_five);
    last.iter().rfind(is_fork).or(last.get(1)).or(last.first()).cloned()
}

impl Figure {
    /// Whose it is.
    pub fn stone(&self) -> Stone {
        self.rows[0].stone
    }
}

impl From<Row> for Figure {
    fn from(row: Row) -> Self {
        Self { shape: row.shape(), rows: vec![row] }
    }
}

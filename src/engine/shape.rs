//! What one more stone makes along one line, from a table computed on first use.
//!
//! Only the points up to the first enemy stone or edge matter, and five of them each way
//! are enough to tell a five from an overline. Each half of the line is therefore an *arm*:
//! a bit a point, nearest first and set for a stone, below a leading 1 that ends it.

use crate::rules::{Board, Direction, Point, Rule, Stone};
use std::sync::OnceLock;

/// The points that an arm can hold.
pub const ARM: usize = 5;
const ARMS: usize = 2 << ARM;

/// A row, weakest first. Each is defined by what one more stone can turn it into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Shape {
    /// Can never become five.
    Dead,
    /// Six or more for Black in Renju.
    Overline,
    One,
    OpenOne,
    Two,
    /// Becomes an open three in one or two ways.
    NarrowTwo,
    /// In three ways.
    OpenTwo,
    /// In four or more.
    WideTwo,
    /// Becomes a four at best.
    Three,
    /// Becomes an open four in one way.
    NarrowThree,
    /// In more than one.
    OpenThree,
    /// Has one winning point.
    Four,
    /// Two fours on one line for Black in Renju. For anyone else they are an open four.
    TwoFours,
    /// Has two winning points.
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: [Self; 15] = [
        Self::Dead,
        Self::Overline,
        Self::One,
        Self::OpenOne,
        Self::Two,
        Self::NarrowTwo,
        Self::OpenTwo,
        Self::WideTwo,
        Self::Three,
        Self::NarrowThree,
        Self::OpenThree,
        Self::Four,
        Self::TwoFours,
        Self::OpenFour,
        Self::Five,
    ];

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::NarrowThree | Self::OpenThree)
    }
}

/// How a side's overlines count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Overline {
    Wins,
    Idle,
    Fouls,
}

/// The shape for every pair of arms, for one side under one rule.
pub struct Shapes([[Shape; ARMS]; ARMS]);

impl Shapes {
    pub fn of(rule: Rule, stone: Stone) -> &'static Self {
        static TABLES: [OnceLock<Shapes>; 3] = [const { OnceLock::new() }; 3];
        let overline = match (rule, stone) {
            (Rule::Freestyle, _) | (Rule::Renju, Stone::White) => Overline::Wins,
            (Rule::Standard, _) => Overline::Idle,
            (Rule::Renju, Stone::Black) => Overline::Fouls,
        };
        TABLES[overline as usize].get_or_init(|| Self::compute(overline))
    }

    pub fn get(&self, behind: u8, ahead: u8) -> Shape {
        self.0[usize::from(behind) % ARMS][usize::from(ahead) % ARMS]
    }

    /// What `stone` on `at` makes in each direction, read straight off a board.
    pub fn at(&self, board: &Board, at: Point, stone: Stone) -> [Shape; 4] {
        Direction::ALL.map(|direction| {
            let [behind, ahead] = [-1, 1].map(|sign| {
                let points = (1..=ARM as i8).map_while(|step| at.along(direction, step * sign));
                let open = points.take_while(|&at| {
                    board.size().contains(at) && board.get(at) != Some(stone.other())
                });
                arm(open.map(|at| board.get(at).is_some()))
            });
            self.get(behind, ahead)
        })
    }

    fn compute(overline: Overline) -> Self {
        let mut table = Self([[Shape::Dead; ARMS]; ARMS]);
        // One more stone sets one more bit, so going down finds every successor ready.
        for behind in (1..ARMS as u8).rev() {
            for ahead in (1..ARMS as u8).rev() {
                table.0[usize::from(behind)][usize::from(ahead)] =
                    table.classify(overline, behind, ahead);
            }
        }
        table
    }

    fn classify(&self, overline: Overline, behind: u8, ahead: u8) -> Shape {
        let length = 1 + stones_in_a_row(behind) + stones_in_a_row(ahead);
        match (length, overline) {
            (5, _) | (6.., Overline::Wins) => return Shape::Five,
            (6.., Overline::Idle) => return Shape::Dead,
            (6.., Overline::Fouls) => return Shape::Overline,
            _ => {}
        }
        let successors: Vec<_> = (with_one_more(behind).map(|behind| self.get(behind, ahead)))
            .chain(with_one_more(ahead).map(|ahead| self.get(behind, ahead)))
            .collect();
        let ways =
            |wanted: &[Shape]| successors.iter().filter(|next| wanted.contains(next)).count();
        let open_threes = ways(&[Shape::NarrowThree, Shape::OpenThree]);
        match (ways(&[Shape::Five]), ways(&[Shape::OpenFour])) {
            (2.., _) if overline == Overline::Fouls && length < 4 => Shape::TwoFours,
            (2.., _) => Shape::OpenFour,
            (1, _) => Shape::Four,
            (_, 2..) => Shape::OpenThree,
            (_, 1) => Shape::NarrowThree,
            _ if ways(&[Shape::Four]) > 0 => Shape::Three,
            _ if open_threes > 3 => Shape::WideTwo,
            _ if open_threes > 2 => Shape::OpenTwo,
            _ if open_threes > 0 => Shape::NarrowTwo,
            _ if ways(&[Shape::Three]) > 0 => Shape::Two,
            _ if ways(&[Shape::NarrowTwo, Shape::OpenTwo, Shape::WideTwo]) > 0 => Shape::OpenOne,
            _ if ways(&[Shape::Two]) > 0 => Shape::One,
            _ => Shape::Dead,
        }
    }
}

/// The arm for these open points, nearest first: true for a stone and false for a gap.
pub fn arm(points: impl Iterator<Item = bool>) -> u8 {
    let (stones, end) = points
        .fold((0, 1), |(stones, bit), stone| (if stone { stones | bit } else { stones }, bit << 1));
    stones | end
}

fn stones_in_a_row(arm: u8) -> u32 {
    arm.trailing_ones().min(arm.ilog2())
}

/// The arm with one more stone, on each gap near enough to share a five with the centre.
fn with_one_more(arm: u8) -> impl Iterator<Item = u8> {
    (0..arm.ilog2().min(4)).map(move |gap| arm | 1 << gap).filter(move |&next| next != arm)
}

#[cfg(test)]
mod tests {
    use super::{Shape::*, *};

    /// `*` is the new stone; the ends of the text are blocked.
    fn shape(rule: Rule, line: &str) -> Shape {
        let (behind, ahead) = line.split_once('*').unwrap();
        Shapes::of(rule, Stone::Black).get(
            arm(behind.chars().rev().take(ARM).map(|c| c == 'X')),
            arm(ahead.chars().take(ARM).map(|c| c == 'X')),
        )
    }

    #[test]
    fn lines_have_the_shapes_players_call_them() {
        for (line, expected) in [
            (".*X.", [Dead; 3]),
            ("*....", [One; 3]),
            ("....*....", [OpenOne; 3]),
            ("X*...", [Two; 3]),
            (".X..*.", [NarrowTwo; 3]),
            ("...X.*...", [OpenTwo; 3]),
            ("...X*...", [WideTwo; 3]),
            (".XX*.", [Three; 3]),
            ("..X.X.*..", [Three; 3]),
            (".X.X*.", [NarrowThree; 3]),
            ("..XX*..", [OpenThree; 3]),
            ("X..XX*..X", [OpenThree, Three, Three]),
            ("XX.X*", [Four; 3]),
            (".XXX*.", [OpenFour; 3]),
            ("X.XXX*.", [OpenFour, Four, Four]),
            ("X.X*X.X", [OpenFour, OpenFour, TwoFours]),
            ("XXX.*.XXX", [OpenFour, OpenFour, TwoFours]),
            ("XX*XX", [Five; 3]),
            ("XXX*XX", [Five, Dead, Overline]),
        ] {
            let found: Vec<_> = Rule::ALL.iter().map(|&rule| shape(rule, line)).collect();
            assert_eq!(found, expected, "{line}");
        }
    }
}

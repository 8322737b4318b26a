//! What one more stone makes along one line, from a table computed on first use.
//!
//! Only the points up to the first enemy stone or edge matter, and five of them each way
//! are enough to tell a five from an overline. Each half of the line is therefore an *arm*:
//! a bit a point, nearest first and set for a stone, below a leading 1 that ends it.
//! In Caro one more bit tells an enemy stone from the edge.

use crate::rules::{Board, Direction, Point, Rule, Stone};
use std::sync::OnceLock;

/// The points that an arm can hold.
pub const ARM: usize = 5;
/// Marks an arm that ends at an enemy stone, where that can shut a five.
pub const SHUT: u8 = 2 << ARM;
const ARMS: usize = 2 * SHUT as usize;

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
    /// Has one winning point, or in Caro two that one stone stops.
    Four,
    /// Two fours on one line for Black in Renju. For anyone else they are an open four.
    TwoFours,
    /// Has two winning points, and cannot be stopped.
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
pub struct Shapes {
    table: [[Shape; ARMS]; ARMS],
    overline: Overline,
    shuts_fives: bool,
}

impl Shapes {
    pub fn of(rule: Rule, stone: Stone) -> &'static Self {
        static TABLES: [[OnceLock<Box<Shapes>>; 3]; 2] =
            [const { [const { OnceLock::new() }; 3] }; 2];
        let overline = match (rule, stone) {
            (Rule::Freestyle | Rule::CaroWithSix, _) | (Rule::Renju, Stone::White) => {
                Overline::Wins
            }
            (Rule::Standard | Rule::Caro, _) => Overline::Idle,
            (Rule::Renju, Stone::Black) => Overline::Fouls,
        };
        TABLES[usize::from(rule.shuts_fives())][overline as usize]
            .get_or_init(|| Box::new(Self::compute(overline, rule.shuts_fives())))
    }

    pub fn get(&self, behind: u8, ahead: u8) -> Shape {
        self.table[usize::from(behind) % ARMS][usize::from(ahead) % ARMS]
    }

    /// What `stone` on `at` makes in each direction, read straight off a board.
    pub fn at(&self, board: &Board, at: Point, stone: Stone) -> [Shape; 4] {
        Direction::ALL.map(|direction| {
            let [behind, ahead] = [-1, 1].map(|sign| {
                let points = (1..=ARM as i8).map_while(|step| at.along(direction, step * sign));
                let is_enemy = |at| board.get(at) == Some(stone.other());
                let open =
                    points.clone().take_while(|&at| board.size().contains(at) && !is_enemy(at));
                let is_shut = self.shuts_fives && points.clone().any(is_enemy);
                arm(open.map(|at| board.get(at).is_some())) | if is_shut { SHUT } else { 0 }
            });
            self.get(behind, ahead)
        })
    }

    fn compute(overline: Overline, shuts_fives: bool) -> Self {
        let mut shapes = Self { table: [[Shape::Dead; ARMS]; ARMS], overline, shuts_fives };
        // An arm that is shut has at most four points.
        let shut = (1..SHUT / 2).filter(|_| shuts_fives).map(|arm| arm | SHUT);
        // One more stone sets one more bit, so going down finds every successor ready.
        let arms = (1..SHUT).chain(shut).rev();
        for behind in arms.clone() {
            for ahead in arms.clone() {
                shapes.table[usize::from(behind)][usize::from(ahead)] =
                    shapes.classify(behind, ahead);
            }
        }
        shapes
    }

    /// The shape of a row that is five or longer already.
    fn finished(&self, behind: u8, ahead: u8) -> Option<Shape> {
        let is_shut = |arm| arm & SHUT != 0 && stones_in_a_row(arm) == points(arm);
        Some(match (length(behind, ahead), self.overline) {
            (..5, _) => return None,
            (5, _) if is_shut(behind) && is_shut(ahead) => Shape::Dead,
            (5, _) | (_, Overline::Wins) => Shape::Five,
            (_, Overline::Idle) => Shape::Dead,
            (_, Overline::Fouls) => Shape::Overline,
        })
    }

    /// Whether an enemy stone on one of two winning points can shut the other's five.
    fn can_be_stopped(&self, behind: u8, ahead: u8) -> bool {
        let wins = |(behind, ahead)| self.finished(behind, ahead) == Some(Shape::Five);
        self.shuts_fives
            && either(behind, ahead, with_a_block)
                .any(|(behind, ahead)| !either(behind, ahead, with_one_more).any(wins))
    }

    fn classify(&self, behind: u8, ahead: u8) -> Shape {
        if let Some(shape) = self.finished(behind, ahead) {
            return shape;
        }
        let successors: Vec<_> =
            either(behind, ahead, with_one_more).map(|it| self.get(it.0, it.1)).collect();
        let ways =
            |wanted: &[Shape]| successors.iter().filter(|next| wanted.contains(next)).count();
        let open_threes = ways(&[Shape::NarrowThree, Shape::OpenThree]);
        match (ways(&[Shape::Five]), ways(&[Shape::OpenFour])) {
            (2.., _) if self.overline == Overline::Fouls && length(behind, ahead) < 4 => {
                Shape::TwoFours
            }
            (2.., _) if !self.can_be_stopped(behind, ahead) => Shape::OpenFour,
            (1.., _) => Shape::Four,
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

fn points(arm: u8) -> u32 {
    (arm % SHUT).ilog2()
}

fn stones_in_a_row(arm: u8) -> u32 {
    arm.trailing_ones().min(points(arm))
}

/// Of the unbroken row through the centre.
fn length(behind: u8, ahead: u8) -> u32 {
    1 + stones_in_a_row(behind) + stones_in_a_row(ahead)
}

/// The gaps that are near enough to share a five with the centre.
fn gaps(arm: u8) -> impl Iterator<Item = u32> {
    (0..points(arm).min(4)).filter(move |gap| arm >> gap & 1 == 0)
}

fn with_one_more(arm: u8, gap: u32) -> u8 {
    arm | 1 << gap
}

fn with_a_block(arm: u8, gap: u32) -> u8 {
    (arm % (1 << gap)) | 1 << gap | SHUT
}

/// The two arms after a stone on each gap of either.
fn either(behind: u8, ahead: u8, with: fn(u8, u32) -> u8) -> impl Iterator<Item = (u8, u8)> {
    (gaps(behind).map(move |gap| (with(behind, gap), ahead)))
        .chain(gaps(ahead).map(move |gap| (behind, with(ahead, gap))))
}

#[cfg(test)]
mod tests {
    use super::{Shape::*, *};
    use crate::rules::Size;

    /// `*` is the new stone and `O` an enemy's; the text ends at the edge.
    fn shape(rule: Rule, line: &str) -> Shape {
        let mut board = Board::new(Size::MAX);
        let (behind, ahead) = line.split_once('*').unwrap();
        // A diagonal of the text's length, from the left edge to the bottom one.
        let last = (behind.len() + ahead.len()) as u8;
        let point = |step: usize| Point::new(step as u8, last - step as u8);
        for (step, cell) in line.chars().enumerate() {
            board.set(point(step), "XO".find(cell).map(|side| Stone::BOTH[side]));
        }
        Shapes::of(rule, Stone::Black).at(&board, point(behind.len()), Stone::Black)[3]
    }

    #[test]
    fn in_caro_an_enemy_stone_shuts_a_row_and_the_edge_does_not() {
        for (line, expected) in [
            ("OXX*XXO", [Dead; 2]),
            ("OXX*XX", [Five; 2]),
            ("OXX*XX.O", [Five; 2]),
            ("OXXX*XXO", [Dead, Five]),
            ("OXXX*.O", [Dead; 2]),
            ("OXXX*..", [Four; 2]),
            ("OXXX*.XO", [Dead, Four]),
            ("O.XXX*..", [Four; 2]),
            (".XXX*.", [OpenFour; 2]),
            ("O..XXX*..O", [OpenFour; 2]),
            ("OX.X*X.X.", [Four; 2]),
            (".X.X*X.X.", [OpenFour; 2]),
            ("O.XX*...", [Three; 2]),
            ("O..XX*...", [NarrowThree; 2]),
        ] {
            assert_eq!(
                [Rule::Caro, Rule::CaroWithSix].map(|it| shape(it, line)),
                expected,
                "{line}"
            );
        }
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
            let found = [Rule::Freestyle, Rule::Standard, Rule::Renju].map(|it| shape(it, line));
            assert_eq!(found, expected, "{line}");
            assert_eq!(shape(Rule::Caro, line), shape(Rule::Standard, line), "{line}");
        }
    }
}

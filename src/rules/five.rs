//! The win check.

use super::{Board, Direction, Point, Rule, Stone};
use std::ops::RangeInclusive;

/// The unbroken row that `stone` has, or would have, through a point: its steps from there.
pub(super) fn run(
    board: &Board,
    at: Point,
    direction: Direction,
    stone: Stone,
) -> RangeInclusive<i8> {
    -board.reach(at, direction, -1, stone)..=board.reach(at, direction, 1, stone)
}

pub(super) fn points(at: Point, direction: Direction, steps: RangeInclusive<i8>) -> Vec<Point> {
    steps.filter_map(|step| at.along(direction, step)).collect()
}

impl Rule {
    /// The winning row, end to end, that `stone` has or would have through `at`.
    ///
    /// Each direction is judged alone, so a five wins beside an overline.
    pub fn winning_line(self, board: &Board, at: Point, stone: Stone) -> Option<Vec<Point>> {
        Direction::ALL.into_iter().find_map(|direction| {
            let run = run(board, at, direction, stone);
            let wins = match run.len() {
                ..5 => false,
                5 => !self.is_shut(board, at, direction, *run.start(), stone),
                _ => self.overline_wins(stone),
            };
            wins.then(|| points(at, direction, run))
        })
    }

    /// Whether some five points in a line would win for `stone`, were it to fill them.
    pub(super) fn has_room(self, board: &Board, stone: Stone) -> bool {
        let is_open = |at| board.is_vacant(at) || board.get(at) == Some(stone);
        let is_own = |at| board.get(at) == Some(stone);
        board.size().points().any(|from| {
            Direction::ALL.into_iter().any(|direction| {
                let step = |steps| from.along(direction, steps);
                let is_too_long = || [-1, 5].into_iter().filter_map(step).any(is_own);
                (0..5).all(|steps| step(steps).is_some_and(is_open))
                    && (self.overline_wins(stone) || !is_too_long())
                    && !self.is_shut(board, from, direction, 0, stone)
            })
        })
    }

    /// Whether enemy stones spoil the five that begins `first` steps from a point.
    fn is_shut(
        self,
        board: &Board,
        at: Point,
        direction: Direction,
        first: i8,
        stone: Stone,
    ) -> bool {
        let is_enemy = |steps| {
            at.along(direction, steps).is_some_and(|end| board.get(end) == Some(stone.other()))
        };
        self.shuts_fives() && is_enemy(first - 1) && is_enemy(first + 5)
    }

    /// Whether six or more in a row wins for this side.
    fn overline_wins(self, stone: Stone) -> bool {
        match self {
            Self::Freestyle | Self::CaroWithSix => true,
            Self::Standard | Self::Caro => false,
            Self::Renju => stone == Stone::White,
        }
    }
}

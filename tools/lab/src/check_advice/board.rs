//! Fives and threats, found by the rules alone. The coach's own eye cannot check the coach.

use gomoku::coach::RowKind;
use gomoku::game::{Game, Outcome};
use gomoku::rules::{Point, Position, Stone};

use crate::sparring::after;

const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Each legal move and the position after it.
pub fn sequels(position: &Position) -> impl Iterator<Item = (Point, Position)> {
    let game = Game::from_position(position.clone());
    let legal = position.board.vacant_points().filter(move |&at| game.check(at).is_ok());
    legal.map(|at| (at, after(position, Some(at))))
}

/// Where the side to move makes five.
pub fn fives(position: &Position) -> Vec<Point> {
    let is_five = |&at: &Point| {
        let mut game = Game::from_position(position.clone());
        game.play(at).is_ok() && matches!(game.outcome(), Some(Outcome::Five { .. }))
    };
    let hopeful =
        position.board.vacant_points().filter(|&at| joins(position, at, position.turn, 4));
    hopeful.filter(is_five).collect()
}

/// Whether the side to move has a four, or an open three: a move that makes four stones in a
/// row with a five at each end, whichever is blocked.
pub fn has(position: &Position, kind: RowKind) -> bool {
    let Position { board, turn, rule } = position;
    let makes_open_four = |at: Point| {
        let next = after(position, Some(at));
        let ends = fives(&Position { turn: *turn, ..next.clone() });
        // In Caro a block at one end may shut the five at the other.
        let wins_after = |block, end| fives(&after(&next, Some(block))).contains(&end);
        let is_between = |&end: &Point, direction| {
            let row: Vec<_> = (1..=5).filter_map(|step| along(end, direction, step)).collect();
            row.len() == 5
                && ends.contains(&row[4])
                && row[..4].contains(&at)
                && wins_after(end, row[4])
                && wins_after(row[4], end)
        };
        ends.iter().any(|end| DIRECTIONS.into_iter().any(|it| is_between(end, it)))
    };
    match kind {
        RowKind::Four => !fives(position).is_empty(),
        RowKind::OpenThree => board.vacant_points().any(|at| {
            joins(position, at, *turn, 3)
                && rule.foul(board, at, *turn).is_none()
                && makes_open_four(at)
        }),
    }
}

/// Whether a stone here would join at least so many of its own in one row.
fn joins(position: &Position, at: Point, stone: Stone, others: usize) -> bool {
    DIRECTIONS.into_iter().any(|direction| {
        let is_own = |&step: &_| {
            along(at, direction, step).and_then(|it| position.board.get(it)) == Some(stone)
        };
        (1..5).take_while(is_own).count() + (-4..0).rev().take_while(is_own).count() >= others
    })
}

fn along(from: Point, (across, up): (i8, i8), steps: i8) -> Option<Point> {
    let column = from.column.checked_add_signed(across * steps)?;
    Some(Point::new(column, from.row.checked_add_signed(up * steps)?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use gomoku::record::link;

    #[test]
    fn a_three_is_open_until_it_is_blocked_and_a_four_has_its_five() {
        let seen = |moves| {
            let game = link::read(moves).unwrap();
            [RowKind::Four, RowKind::OpenThree].map(|kind| has(game.position(), kind))
        };
        assert_eq!(seen("h8a1i8a3j8l8"), [false, true]);
        assert_eq!(seen("h8a1i8a3j8k8"), [false, false]);
        assert_eq!(seen("h8a1i8a3j8k8g8a5"), [true, false]);
    }
}

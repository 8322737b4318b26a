//! The scoring player: it looks at the shapes that each point makes, and no further.

use crate::engine::shape::{Shape, Shapes};
use crate::rules::{Point, Position, Stone};
use fastrand::Rng;

/// Moves within this share of the best score, in percent, count as equally good.
const NEAR_EQUAL: u32 = 92;

fn worth(shape: Shape) -> u32 {
    match shape {
        Shape::Dead | Shape::Overline | Shape::TwoFours => 0,
        Shape::One | Shape::OpenOne => 1,
        Shape::Two => 3,
        Shape::NarrowTwo => 7,
        Shape::OpenTwo => 9,
        Shape::WideTwo => 10,
        Shape::Three => 15,
        Shape::NarrowThree => 90,
        Shape::OpenThree => 100,
        Shape::Four => 1_000,
        Shape::OpenFour => 10_000,
        Shape::Five => 100_000,
    }
}

/// What one side would make by playing on a point.
#[derive(Clone, Copy)]
struct Prospect([Shape; 4]);

impl Prospect {
    /// None where the move would be a foul.
    fn of(position: &Position, at: Point, stone: Stone) -> Option<Self> {
        let Position { board, rule, .. } = position;
        let prospect = Self(Shapes::of(*rule, stone).at(board, at, stone));
        let may_foul =
            prospect.0.iter().any(|&shape| shape == Shape::Overline || shape >= Shape::NarrowThree);
        (!may_foul || rule.foul(board, at, stone).is_none()).then_some(prospect)
    }

    fn count(self, shapes: &[Shape]) -> usize {
        self.0.iter().filter(|shape| shapes.contains(shape)).count()
    }

    fn is_five(self) -> bool {
        self.0.contains(&Shape::Five)
    }

    /// Two winning points, of which only one can be blocked.
    fn is_unstoppable(self) -> bool {
        self.0.contains(&Shape::OpenFour) || self.count(&[Shape::Four]) > 1
    }

    fn score(self) -> u32 {
        let sum = self.0.into_iter().map(worth).sum();
        match (self.count(&[Shape::Four]), self.count(&[Shape::NarrowThree, Shape::OpenThree])) {
            (1.., 1..) => sum + 4_000,
            (0, 2..) => sum + 2_000,
            // A lone four is blocked at once, so it is worth only what it builds besides.
            (1, 0) => sum - worth(Shape::Four) + worth(Shape::Three),
            _ => sum,
        }
    }
}

/// A legal move, seen from both sides.
#[derive(Clone, Copy)]
struct Candidate {
    at: Point,
    attack: Prospect,
    defence: Option<Prospect>,
}

impl Candidate {
    fn score(&self) -> u32 {
        // Having the move makes one's own shape worth more than the same shape denied.
        5 * self.attack.score() + 4 * self.defence.map_or(0, Prospect::score)
    }
}

pub fn choose(position: &Position, rng: &mut Rng) -> Option<Point> {
    let Position { board, turn, .. } = position;
    if board.stones().next().is_none() {
        return Some(board.size().centre());
    }
    let candidates: Vec<_> = (board.vacant_points())
        .filter_map(|at| {
            let attack = Prospect::of(position, at, *turn)?;
            Some(Candidate { at, attack, defence: Prospect::of(position, at, turn.other()) })
        })
        .collect();
    let threats: Vec<_> = board.vacant_points().filter(|&at| threatens(position, at)).collect();
    let priorities: [&dyn Fn(&Candidate) -> bool; 6] = [
        &|it| it.attack.is_five(),
        &|it| it.defence.is_some_and(Prospect::is_five),
        &|it| it.attack.is_unstoppable(),
        &|it| !threats.is_empty() && answers(position, it.at, &threats),
        &|it| threats.contains(&it.at),
        &|_| true,
    ];
    priorities.into_iter().find_map(|urgent| {
        let choice: Vec<_> = candidates.iter().copied().filter(urgent).collect();
        near_best(&choice, rng)
    })
}

/// Whether the opponent would make an open four, or as good, on this point.
fn threatens(position: &Position, at: Point) -> bool {
    position.board.is_vacant(at)
        && Prospect::of(position, at, position.turn.other()).is_some_and(Prospect::is_unstoppable)
}

fn answers(position: &Position, at: Point, threats: &[Point]) -> bool {
    let mut after = position.clone();
    after.board.set(at, Some(position.turn));
    !threats.iter().any(|&threat| threatens(&after, threat))
}

fn near_best(candidates: &[Candidate], rng: &mut Rng) -> Option<Point> {
    let best = candidates.iter().map(Candidate::score).max()?;
    let good: Vec<_> =
        candidates.iter().filter(|it| it.score() * 100 >= best * NEAR_EQUAL).collect();
    Some(good[rng.u32(..good.len() as u32) as usize].at)
}

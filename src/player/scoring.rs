//! The scoring player: it looks at the shapes that each point makes, and no further.

use crate::engine::shape::{Shape, Shapes};
use crate::rules::{Point, Position, Stone};
use fastrand::Rng;

/// How sharply a level looks.
#[derive(Clone, Copy)]
pub struct Eye {
    /// How often, in percent, it notices a point that makes five.
    pub sees_fives: u32,
    /// How often it notices an open three.
    pub sees_threes: u32,
    /// Moves within this share of the best score, in percent, count as equally good.
    pub near_equal: u32,
    /// What denying a shape is worth, where making it is worth 5.
    pub defence: u32,
}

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

pub fn choose(position: &Position, eye: Eye, rng: &mut Rng) -> Option<Point> {
    let Position { board, turn, .. } = position;
    if board.stones().next().is_none() {
        return Some(board.size().centre());
    }
    let [sees_fives, sees_threes] =
        [eye.sees_fives, eye.sees_threes].map(|percent| rng.u32(..100) < percent);
    let overlooked = |shape| {
        if shape == Shape::Five { !sees_fives } else { shape >= Shape::OpenFour && !sees_threes }
    };
    let candidates: Vec<_> = (board.vacant_points())
        .filter_map(|at| {
            let attack = Prospect::of(position, at, *turn)?;
            let defence = Prospect::of(position, at, turn.other());
            Some(Candidate {
                at,
                attack,
                defence: defence.filter(|it| !it.0.into_iter().any(overlooked)),
            })
        })
        .collect();
    let threats: Vec<_> =
        board.vacant_points().filter(|&at| sees_threes && threatens(position, at)).collect();
    let priorities: [&dyn Fn(&Candidate) -> bool; 7] = [
        &|it| it.attack.is_five(),
        &|it| it.defence.is_some_and(Prospect::is_five),
        &|it| it.attack.is_unstoppable(),
        &|it| !threats.is_empty() && answers(position, it.at, &threats),
        &|it| threats.contains(&it.at),
        &|it| board.stones().any(|(stone, _)| stone.distance(it.at) <= 2),
        &|_| true,
    ];
    priorities.into_iter().find_map(|urgent| {
        let choice: Vec<_> = candidates.iter().copied().filter(urgent).collect();
        near_best(&choice, eye, rng)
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

fn near_best(candidates: &[Candidate], eye: Eye, rng: &mut Rng) -> Option<Point> {
    let score = |it: &Candidate| {
        5 * it.attack.score() + eye.defence * it.defence.map_or(0, Prospect::score)
    };
    let best = candidates.iter().map(score).max()?;
    let good: Vec<_> =
        candidates.iter().filter(|it| score(it) * 100 >= best * eye.near_equal).collect();
    Some(good[rng.u32(..good.len() as u32) as usize].at)
}

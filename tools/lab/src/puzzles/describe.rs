//! What a position is as a puzzle, if it is one.

use gomoku::coach::training::assess;
use gomoku::coach::{
    Goal, Outlook, Puzzle, RowKind, Shape, Theme, figure, judge, natural_moves, rows,
};
use gomoku::engine::Engine;
use gomoku::engine::training::{Forced, shortest_win, wins_within};
use gomoku::rules::{Point, Position};

use crate::sparring::after;

/// For a first look at a position.
pub const GLANCE_NODES: u64 = 3_000;
/// Every other move must lose by proof.
const MOST_DEFENCES: usize = 4;
/// A defence that leaves the attacker more than this, in percent, may only put the loss off.
const FAIR_CHANCE: u8 = 70;

/// What a quick look makes of a position. It is enough to tell whether the puzzle is wanted.
#[derive(Clone, Debug)]
pub struct Sketch {
    pub theme: Theme,
    pub shape: Shape,
    /// The win, or the opponent's if the player passed.
    pub win: Forced,
}

impl Sketch {
    pub fn of(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Self> {
        let (me, foe) = (position.turn, position.turn.other());
        let threats = rows(position, foe);
        if let Some(win) = shortest_win(engine, position, me, u32::MAX, nodes) {
            // A block that is forced leaves nothing to find.
            let is_free = win.plies == 1 || threats.iter().all(|it| it.kind != RowKind::Four);
            let (theme, shape) = Theme::of_win(position, &win.line).filter(|_| is_free)?;
            return Some(Self { theme, shape, win });
        }
        let passed = after(position, None);
        let win = shortest_win(engine, &passed, foe, u32::MAX, nodes)?;
        let (theme, shape) = match &threats[..] {
            [] => (Theme::Defence, Theme::of_win(&passed, &win.line)?.1),
            [row] => (Theme::Block, row.shape()),
            _ => return None,
        };
        Some(Self { theme, shape, win })
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.theme, self.shape, self.win.plies) == (other.theme, other.shape, other.win.plies)
    }
}

/// A win, named by the line that a player meets: the coach's hints against the coach's defence.
pub fn attack(engine: &mut Engine, position: &Position) -> Option<Puzzle> {
    let first = *assess(engine, position).line.first()?;
    let line = played_out(engine, position, first)?;
    Some(Puzzle::new(position, Theme::of_win(position, &line)?, line.len() as u32, line[0]))
}

/// The line from this move up to the five, if the judge accepts each move on the way.
pub fn played_out(engine: &mut Engine, position: &Position, first: Point) -> Option<Vec<Point>> {
    const LONGEST: usize = 41;
    let (mut position, mut line) = (position.clone(), vec![first]);
    while line.len() <= LONGEST {
        let at = line[line.len() - 1];
        let reply = judge(engine, &position, at, Goal::Win).reply;
        match reply.outlook {
            Outlook::Loses(0) => return Some(line),
            Outlook::Loses(_) | Outlook::SeemsLost => {}
            _ => return None,
        }
        let defence = *reply.line.first()?;
        position = after(&after(&position, Some(at)), Some(defence));
        line.extend([defence, *assess(engine, &position).line.first()?]);
    }
    None
}

/// A defence that few moves manage, with a fair game after it.
pub fn defence(engine: &mut Engine, position: &Position, sketch: &Sketch) -> Option<Puzzle> {
    // A four would pass for a defence, by putting the question off for a move.
    let is_four = |at| figure(position, at).is_some_and(|it| it.shape.has_four());
    if sketch.win.plies > 1 && position.legal_moves().any(is_four) {
        return None;
    }
    let holding = holding(engine, position, GLANCE_NODES)?;
    let is_fair = |&at: &Point| {
        let reply = assess(engine, &after(position, Some(at))).outlook;
        matches!(reply, Outlook::Open(..=FAIR_CHANCE))
    };
    let solution = holding.into_iter().find(is_fair)?;
    Some(Puzzle::new(position, (sketch.theme, sketch.shape), sketch.win.plies, solution))
}

/// The moves against which no win is proven, unless there are too many.
pub fn holding(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Vec<Point>> {
    let holds = |&at: &Point| {
        !wins_within(engine, &after(position, Some(at)), position.turn.other(), u32::MAX, nodes)
    };
    let found: Vec<_> =
        natural_moves(position).into_iter().filter(holds).take(MOST_DEFENCES + 1).collect();
    (found.len() <= MOST_DEFENCES).then_some(found)
}

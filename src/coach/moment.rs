//! What was wrong with one move, if anything.

use super::assess::{Outlook, after};
use super::goal::{Goal, is_slip, slip};
use super::judge::Judge;
use super::rows::{Row, RowKind, blocks, fives, left_standing, pressing};
use super::shape::{Shape, climax, figure};
use crate::rules::{Point, Position};

/// A position with less than this chance, in percent, was not lost by the next move alone.
const ALREADY_BAD: u8 = 15;
/// And with this much, a long win was not thrown away.
const STILL_WINNING: u8 = 90;
/// A win of so many plies is one fork, which is worth telling however the game stood.
const FORK: u32 = 5;
/// A longer win is told only after the plain slips, since few players could have seen it.
const SEEABLE: u32 = 9;
/// One that is longer than this is not called a win at all, as nobody could be asked to find it.
const FINDABLE: u32 = 13;
/// A stone that is farther than this from every other takes no part in the game.
const ASTRAY: u8 = 2;

/// What was wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    /// Its side had a proven win within so many plies.
    MissedWin(u32),
    /// It left this enemy row standing.
    MissedBlock(Row),
    /// It gave the opponent a proven win within so many plies.
    AllowedWin(u32),
    /// By estimate alone, its side's chance fell from the first percentage to the second.
    Slip(u8, u8),
}

/// A move worth another look.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Moment {
    /// The move's number, from 1.
    pub number: usize,
    /// What was wrong with it.
    pub fault: Fault,
    /// The shape that was overlooked. A slip has none.
    pub shape: Option<Shape>,
    /// Whether the first stone of the line makes that shape.
    pub is_one_blow: bool,
    /// Whether it was far from every stone.
    pub is_astray: bool,
    /// A move that meets the goal.
    pub better: Point,
    /// Whether it blocks the fours or open threes that the opponent had.
    pub better_blocks: bool,
    /// What a better move has to achieve. The move that was played does not.
    pub goal: Goal,
    /// The winning sequence: in place of the move for a missed win, and after it otherwise.
    pub line: Vec<Point>,
}

impl Fault {
    /// What a move seems to have got wrong, by how its side stood before it and the opponent
    /// after it. Of two reasons it is the simpler. It is a fault only if there was a better move.
    pub(super) fn suspected(
        position: &Position,
        played: Option<Point>,
        before: Outlook,
        reply: Outlook,
    ) -> Option<Self> {
        let (from, to) = (before.percent(), 100 - reply.percent());
        match (before, reply) {
            (Outlook::Wins(1), _) => (reply != Outlook::Loses(0)).then_some(Self::MissedWin(1)),
            // Whoever overlooks an open four should hear of it, though a slower win is left.
            (Outlook::Wins(3), Outlook::Loses(3..) | Outlook::SeemsLost) => {
                Some(Self::MissedWin(3))
            }
            (Outlook::Wins(own), Outlook::Wins(theirs)) if own <= theirs => {
                Some(Self::MissedWin(own))
            }
            (_, Outlook::Wins(plies)) => match left_standing(position, played) {
                Some(row) if plies == plies_to_five(&row) => Some(Self::MissedBlock(row)),
                _ => (from >= ALREADY_BAD || plies <= SEEABLE).then_some(Self::AllowedWin(plies)),
            },
            (Outlook::Wins(plies), _) if plies > FINDABLE => {
                is_slip(99, to).then_some(Self::Slip(99, to))
            }
            // A slower win is still a win.
            (Outlook::Wins(plies), _) => {
                let is_kept = reply.is_lost() || plies > SEEABLE && to >= STILL_WINNING;
                (!is_kept).then_some(Self::MissedWin(plies))
            }
            _ => is_slip(from, to).then_some(Self::Slip(from, to)),
        }
    }

    /// A fault that shows without any search: a five not made, or a row not blocked that could be.
    pub(super) fn plain(position: &Position, played: Option<Point>) -> Option<Self> {
        let made = played.and_then(|at| figure(position, at)).map(|it| it.shape);
        if !fives(position).is_empty() {
            return (made != Some(Shape::Five)).then_some(Self::MissedWin(1));
        }
        let row = left_standing(position, played)?;
        let comes_first = row.kind == RowKind::OpenThree && made.is_some_and(Shape::has_four);
        (!comes_first && !blocks(position).is_empty()).then_some(Self::MissedBlock(row))
    }

    /// How much it takes to see it: less is simpler.
    pub(super) fn depth(&self) -> u32 {
        match *self {
            Self::MissedWin(1) => 0,
            Self::MissedBlock(ref row) => plies_to_five(row),
            Self::MissedWin(plies) | Self::AllowedWin(plies) if plies <= SEEABLE => plies + 1,
            Self::Slip(from, to) => 200 - u32::from(from - to),
            Self::AllowedWin(plies) => 100 + plies,
            Self::MissedWin(plies) => 200 + plies,
        }
    }
}

impl Moment {
    /// The moment at a move, if the judge refuses it and has a move that does better.
    /// `sequel` is how the game went on after it.
    pub(super) fn confirmed(
        judge: &mut Judge,
        position: &Position,
        (number, played): (usize, Option<Point>),
        sequel: &[Point],
    ) -> Option<Self> {
        let next = after(position, played);
        let (before, reply) = (judge.assess(position).outlook, judge.assess(&next).outlook);
        let fault = Fault::suspected(position, played, before, reply)?;
        let best = judge.recommend(position);
        let holds = best.meets(Goal::Hold);
        let goal = match fault {
            Fault::MissedWin(3) if reply.is_lost() => Goal::Finish,
            Fault::MissedWin(_) => Goal::Win,
            // A beginner should hear of a threat left unmet, though the game was lost anyway.
            Fault::MissedBlock(ref row) if !holds => Goal::Outlast(plies_to_five(row)),
            Fault::AllowedWin(FORK) if !holds => Goal::Outlast(FORK),
            Fault::MissedBlock(_) | Fault::AllowedWin(_) => Goal::Hold,
            Fault::Slip(_, to) if is_slip(best.chance(), to) => Goal::Keep(to + slip(to) / 2),
            Fault::Slip(..) => return None,
        };
        // Whoever overlooked a row is better shown its block than a longer win of their own.
        let is_row = matches!(fault, Fault::MissedBlock(_)) && best.left_row.is_some();
        let best = is_row.then(|| judge.block(position, goal)).flatten().unwrap_or(best);
        if !best.meets(goal) || judge.judge(position, played, goal).good {
            return None;
        }
        let (start, line) = match fault {
            Fault::MissedWin(_) => (position, judge.play_out(position, &[])),
            Fault::MissedBlock(_) | Fault::AllowedWin(_) => (&next, judge.play_out(&next, sequel)),
            Fault::Slip(..) => (&next, Vec::new()),
        };
        let climax = climax(start, &line);
        let shape = match &fault {
            Fault::MissedBlock(row) => Some(row.shape()),
            _ => climax.as_ref().map(|it| it.1.shape),
        };
        let nearest =
            played.and_then(|at| position.board.stones().map(|it| it.0.distance(at)).min());
        Some(Self {
            number,
            fault,
            shape,
            is_one_blow: climax.is_some_and(|it| it.0 == 0),
            is_astray: nearest > Some(ASTRAY),
            better: best.at?,
            better_blocks: best.left_row.is_none() && !pressing(position).is_empty(),
            goal,
            line,
        })
    }

    /// Whether a player could be expected to find the answer: it is proven, and not far off.
    pub fn is_seeable(&self) -> bool {
        self.fault.depth() <= SEEABLE + 1
    }
}

/// How soon a row that is left alone becomes five.
fn plies_to_five(row: &Row) -> u32 {
    match row.kind {
        RowKind::Four => 1,
        RowKind::OpenThree => 3,
    }
}

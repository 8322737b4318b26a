//! What was wrong with one move, if anything.

use super::assess::Outlook;
use super::goal::{Choice, Goal, is_slip, slip};
use super::judge::Judge;
use super::rows::{Row, RowKind, pressing};
use crate::rules::{Point, Position};

/// A position with less than this chance, in percent, was not lost by the next move alone.
const ALREADY_BAD: u8 = 15;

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
    /// after it. It is a fault only if there was a better move.
    pub(super) fn suspected(before: Outlook, played: &Choice) -> Option<Self> {
        let (from, to) = (before.percent(), played.chance());
        match (before, played.reply.outlook) {
            (Outlook::Wins(1), _) => played.missed_five.map(|_| Self::MissedWin(1)),
            // A slower win is still a win.
            (Outlook::Wins(plies), reply) => (!reply.is_lost()).then_some(Self::MissedWin(plies)),
            (_, Outlook::Wins(plies)) => match &played.left_row {
                Some(row) if plies == plies_to_five(row) => Some(Self::MissedBlock(row.clone())),
                _ => (from >= ALREADY_BAD).then_some(Self::AllowedWin(plies)),
            },
            _ => is_slip(from, to).then_some(Self::Slip(from, to)),
        }
    }

    /// What a move in place of the one with this fault has to achieve, given the best there is.
    fn goal(&self, best: &Choice, is_lost: bool) -> Option<Goal> {
        match *self {
            Self::MissedWin(_) => Some(Goal::Win),
            // A beginner should hear of a row left unblocked, though the game was lost anyway.
            Self::MissedBlock(ref row) if is_lost || !best.meets(Goal::Hold) => {
                Some(Goal::Outlast(plies_to_five(row)))
            }
            Self::MissedBlock(_) | Self::AllowedWin(_) => Some(Goal::Hold),
            Self::Slip(_, to) => is_slip(best.chance(), to).then(|| Goal::Keep(to + slip(to) / 2)),
        }
    }
}

impl Moment {
    /// The moment at a suspect move, if the judge refuses it and has a move that does better.
    /// `is_lost` says that the position is known to be lost, which the judge may not see.
    pub(super) fn confirmed(
        judge: &mut Judge,
        position: &Position,
        (number, played): (usize, Option<Point>),
        fault: Fault,
        is_lost: bool,
    ) -> Option<Self> {
        let best = judge.recommend(position);
        let goal = fault.goal(&best, is_lost).filter(|&goal| best.meets(goal))?;
        let better_blocks = best.left_row.is_none() && !pressing(position).is_empty();
        let judgement = judge.judge(position, played, goal);
        if judgement.good || (matches!(goal, Goal::Outlast(_)) && !better_blocks) {
            return None;
        }
        let line = match fault {
            Fault::MissedWin(_) => judge.assess(position).line,
            Fault::MissedBlock(_) | Fault::AllowedWin(_) => judgement.reply.line,
            Fault::Slip(..) => Vec::new(),
        };
        Some(Self { number, fault, better: best.at?, better_blocks, goal, line })
    }
}

/// How soon a row that is left alone becomes five.
fn plies_to_five(row: &Row) -> u32 {
    match row.kind {
        RowKind::Four => 1,
        RowKind::OpenThree => 3,
    }
}

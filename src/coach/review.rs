//! Goes over a game: how each position stood, and the moves on which it turned.

use super::assess::{Assessment, Outlook, after, best_moves};
use super::attempt::Goal;
use super::hint::best_block;
use super::threats::{Row, RowKind, rows};
use crate::engine::Engine;
use crate::game::{Action, Game, Outcome};
use crate::rules::{Point, Position, Stone};

/// For each position, and for checking a better move.
const NODES: u64 = 80_000;
const CHECK_NODES: u64 = 200_000;
/// Moves tried in place of the one that may have lost the game.
const ALTERNATIVES: usize = 4;
/// Moments reported for each side. More would bury the one that matters.
const MOMENTS_A_SIDE: usize = 3;
/// A position with less than this chance, in percent, was not lost by the next move alone.
const ALREADY_BAD: u8 = 15;

/// The least fall in a side's chance that is worth a word, if it ends at this percentage.
/// White starts near one in four, so losing half of a small chance counts too.
fn slip(to: u8) -> u8 {
    to.clamp(10, 25)
}

/// What was wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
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
    /// What a better move has to achieve.
    pub goal: Goal,
    /// The winning sequence: in place of the move for a missed win, and after it otherwise.
    pub line: Vec<Point>,
}

/// Why the game went the way it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Cause {
    /// The move with this number lost it: from there on, the winner's win is proven.
    Move(usize),
    /// No single move did. The winner's win is proven once so many moves have been played.
    Gradual(usize),
    /// The loser gave up, or the record stops, before any win was proven.
    Unproven,
    /// Nobody has won.
    NoWinner,
}

/// A review in progress. It works from the last move back, since the end explains the start.
pub struct Review {
    /// Before each move, and after the last.
    positions: Vec<Position>,
    moves: Vec<Action>,
    winner: Option<Stone>,
    assessments: Vec<Option<Assessment>>,
    /// The moves still to be looked into, the most telling last.
    suspects: Vec<usize>,
    moments: Vec<Moment>,
}

impl Review {
    /// Prepares to review a game, finished or not.
    pub fn new(game: &Game) -> Self {
        let moves: Vec<_> = game.moves().map(|(_, action)| action).collect();
        let mut positions = vec![game.start().clone()];
        for (index, action) in moves.iter().enumerate() {
            positions.push(after(&positions[index], action.point()));
        }
        let (assessments, winner) =
            (vec![None; positions.len()], game.outcome().and_then(Outcome::winner));
        Self { positions, moves, winner, assessments, suspects: Vec::new(), moments: Vec::new() }
    }

    /// Does a fraction of a second's work. Returns whether there is more to do.
    pub fn step(&mut self, engine: &mut Engine) -> bool {
        if let Some(index) = self.assessments.iter().rposition(Option::is_none) {
            self.assessments[index] = Some(self.assess(engine, index));
            self.carry_forward(engine, index);
            if index == 0 {
                self.suspects = self.find_suspects();
            }
        } else if let Some(index) = self.suspects.pop() {
            let side = self.positions[index].turn;
            let found =
                self.moments.iter().filter(|it| self.positions[it.number - 1].turn == side).count();
            if found < MOMENTS_A_SIDE {
                self.moments.extend(self.examine(engine, index));
                self.moments.sort_by_key(|moment| moment.number);
            }
        }
        self.assessments[0].is_none() || !self.suspects.is_empty()
    }

    /// Black's chance in percent before each move and after the last, as far as it is known.
    pub fn chances(&self) -> Vec<Option<u8>> {
        let for_black = |(it, position): (&Option<Assessment>, &Position)| {
            let percent = it.as_ref()?.outlook.percent();
            Some(if position.turn == Stone::Black { percent } else { 100 - percent })
        };
        self.assessments.iter().zip(&self.positions).map(for_black).collect()
    }

    /// The moments found so far, in the game's order.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// The verdict, once there is no more to do.
    pub fn cause(&self) -> Cause {
        let Some(played) = self.proven_from() else {
            return if self.winner.is_some() { Cause::Unproven } else { Cause::NoWinner };
        };
        let lost_it =
            |it: &&Moment| it.number == played && matches!(it.goal, Goal::Hold | Goal::Win);
        self.moments
            .iter()
            .find(lost_it)
            .map_or(Cause::Gradual(played), |it| Cause::Move(it.number))
    }

    /// Who won, or whose win is proven where the record stops.
    pub fn winner(&self) -> Option<Stone> {
        let (last, turn) = (self.moves.len(), self.positions[self.moves.len()].turn);
        self.winner.or(match self.outlook(last) {
            Outlook::Wins(_) => Some(turn),
            Outlook::Loses(_) => Some(turn.other()),
            _ => None,
        })
    }

    fn outlook(&self, index: usize) -> Outlook {
        self.assessments[index].as_ref().map_or(Outlook::Open(50), |it| it.outlook)
    }

    fn assess(&self, engine: &mut Engine, index: usize) -> Assessment {
        let found = Assessment::search(engine, &self.positions[index], NODES);
        let next = self.assessments.get(index + 1).and_then(Option::as_ref);
        let played = self.moves.get(index).and_then(|action| action.point());
        match (found.outlook, played.zip(next)) {
            (Outlook::Wins(_), _) => found,
            // A move after which the opponent is proven lost is itself a proven win.
            (_, Some((at, Assessment { outlook: Outlook::Loses(plies), line }))) => {
                Assessment { outlook: Outlook::Wins(plies + 1), line: [&[at], &line[..]].concat() }
            }
            _ => found,
        }
    }

    /// A proof found here may reach further than the searches of the next positions did.
    /// Left as they were, they would blame a move made when the game was already lost.
    fn carry_forward(&mut self, engine: &mut Engine, from: usize) {
        for index in from..self.moves.len() {
            let Some(Assessment { outlook, line }) = &self.assessments[index] else { return };
            let followed = line.first().is_some_and(|&at| self.moves[index] == Action::Place(at));
            let mut again = || Assessment::search(engine, &self.positions[index + 1], CHECK_NODES);
            let next = match (*outlook, self.outlook(index + 1)) {
                (Outlook::Wins(plies @ 2..), Outlook::Open(_) | Outlook::SeemsLost) if followed => {
                    Assessment { outlook: Outlook::Loses(plies - 1), line: line[1..].to_vec() }
                }
                // Another move may win as well, if more slowly.
                (Outlook::Wins(2..), Outlook::Open(_))
                | (Outlook::Loses(_), Outlook::Open(_) | Outlook::SeemsWon) => again(),
                _ => return,
            };
            self.assessments[index + 1] = Some(next);
        }
    }

    /// After how many moves the winner had a proven win that they never let go.
    fn proven_from(&self) -> Option<usize> {
        let winner = self.winner()?;
        let (mut first, last) = (None, self.moves.len());
        for index in (0..=last).rev() {
            let (outlook, to_move) = (self.outlook(index), self.positions[index].turn == winner);
            match outlook {
                Outlook::Wins(_) if to_move => first = Some(index),
                Outlook::Loses(_) if !to_move => first = Some(index),
                Outlook::SeemsLost if !to_move => {}
                _ => break,
            }
        }
        first
    }

    fn find_suspects(&self) -> Vec<usize> {
        let decisive = self.proven_from().and_then(|played| played.checked_sub(1));
        let weight = |index: usize| {
            let (before, reply) = (self.outlook(index), self.outlook(index + 1));
            let left = 100 - reply.percent();
            let fall = before.percent().saturating_sub(left);
            // The shorter a win, the more a player could have been expected to see it.
            let weight = match (before, reply) {
                (Outlook::Wins(1), reply) if reply != Outlook::Loses(0) => 900,
                (Outlook::Wins(plies), reply) if !reply.is_lost() => 800 - 10 * plies.min(60),
                (Outlook::Loses(left), Outlook::Wins(plies)) if plies <= 3 && left > plies + 1 => {
                    700
                }
                (before, Outlook::Wins(plies)) if !matches!(before, Outlook::Loses(_)) => {
                    790 - 10 * plies.min(60)
                }
                _ if fall >= slip(left) => u32::from(fall),
                _ => return None,
            };
            Some((if Some(index) == decisive { 1000 } else { weight }, index))
        };
        let mut suspects: Vec<_> = (0..self.moves.len()).filter_map(weight).collect();
        suspects.sort_unstable();
        suspects.into_iter().map(|(_, index)| index).collect()
    }

    /// The moment at a suspect move, if there really was something better.
    fn examine(&self, engine: &mut Engine, index: usize) -> Option<Moment> {
        let (position, played) = (&self.positions[index], self.moves[index].point());
        let (before, reply) =
            (self.assessments[index].as_ref()?, self.assessments[index + 1].as_ref()?);
        let moment = |fault, better, goal, line: &[Point]| {
            (Some(better) != played).then(|| Moment {
                number: index + 1,
                fault,
                better,
                goal,
                line: line.to_vec(),
            })
        };
        let best = *before.line.first()?;
        if let Outlook::Wins(plies) = before.outlook {
            // A slower win is still a win, unless a five was there for the taking.
            // Nor was it let go if nothing would have held on the next move.
            let unstoppable = self.cause() == Cause::Gradual(index + 2);
            let kept = plies > 1 && (reply.outlook.is_lost() || unstoppable);
            return moment(Fault::MissedWin(plies), best, Goal::Win, &before.line)
                .filter(|_| !kept);
        }
        let Outlook::Wins(plies) = reply.outlook else {
            let (from, to) = (before.outlook.percent(), 100 - reply.outlook.percent());
            let kept = 100
                - Assessment::search(engine, &after(position, Some(best)), CHECK_NODES)
                    .outlook
                    .percent();
            let goal = Goal::Keep(to + slip(to) / 2);
            return moment(Fault::Slip(from, to), best, goal, &[])
                .filter(|_| kept >= to + slip(to));
        };
        let foe = position.turn.other();
        let stood = rows(position, foe);
        let ignored = rows(&self.positions[index + 1], foe).into_iter().find(|row| {
            plies == (if row.kind == RowKind::Four { 1 } else { 3 })
                && stood.iter().any(|it| it.stones == row.stones)
        });
        let block = ignored.as_ref().and_then(|row| best_block(engine, position, row, NODES / 2));
        let fault = ignored.map_or(Fault::AllowedWin(plies), Fault::MissedBlock);
        let was_alive = block.is_some() || before.outlook.percent() >= ALREADY_BAD;
        // Before saying that no single move lost the game, try more than the search's favourite.
        let mut others = Vec::new();
        if was_alive && self.proven_from() == Some(index + 1) {
            others = best_moves(engine, position, ALTERNATIVES, NODES);
            others.retain(|&at| ![block, Some(best), played].contains(&Some(at)));
        }
        let mut left_after =
            |at| Assessment::search(engine, &after(position, Some(at)), CHECK_NODES).outlook;
        let mut tried =
            block.into_iter().chain([best]).chain(others).map(|at| (at, left_after(at)));
        let first = tried.next()?;
        if let Some((better, _)) =
            [first].into_iter().chain(tried).find(|(_, left)| was_alive && !left.is_won())
        {
            return moment(fault, better, Goal::Hold, &reply.line);
        }
        // The game was lost anyway, but a beginner should still hear of a row left unblocked.
        let lasts = !matches!(first.1, Outlook::Wins(soon) if soon <= plies);
        moment(fault, block.filter(|_| lasts)?, Goal::Outlast(plies), &reply.line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::link;

    #[test]
    fn a_win_counts_as_missed_only_if_the_opponent_could_then_hold() {
        // Black has a proven win before the seventh move and after the eighth, but not between.
        let game = link::read("moves=i10f10j8f6i8j9i6g8h8k5i9e9i7&rule=standard").unwrap();
        let (mut review, mut engine) = (Review::new(&game), Engine::new(8 << 20));
        while review.step(&mut engine) {}
        assert_eq!([review.chances()[6], review.chances()[8]], [Some(100); 2]);
        let blamed = |number| review.moments().iter().any(|it| it.number == number);
        assert_eq!(blamed(7), blamed(8), "{:?}", review.moments());
    }
}

//! Goes over a game: how each position stood, and the moves on which it turned.

use super::assess::{Outlook, after};
use super::goal::Goal;
use super::judge::{Judge, Notes};
use super::moment::{Fault, Moment};
use crate::engine::Engine;
use crate::game::{Game, Outcome};
use crate::rules::{Point, Position, Stone};
use std::cmp::Reverse;
use std::fmt;

/// Moments reported for each side, but for missed fives. More would bury the one that matters.
const MOMENTS_A_SIDE: usize = 3;

/// Why the game went the way it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

/// How much a suspect move would tell the player, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Interest {
    /// By how many points its side's chance fell.
    Slip(u8),
    /// A win that was missed or allowed. The fewer its plies, the more it should have been seen.
    Win(Reverse<u32>),
    MissedFive,
    /// The winner's win is proven from this move on.
    Decisive,
}

/// A move that seems to have a fault.
struct Suspect {
    index: usize,
    fault: Fault,
}

/// A review in progress. It works from the last move back, since the end explains the start.
pub struct Review {
    /// Before each move, and after the last.
    positions: Vec<Position>,
    /// None is a pass.
    moves: Vec<Option<Point>>,
    winner: Option<Stone>,
    /// The judge's, and what follows from its proofs in the positions before and after.
    outlooks: Vec<Option<Outlook>>,
    notes: Notes,
    /// The moves still to be looked into, the most telling last.
    suspects: Vec<Suspect>,
    moments: Vec<Moment>,
    is_brief: bool,
}

impl Review {
    /// Prepares to review a game, finished or not.
    pub fn new(game: &Game) -> Self {
        let moves: Vec<_> = game.moves().map(|(_, action)| action.point()).collect();
        let mut positions = vec![game.start().clone()];
        for (index, &at) in moves.iter().enumerate() {
            positions.push(after(&positions[index], at));
        }
        Self {
            outlooks: vec![None; positions.len()],
            positions,
            moves,
            winner: game.outcome().and_then(Outcome::winner),
            notes: Notes::default(),
            suspects: Vec::new(),
            moments: Vec::new(),
            is_brief: false,
        }
    }

    /// A review that ends as soon as it has found the move that lost the game, if one did.
    pub fn brief(game: &Game) -> Self {
        Self { is_brief: true, ..Self::new(game) }
    }

    /// Does a fraction of a second's work. Returns whether there is more to do.
    pub fn step(&mut self, engine: &mut Engine) -> bool {
        let mut notes = std::mem::take(&mut self.notes);
        let judge = &mut Judge::new(engine, &mut notes);
        if let Some(index) = self.outlooks.iter().rposition(Option::is_none) {
            self.assess(judge, index);
            if self.is_brief && self.settle_on(judge, index) {
                return false;
            }
            if index == 0 {
                self.suspects = self.find_suspects(judge);
            }
        } else if let Some(suspect) = self.suspects.pop() {
            self.moments.extend(self.examine(judge, suspect));
            self.moments.sort_by_key(|moment| moment.number);
        }
        self.notes = notes;
        self.outlooks[0].is_none() || !self.suspects.is_empty()
    }

    /// Black's chance in percent before each move and after the last, as far as it is known.
    pub fn chances(&self) -> Vec<Option<u8>> {
        let for_black = |(outlook, position): (&Option<Outlook>, &Position)| {
            let percent = outlook.as_ref()?.percent();
            Some(if position.turn == Stone::Black { percent } else { 100 - percent })
        };
        self.outlooks.iter().zip(&self.positions).map(for_black).collect()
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
            Outlook::SeemsWon | Outlook::Open(_) | Outlook::SeemsLost => None,
        })
    }

    fn outlook(&self, index: usize) -> Outlook {
        self.outlooks.get(index).copied().flatten().unwrap_or(Outlook::Open(50))
    }

    /// Asks the judge about one position, and passes proofs between it and the later ones.
    fn assess(&mut self, judge: &mut Judge, index: usize) {
        let found = judge.assess(&self.positions[index]);
        self.outlooks[index] = Some(match (found.outlook, self.outlook(index + 1)) {
            (won @ Outlook::Wins(_), _) => won,
            // A move after which the opponent is proven lost is itself a proven win.
            (_, Outlook::Loses(plies)) => Outlook::Wins(plies + 1),
            (outlook, _) => outlook,
        });
        let steps = found.line.iter().zip(&self.moves[index..]);
        let followed = steps.take_while(|&(&at, &played)| played == Some(at)).count();
        let is_proof = matches!(found.outlook, Outlook::Wins(_));
        self.carry_forward(index, if is_proof { index + followed } else { index });
    }

    /// A win stays proven through any defence, and through the winner's moves up to `followed`,
    /// which are the proof's. Otherwise a move would be blamed when the game was already lost.
    fn carry_forward(&mut self, from: usize, followed: usize) {
        for index in from..self.moves.len() {
            self.outlooks[index + 1] = Some(match (self.outlook(index), self.outlook(index + 1)) {
                (_, Outlook::Wins(_) | Outlook::Loses(_)) => return,
                (Outlook::Wins(plies @ 1..), _) if index < followed => Outlook::Loses(plies - 1),
                (Outlook::Loses(plies @ 1..), _) => Outlook::Wins(plies - 1),
                _ => return,
            });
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

    /// Keeps the move at `index` as the one moment, if the winner's proof begins with it.
    fn settle_on(&mut self, judge: &mut Judge, index: usize) -> bool {
        if self.proven_from() == Some(index + 1) && self.outlook(index) != Outlook::SeemsLost {
            let moment = self.suspect(judge, index).and_then(|it| self.examine(judge, it));
            self.moments.extend(moment.filter(|it| matches!(it.goal, Goal::Hold | Goal::Win)));
        }
        !self.moments.is_empty()
    }

    fn suspect(&self, judge: &mut Judge, index: usize) -> Option<Suspect> {
        let position = &self.positions[index];
        let played = judge.consider(position, self.moves[index]);
        // Only what the judge sees for itself can be tried again, but in a position that
        // is known to be lost there was nothing to lose.
        let before = match self.outlook(index) {
            lost @ Outlook::Loses(_) => lost,
            _ => judge.assess(position).outlook,
        };
        let fault = Fault::suspected(before, &played)?;
        let still_wins = matches!(self.outlook(index + 1), Outlook::Loses(_));
        (!still_wins || fault == Fault::MissedWin(1)).then_some(Suspect { index, fault })
    }

    fn find_suspects(&self, judge: &mut Judge) -> Vec<Suspect> {
        let mut suspects: Vec<_> =
            (0..self.moves.len()).filter_map(|index| self.suspect(judge, index)).collect();
        suspects.sort_by_key(|it| self.interest(it));
        suspects
    }

    fn interest(&self, &Suspect { index, ref fault }: &Suspect) -> Interest {
        match *fault {
            _ if self.proven_from() == Some(index + 1) => Interest::Decisive,
            Fault::MissedWin(1) => Interest::MissedFive,
            Fault::MissedWin(plies) | Fault::AllowedWin(plies) => Interest::Win(Reverse(plies)),
            Fault::MissedBlock(_) => Interest::Win(Reverse(1)),
            Fault::Slip(from, to) => Interest::Slip(from - to),
        }
    }

    fn examine(&self, judge: &mut Judge, Suspect { index, fault }: Suspect) -> Option<Moment> {
        let position = &self.positions[index];
        let is_own = |it: &&Moment| self.positions[it.number - 1].turn == position.turn;
        let is_one_too_many = self.moments.iter().filter(is_own).count() >= MOMENTS_A_SIDE;
        // A win was not let go if nothing would have held on the next move.
        let was_kept =
            matches!(fault, Fault::MissedWin(_)) && self.cause() == Cause::Gradual(index + 2);
        if (is_one_too_many || was_kept) && fault != Fault::MissedWin(1) {
            return None;
        }
        let is_lost = matches!(self.outlook(index), Outlook::Loses(_));
        Moment::confirmed(judge, position, (index + 1, self.moves[index]), fault, is_lost)
    }
}

impl fmt::Debug for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Review")
            .field("outlooks", &self.outlooks)
            .field("moments", &self.moments)
            .finish_non_exhaustive()
    }
}

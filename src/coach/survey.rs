//! How each position of a game stood, with every proof passed on to its neighbours.

use super::assess::{Assessment, Outlook, after};
use crate::game::Game;
use crate::rules::{Point, Position, Stone};

pub(super) struct Survey {
    /// Before each move, and after the last.
    pub positions: Vec<Position>,
    /// None is a pass.
    pub moves: Vec<Option<Point>>,
    /// The search's first move in each position.
    pub favourites: Vec<Option<Point>>,
    outlooks: Vec<Option<Outlook>>,
}

impl Survey {
    pub fn new(game: &Game) -> Self {
        let moves: Vec<_> = game.moves().map(|(_, action)| action.point()).collect();
        let mut positions = vec![game.start().clone()];
        for (index, &at) in moves.iter().enumerate() {
            positions.push(after(&positions[index], at));
        }
        let count = positions.len();
        Self { positions, moves, favourites: vec![None; count], outlooks: vec![None; count] }
    }

    /// The last position that has not been looked at. The end of a game explains its start.
    pub fn next_unknown(&self) -> Option<usize> {
        self.outlooks.iter().rposition(Option::is_none)
    }

    pub fn outlook(&self, index: usize) -> Outlook {
        self.outlooks.get(index).copied().flatten().unwrap_or(Outlook::Open(50))
    }

    /// A side's chance in percent, after so many moves.
    pub fn chance(&self, side: Stone, index: usize) -> Option<u8> {
        let percent = self.outlooks[index]?.percent();
        Some(if self.positions[index].turn == side { percent } else { 100 - percent })
    }

    /// The indices of a side's moves.
    pub fn turns(&self, side: Stone) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.moves.len()).filter(move |&index| self.positions[index].turn == side)
    }

    /// Takes what was found of one position. An estimate never replaces a proof.
    pub fn note(&mut self, index: usize, found: &Assessment) {
        self.favourites[index] = found.line.first().copied();
        self.outlooks[index] = Some(match (found.outlook, self.outlook(index + 1)) {
            (proven, _) if proven.is_proven() => proven,
            // A move after which the opponent is proven lost is itself a proven win.
            (_, Outlook::Loses(plies)) => Outlook::Wins(plies + 1),
            _ if self.outlook(index).is_proven() => self.outlook(index),
            (estimate, _) => estimate,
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
                (_, next) if next.is_proven() => return,
                (Outlook::Wins(plies @ 1..), _) if index < followed => Outlook::Loses(plies - 1),
                (Outlook::Loses(plies @ 1..), _) => Outlook::Wins(plies - 1),
                _ => return,
            });
        }
    }

    /// After how many moves a side had a proven win that it never let go.
    pub fn proven_from(&self, winner: Stone) -> Option<usize> {
        let mut first = None;
        for (index, position) in self.positions.iter().enumerate().rev() {
            match (self.outlook(index), position.turn == winner) {
                (Outlook::Wins(_), true) | (Outlook::Loses(_), false) => first = Some(index),
                (Outlook::SeemsLost, false) => {}
                _ => break,
            }
        }
        first
    }
}

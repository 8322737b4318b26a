//! The moves that leave a game most even, as Swap2 and an offer of fifth moves ask for.

use super::assess::{Assessment, Outlook, after, assess, glance};
use crate::engine::Engine;
use crate::rules::{Point, Position, Symmetry};

/// A move is tried if it is this near to a stone.
const REACH: u8 = 4;
/// Moves glanced at in one step.
const STRIDE: usize = 8;
/// So many more than are wanted get a proper look, since a glance can mislead.
const SPARE: usize = 6;

/// A search for even moves. Of two that mirror each other, it tries one.
#[derive(Debug)]
pub struct Balance {
    position: Position,
    wanted: usize,
    untried: Vec<Point>,
    /// Each list has the most even first.
    glanced: Vec<Assessment>,
    assessed: Vec<Assessment>,
}

impl Balance {
    /// Prepares to find so many moves, in a game that is not over.
    pub fn new(position: &Position, wanted: usize) -> Self {
        let (board, size) = (&position.board, position.board.size());
        let images: Vec<_> = Symmetry::all().filter(|it| it.board(board) == *board).collect();
        let is_first = |at: &Point| images.iter().all(|it| it.point(*at, size) >= Some(*at));
        let nearest = |at: Point| board.stones().map(|it| it.0.distance(at)).min();
        // A first stone is even only far from the centre.
        let is_near = |at: &Point| nearest(*at).is_none_or(|it| it <= REACH);
        let untried = position.legal_moves().filter(is_near).filter(is_first).collect();
        Self {
            position: position.clone(),
            wanted,
            untried,
            glanced: Vec::new(),
            assessed: Vec::new(),
        }
    }

    /// Does a fraction of a second's work. Returns whether there is more to do.
    pub fn step(&mut self, engine: &mut Engine) -> bool {
        if !self.untried.is_empty() {
            for at in self.untried.split_off(self.untried.len().saturating_sub(STRIDE)) {
                insert(&mut self.glanced, at, &glance(engine, &after(&self.position, Some(at))));
            }
            self.glanced.truncate(self.wanted + SPARE);
        } else if !self.glanced.is_empty() {
            let at = self.glanced.remove(0).line[0];
            insert(&mut self.assessed, at, &assess(engine, &after(&self.position, Some(at))));
        }
        !self.untried.is_empty() || !self.glanced.is_empty()
    }

    /// The most even moves that have had a proper look, each with how the side to move then stands.
    pub fn lines(&self) -> &[Assessment] {
        &self.assessed[..self.wanted.min(self.assessed.len())]
    }
}

fn insert(lines: &mut Vec<Assessment>, at: Point, reply: &Assessment) {
    let outlook = match reply.outlook {
        Outlook::Wins(plies) => Outlook::Loses(plies + 1),
        Outlook::SeemsWon => Outlook::SeemsLost,
        Outlook::Open(percent) => Outlook::Open(100 - percent),
        Outlook::SeemsLost => Outlook::SeemsWon,
        Outlook::Loses(plies) => Outlook::Wins(plies + 1),
    };
    lines.push(Assessment { outlook, line: [&[at], &reply.line[..]].concat() });
    lines.sort_by_key(|it| it.outlook.percent().abs_diff(50));
}

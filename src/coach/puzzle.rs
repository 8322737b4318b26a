//! The puzzles that come with the game. `gomoku-lab mine` writes puzzles.txt.

use super::goal::Goal;
use crate::record::pos;
use crate::rules::{Point, Position, Size, Symmetry};
use fnv::FnvHasher;
use std::hash::Hasher;

/// One puzzle a line: kind, grade, plies, rule, the moves that lead to it, and a solution.
const PUZZLES: &str = include_str!("puzzles.txt");

/// What a puzzle asks of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum PuzzleKind {
    /// Win by force.
    Win,
    /// Stop the opponent's forced win, in one move.
    Defend,
    /// Win as White in Renju, by way of a point that is forbidden to Black.
    FoulTrap,
}

/// A position with something to find in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Ten hexadecimal digits that name the position, however it is turned. They never change.
    pub id: String,
    /// The player is the side to move.
    pub position: Position,
    /// What is asked.
    pub kind: PuzzleKind,
    /// From 1, the easiest, to 5.
    pub grade: u8,
    /// The length of the proven win, or of the opponent's if the player passed.
    pub plies: u32,
    /// A first move that meets the goal. Others may too.
    pub solution: Point,
}

impl Puzzle {
    /// What each of the player's moves has to achieve.
    pub fn goal(&self) -> Goal {
        match self.kind {
            PuzzleKind::Win | PuzzleKind::FoulTrap => Goal::Win,
            PuzzleKind::Defend => Goal::Hold,
        }
    }

    fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let kind = match words.next()? {
            "win" => PuzzleKind::Win,
            "defend" => PuzzleKind::Defend,
            "trap" => PuzzleKind::FoulTrap,
            _ => return None,
        };
        let (grade, plies) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let start = Position::new(Size::default(), words.next()?.parse().ok()?);
        let position = pos::read(words.next()?, start).ok()?.position().clone();
        let solution = words.next()?.parse().ok()?;
        Some(Self { id: puzzle_id(&position), position, kind, grade, plies, solution })
    }
}

/// Every puzzle, easiest first.
pub fn puzzles() -> Vec<Puzzle> {
    PUZZLES.lines().filter_map(Puzzle::read).collect()
}

/// Ten hexadecimal digits that name a position, however it is turned or mirrored.
/// Saved progress is kept under them, so they must never change.
pub fn puzzle_id(position: &Position) -> String {
    let Position { board, turn, rule } = position;
    let hash = |symmetry: Symmetry| {
        // The standard library's hash may change from one release to the next; this one cannot.
        let (image, mut hasher) = (symmetry.board(board), FnvHasher::default());
        for at in board.size().points() {
            hasher.write_u8(image.get(at).map_or(0, |stone| 1 + stone.index() as u8));
        }
        hasher.write_u8(turn.index() as u8);
        hasher.write(rule.to_string().as_bytes());
        hasher.finish()
    };
    format!("{:010x}", Symmetry::all().map(hash).fold(u64::MAX, u64::min) & 0xff_ffff_ffff)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_a_puzzle() {
        assert_eq!(puzzles().len(), PUZZLES.lines().count());
    }
}

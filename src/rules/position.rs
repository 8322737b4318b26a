use super::{Board, Foul, Point, Rule, Size, Stone};
use std::fmt;

/// Stones, the side to move and the rule: all that decides how a game can go on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The stones.
    pub board: Board,
    /// The side to move.
    pub turn: Stone,
    /// The rule.
    pub rule: Rule,
}

impl Position {
    /// An empty board with Black to move.
    pub fn new(size: Size, rule: Rule) -> Self {
        Self { board: Board::new(size), turn: Stone::Black, rule }
    }

    /// Every point forbidden to the side to move.
    pub fn fouls(&self) -> impl Iterator<Item = Foul> {
        self.board.vacant_points().filter_map(|at| self.rule.foul(&self.board, at, self.turn))
    }

    /// Every vacant point that is not forbidden to the side to move, row by row from a1.
    pub fn legal_moves(&self) -> impl Iterator<Item = Point> {
        let is_legal = |&at: &Point| self.rule.foul(&self.board, at, self.turn).is_none();
        self.board.vacant_points().filter(is_legal)
    }

    /// Whether either side still has room for a winning row. False is certain, but true
    /// promises no win: fouls and the opponent's replies are not looked at.
    pub fn can_be_won(&self) -> bool {
        Stone::BOTH.into_iter().any(|stone| self.rule.has_room(&self.board, stone))
    }
}

/// The board's diagram, then a line such as `renju, black to move`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}, {} to move", self.board, self.rule, self.turn)
    }
}

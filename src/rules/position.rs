use super::{Board, Foul, Rule, Size, Stone};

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
}

//! Records of Caro, where play goes on after a five that is shut at both ends. No [`Rule`] says
//! so, and their moves are kept without one.

use super::{GameResult, Record};
use crate::game::{Action, IllegalMove};
use crate::rules::{Point, Position, Rule};

/// The nearest rule: no fouls, and six in a row do not win.
pub(super) const NEAREST: Rule = Rule::Standard;

/// A line of moves that no five ends.
pub(super) struct Line {
    pub position: Position,
    pub actions: Vec<Action>,
}

impl Line {
    pub fn new(position: Position) -> Self {
        Self { position, actions: Vec::new() }
    }

    pub fn apply(&mut self, action: Action) -> Result<(), IllegalMove> {
        let Position { board, turn, .. } = &mut self.position;
        match action.point() {
            _ if self.actions.ends_with(&[Action::Pass; 2]) => return Err(IllegalMove::GameOver),
            Some(at) if board.get(at).is_some() => return Err(IllegalMove::Occupied(at)),
            Some(at) if !board.set(at, Some(*turn)) => return Err(IllegalMove::OffBoard(at)),
            _ => *turn = turn.other(),
        }
        self.actions.push(action);
        Ok(())
    }
}

/// The win that the main line's last stone makes under every kind of Caro.
pub(super) fn shown_result(record: &Record) -> Option<GameResult> {
    let mut line = Line::new(record.start.clone());
    record.main_line().try_for_each(|action| line.apply(action)).ok()?;
    let Position { board, turn: loser, .. } = &line.position;
    let five = NEAREST.winning_line(board, line.actions.last()?.point()?, loser.other())?;
    let is_shut = |end: Point, next: Point| {
        let beyond = |end: u8, next: u8| (2 * end).wrapping_sub(next);
        let at = Point::new(beyond(end.column, next.column), beyond(end.row, next.row));
        board.get(at) == Some(*loser)
    };
    let is_open = !is_shut(five[0], five[1]) || !is_shut(five[4], five[3]);
    is_open.then_some(GameResult::Win(loser.other()))
}

//! A game: a start position and a stack of actions, from which all else follows.

mod action;
mod outcome;

pub use action::{Action, IllegalMove};
pub use outcome::Outcome;

use crate::rules::{Board, Point, Position, Rule, Size, Stone};

/// A game in progress or finished. It only ever holds legal actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    actions: Vec<Action>,
    undone: Vec<Action>,
    position: Position,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game on an empty board.
    pub fn new(size: Size, rule: Rule) -> Self {
        Self::from_position(Position::new(size, rule))
    }

    /// A game from any position. One that already holds a five, or is full, is over at once.
    pub fn from_position(start: Position) -> Self {
        Self {
            outcome: Outcome::on_board(&start, start.board.stones()),
            position: start.clone(),
            start,
            actions: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// The position before the first action.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The stones now.
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// The side to move.
    pub fn turn(&self) -> Stone {
        self.position.turn
    }

    /// The rule.
    pub fn rule(&self) -> Rule {
        self.position.rule
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.board().size()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Everything that was done, oldest first.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The stones placed and the passes, oldest first, each with its side.
    pub fn moves(&self) -> impl Iterator<Item = (Stone, Action)> {
        let moves = self.actions.iter().filter(|action| action.is_move());
        moves.scan(self.start.turn, |turn, &action| {
            Some((std::mem::replace(turn, turn.other()), action))
        })
    }

    /// What [`redo`](Self::redo) would bring back, in that order.
    pub fn undone(&self) -> impl ExactSizeIterator<Item = Action> {
        self.undone.iter().rev().copied()
    }

    /// Whether the side to move may place a stone here.
    ///
    /// # Errors
    /// The reason why not.
    pub fn check(&self, at: Point) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.size().contains(at) {
            Err(IllegalMove::OffBoard(at))
        } else if self.board().get(at).is_some() {
            Err(IllegalMove::Occupied(at))
        } else {
            let foul = self.rule().foul(self.board(), at, self.turn());
            foul.map_or(Ok(()), |foul| Err(IllegalMove::Foul(foul)))
        }
    }

    /// Places a stone for the side to move.
    ///
    /// # Errors
    /// An illegal move, which changes nothing.
    pub fn play(&mut self, at: Point) -> Result<(), IllegalMove> {
        self.apply(Action::Place(at))
    }

    /// Takes an action. What was undone is forgotten, unless this repeats the first of it.
    ///
    /// # Errors
    /// An illegal action, which changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), IllegalMove> {
        match action {
            Action::Place(at) => self.check(at)?,
            _ if self.outcome.is_some() => return Err(IllegalMove::GameOver),
            _ => {}
        }
        if self.undone.pop() != Some(action) {
            self.undone.clear();
        }
        self.push(action);
        Ok(())
    }

    /// Takes back the last action, if there is one.
    pub fn undo(&mut self) -> Option<Action> {
        let action = self.actions.pop()?;
        if let Action::Place(at) = action {
            self.position.board.set(at, None);
        }
        if action.is_move() {
            self.position.turn = self.turn().other();
        }
        self.outcome = None;
        self.undone.push(action);
        Some(action)
    }

    /// Repeats the action last taken back, if there is one.
    pub fn redo(&mut self) -> Option<Action> {
        let action = self.undone.pop()?;
        self.push(action);
        Some(action)
    }

    fn push(&mut self, action: Action) {
        let stone = self.turn();
        self.outcome = match action {
            Action::Place(at) => {
                self.position.board.set(at, Some(stone));
                Outcome::on_board(&self.position, [(at, stone)])
            }
            Action::Pass => (self.actions.last() == Some(&action)).then_some(Outcome::TwoPasses),
            Action::Resign(loser) => Some(Outcome::Resignation { winner: loser.other() }),
        };
        if action.is_move() {
            self.position.turn = stone.other();
        }
        self.actions.push(action);
    }
}

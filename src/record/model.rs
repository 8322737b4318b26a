use super::{NodeId, Note, Tree};
use crate::game::{Action, Choices, Game, Outcome};
use crate::rules::{Position, Stone};

/// A game with its variations, comments and players.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The position before the first move, with the rule and the size.
    pub start: Position,
    /// The moves, each legal under the rule.
    pub tree: Tree,
    /// The opening protocol, and the choices that the main line was played with.
    pub opening: Choices,
    /// Black's name and White's, as the colours were held in the end; empty if unknown.
    pub players: [String; 2],
    /// What the game or its event is called; empty if nothing.
    pub title: String,
    /// As the file gives it, usually `2025-12-31`; empty if unknown.
    pub date: String,
    /// None if unknown.
    pub result: Option<GameResult>,
    /// How the winner won, if the file says.
    pub won_by: Option<WonBy>,
    /// What reading had to assume or leave out. No format stores these.
    pub notes: Vec<Note>,
}

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// This side did.
    Win(Stone),
    /// Neither did.
    Draw,
}

/// How a game was won without a five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WonBy {
    /// The loser gave up.
    Resignation,
    /// The loser's time ran out.
    Time,
    /// The loser broke a rule or did not play.
    Forfeit,
}

impl From<&Outcome> for GameResult {
    fn from(outcome: &Outcome) -> Self {
        outcome.winner().map_or(Self::Draw, Self::Win)
    }
}

impl Record {
    /// A record without moves or names.
    pub fn new(start: Position) -> Self {
        Self {
            start,
            tree: Tree::new(),
            opening: Choices::default(),
            players: Default::default(),
            title: String::new(),
            date: String::new(),
            result: None,
            won_by: None,
            notes: Vec::new(),
        }
    }

    /// A game's start, moves, opening choices and result. How it ended shows in the result only.
    pub fn from_game(game: &Game) -> Self {
        let mut record = Self::new(game.start().clone());
        game.moves().fold(Tree::ROOT, |last, (_, action)| record.tree.add(last, action));
        record.opening = game.choices();
        record.result = game.outcome().map(GameResult::from);
        record
    }

    /// The game played as far as a node, free of any opening protocol.
    pub fn game_at(&self, id: NodeId) -> Game {
        self.play(self.line_to(id))
    }

    /// The game played along the main line, as far as the rule allows.
    pub fn main_game(&self) -> Game {
        self.play(self.main_line())
    }

    /// Every move of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = Action> {
        self.line_to(self.tree.line_end(Tree::ROOT))
    }

    /// The result that the end of the main line shows.
    pub(super) fn shown_result(&self) -> Option<GameResult> {
        self.main_game().outcome().map(GameResult::from)
    }

    fn line_to(&self, id: NodeId) -> impl Iterator<Item = Action> {
        self.tree.path(id).into_iter().filter_map(|id| self.tree.action(id))
    }

    fn play(&self, line: impl Iterator<Item = Action>) -> Game {
        let mut game = Game::from_position(self.start.clone());
        for action in line {
            if game.apply(action).is_err() {
                break;
            }
        }
        game
    }
}

//! One search, boiled down to what the coach may say.

use crate::engine::{Engine, Limits, Line, Proof};
use crate::game::{Action, Game};
use crate::rules::{Point, Position};

/// How a position stands for the side to move. Plies count up to and including the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outlook {
    /// Proven, within so many plies.
    Wins(u32),
    /// The search expects a win that the solver has not proven.
    SeemsWon,
    /// The estimated chance of winning, from 1 to 99 percent.
    Open(u8),
    /// The search expects a loss that the solver has not proven.
    SeemsLost,
    /// Proven, within so many plies; 0 when the five is on the board.
    Loses(u32),
}

impl Outlook {
    /// The outlook of one of a report's lines. Give the report's proof with its first line only.
    pub fn of(line: &Line, proof: Option<Proof>) -> Self {
        match proof {
            Some(Proof::Win(plies)) => Self::Wins(plies),
            Some(Proof::Loss(plies)) => Self::Loses(plies),
            None if line.score.expects_win() => Self::SeemsWon,
            None if line.score.expects_loss() => Self::SeemsLost,
            None => Self::Open(((line.score.win_chance() * 100.0) as u8).clamp(2, 98)),
        }
    }

    /// The chance of winning. Only a proof gives 0 or 100.
    pub fn percent(self) -> u8 {
        match self {
            Self::Wins(_) => 100,
            Self::SeemsWon => 99,
            Self::Open(percent) => percent,
            Self::SeemsLost => 1,
            Self::Loses(_) => 0,
        }
    }

    /// Proven or expected.
    pub(super) fn is_won(self) -> bool {
        matches!(self, Self::Wins(_) | Self::SeemsWon)
    }

    /// Proven or expected.
    pub(super) fn is_lost(self) -> bool {
        matches!(self, Self::Loses(_) | Self::SeemsLost)
    }
}

/// How a position stands, and the play expected from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Assessment {
    /// For the side to move.
    pub outlook: Outlook,
    /// Both sides' moves in turn. Empty when the game is over or there is no legal point.
    pub line: Vec<Point>,
}

impl Assessment {
    /// A report's line as the coach sees it; `proof` as for [`Outlook::of`].
    pub fn of(line: &Line, proof: Option<Proof>) -> Self {
        Self {
            outlook: Outlook::of(line, proof),
            line: line.moves.iter().copied().map_while(Action::point).collect(),
        }
    }

    pub(super) fn search(engine: &mut Engine, position: &Position, nodes: u64) -> Self {
        if let Some(outcome) = Game::from_position(position.clone()).outcome() {
            let outlook = match outcome.winner() {
                Some(winner) if winner == position.turn => Outlook::Wins(0),
                Some(_) => Outlook::Loses(0),
                None => Outlook::Open(50),
            };
            return Self { outlook, line: Vec::new() };
        }
        engine.start(position, Limits { nodes: Some(nodes), ..Limits::default() });
        while engine.step(u64::MAX, &|| 0) {}
        let report = engine.report();
        Self::of(&report.lines[0], report.proof)
    }
}

/// The search's favourite moves, best first, in a game that is not over.
pub(super) fn best_moves(
    engine: &mut Engine,
    position: &Position,
    lines: usize,
    nodes: u64,
) -> Vec<Point> {
    engine.start(position, Limits { nodes: Some(nodes), lines, ..Limits::default() });
    while engine.step(u64::MAX, &|| 0) {}
    engine.report().lines.iter().filter_map(|line| line.moves[0].point()).collect()
}

/// The position after a stone, or after a pass.
pub(super) fn after(position: &Position, at: Option<Point>) -> Position {
    let mut next = Position { turn: position.turn.other(), ..position.clone() };
    if let Some(at) = at {
        next.board.set(at, Some(position.turn));
    }
    next
}

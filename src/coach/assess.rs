//! How a position stands: the one search behind everything that the coach says.

use super::rows::pressing;
use crate::engine::{Engine, Limits, Line, Proof};
use crate::game::{Action, Game};
use crate::rules::{Point, Position};

/// The table for the coach's engine. It is cleared for every position, so a larger one only
/// costs time. Findings agree with each other when their engines' tables are of one size.
pub const TABLE_BYTES: usize = 4 << 20;
/// The solver's head start, since a search spends little on it.
const SOLVER_NODES: u64 = 12_000;
/// What a glance gives the solver, and then the search.
const GLANCE_NODES: u64 = 2_000;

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

    pub(super) fn is_proven(self) -> bool {
        matches!(self, Self::Wins(_) | Self::Loses(_))
    }

    /// Proven or expected.
    pub(super) fn is_won(self) -> bool {
        matches!(self, Self::Wins(_) | Self::SeemsWon)
    }

    /// Proven or expected.
    pub(super) fn is_lost(self) -> bool {
        matches!(self, Self::Loses(_) | Self::SeemsLost)
    }

    /// Greater is better: a shorter win, a higher chance, a longer defence.
    pub(super) fn rank(self) -> (u8, i64) {
        let length = match self {
            Self::Wins(plies) => -i64::from(plies),
            Self::Loses(plies) => i64::from(plies),
            Self::SeemsWon | Self::Open(_) | Self::SeemsLost => 0,
        };
        (self.percent(), length)
    }

    /// The nodes that a search deserves while it stands so. More seldom change an even
    /// position, but often turn a clear lead into a proof.
    fn patience(self) -> u64 {
        match self {
            Self::Wins(_) => 50_000,
            Self::Open(90..) | Self::SeemsLost => 100_000,
            Self::SeemsWon => 300_000,
            _ => 25_000,
        }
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

    /// The opponent's side of a proven win, once its first move is made.
    pub(super) fn sequel(&self) -> Option<Self> {
        match (self.outlook, &self.line[..]) {
            (Outlook::Wins(plies @ 2..), [_, rest @ ..]) if !rest.is_empty() => {
                Some(Self { outlook: Outlook::Loses(plies - 1), line: rest.to_vec() })
            }
            _ => None,
        }
    }
}

/// How a position stands. The engine is cleared first, so the answer depends on the position
/// alone, and not on who asks or on what was asked before.
pub fn assess(engine: &mut Engine, position: &Position) -> Assessment {
    look(engine, position, SOLVER_NODES, Outlook::patience)
}

/// A first impression, for the graph of a review. Its proofs are as good as any.
pub(super) fn glance(engine: &mut Engine, position: &Position) -> Assessment {
    look(engine, position, GLANCE_NODES, |_| GLANCE_NODES)
}

fn look(
    engine: &mut Engine,
    position: &Position,
    mut nodes: u64,
    patience: fn(Outlook) -> u64,
) -> Assessment {
    if let Some(outcome) = Game::from_position(position.clone()).outcome() {
        let outlook = match outcome.winner() {
            Some(winner) if winner == position.turn => Outlook::Wins(0),
            Some(_) => Outlook::Loses(0),
            None => Outlook::Open(50),
        };
        return Assessment { outlook, line: Vec::new() };
    }
    engine.clear();
    let turn = position.turn;
    if let Some(win) = engine.shortest_win(position, turn, u32::MAX, &mut { nodes }) {
        let more = &mut if win.is_shortest { 0 } else { patience(Outlook::Wins(win.plies)) };
        let win =
            engine.shortest_win(position, turn, win.plies.saturating_sub(2), more).unwrap_or(win);
        return Assessment { outlook: Outlook::Wins(win.plies), line: win.line };
    }
    let is_pressed = !pressing(position).is_empty();
    if is_pressed
        && let Some(loss) = engine.shortest_win(position, turn.other(), u32::MAX, &mut nodes)
    {
        return Assessment { outlook: Outlook::Loses(loss.plies), line: loss.line };
    }
    // What the solver has found stays in its table, where the search finds it.
    engine.start(position, Limits::default());
    let mut nodes_left = patience(Outlook::Open(50));
    loop {
        let has_more = engine.step(nodes_left, &|| 0);
        let report = engine.report();
        let found = Assessment::of(&report.lines[0], report.proof);
        // More nodes are in hope of a proof, which is gone once the solver has looked and found none.
        let hope = if engine.has_seen_the_end() { Outlook::Open(50) } else { found.outlook };
        nodes_left = patience(hope).saturating_sub(report.nodes);
        if !has_more || nodes_left == 0 || matches!(found.outlook, Outlook::Loses(_)) {
            return found;
        }
    }
}

/// The search's few favourite moves, best first, in a game that is not over.
pub(super) fn favourites(engine: &mut Engine, position: &Position) -> Vec<Point> {
    let nodes = Some(SOLVER_NODES);
    engine.clear();
    let report = engine.search(position, Limits { nodes, lines: 3, ..Limits::default() }, &|| 0);
    report.lines.iter().filter_map(|line| line.moves[0].point()).collect()
}

/// The position after a stone, or after a pass.
pub(super) fn after(position: &Position, at: Option<Point>) -> Position {
    let mut next = Position { turn: position.turn.other(), ..position.clone() };
    if let Some(at) = at {
        next.board.set(at, Some(position.turn));
    }
    next
}

//! What `gomoku-lab` needs to make weights and to measure the search. It is no part of the library's interface.

pub use super::class::{CLASSES, PAIRS, pairs};
pub use super::forced::Forced;
pub use super::manner::Manner;
pub use super::network::features::{CUES, ROLES};
pub use super::network::weights::{BUILT_IN, FEATURES, MAGIC, PARTS, PIECES, Weights, pieces};
pub use super::network::{CHANNELS, KINDS};

use super::class::IDLE;
use super::defence::Defences;
use super::fours::Fours;
use super::grid::{CELLS, Cell, Cells, Grid};
use super::network::features::{Setting, role};
use super::network::{BIT, Network, SCORE_BITS};
use super::search::lively_cells;
use super::tactics::{Verdict, verdict};
use super::threat::Threat;
use super::{Engine, Score};
use crate::rules::{Point, Position, Stone};

/// An engine that judges by these weights.
pub fn engine(memory_bytes: usize, weights: &'static Weights) -> Engine {
    Engine::with_weights(memory_bytes, weights)
}

/// The shortest win by threats, of at most `plies`, that so many nodes prove for a side.
pub fn shortest_win(
    engine: &mut Engine,
    position: &Position,
    attacker: Stone,
    plies: u32,
    mut nodes: u64,
) -> Option<Forced> {
    engine.shortest_win(position, attacker, plies, &mut nodes)
}

/// Whether so many nodes prove any such win.
pub fn wins_within(
    engine: &mut Engine,
    position: &Position,
    attacker: Stone,
    plies: u32,
    mut nodes: u64,
) -> bool {
    engine.wins_within(position, attacker, plies, &mut nodes)
}

/// How far the policy is from expecting a legal move: minus the binary logarithm of its chance.
pub fn surprise(engine: &mut Engine, position: &Position, at: Point) -> f64 {
    let hunches = engine.hunches(position, &position.legal_moves().collect::<Vec<_>>());
    hunches.iter().find(|it| it.at == at).map_or(0.0, |it| f64::from(it.surprise) / f64::from(BIT))
}

/// The score at which the network is taught that the odds are e to 1.
pub const SCALE: f64 = (1 << SCORE_BITS) as f64;

/// A score's chance on that scale, so that fitting the one shown to players leaves training alone.
pub fn chance(score: Score) -> f64 {
    score.chance_on(SCALE)
}

/// Whether the search saw a win against every defence that it tried.
pub fn expects_win(score: Score) -> bool {
    score.expects_win()
}

/// A position as the network sees it.
pub struct View {
    /// The mover's role, and the opponent's.
    pub roles: [u8; 2],
    /// The same two sides' classes on each point that counts. The moves on offer come first.
    pub points: Box<[[u16; 2]]>,
    /// The places where either side has begun a five.
    pub spans: Box<[SpanView]>,
    /// The cues of each move on offer.
    pub cues: Box<[[u16; 3]]>,
    /// Which of them was played.
    pub played: Option<u16>,
}

/// A span as the network sees it.
pub struct SpanView {
    /// Its vacant points' places among the view's points, or else places past their end.
    pub points: [u16; 4],
    /// The nine points of the line around it.
    pub window: u16,
    /// 0 or 1 if it is the mover's, and 2 or 3 if not. It is odd if it holds several stones.
    pub kind: u8,
}

/// Follows a game, and shows its positions.
pub struct Viewer(Box<Grid>);

impl Viewer {
    /// Starts from this position.
    pub fn new(position: &Position) -> Self {
        Self(Grid::new(position))
    }

    /// Plays on a vacant point.
    pub fn play(&mut self, at: Point) {
        self.0.place(at.into());
    }

    /// What a stone on this vacant point would be for.
    pub fn manner(&mut self, at: Point) -> Manner {
        Manner::of(&mut self.0, at.into())
    }

    /// Whether the side to move has no threat to answer, and no win by fours.
    pub fn is_calm(&mut self) -> bool {
        self.choice().is_some_and(|(_, threatened)| !threatened)
    }

    /// The position before `played`, knowing up to two last moves. None if it needs no judgement.
    pub fn view(&mut self, played: Point, recalled: usize) -> Option<View> {
        let ((moves, threatened), grid) = (self.choice()?, &*self.0);
        let mut setting = Setting { threatened, last: grid.last_moves() };
        setting.last.iter_mut().skip(recalled).for_each(|last| *last = None);
        let others = grid.vacant().clone().into_iter();
        let others =
            others.filter(|&cell| !moves.contains(cell) && grid.classes(cell) != [IDLE; 2]);
        let (moves, sides) = (|| moves.clone().into_iter(), [grid.turn(), grid.turn().other()]);
        let classes = |cell| sides.map(|stone| grid.classes(cell)[stone.index()]);
        let cells: Vec<_> = moves().chain(others).collect();
        let (mut places, mut spans) = ([u16::MAX; CELLS], Vec::new());
        cells.iter().zip(0..).for_each(|(cell, place)| places[cell.index()] = place);
        (0..=u8::MAX).for_each(|line| grid.find_spans(line, &mut spans));
        let spans = spans.iter().map(|span| SpanView {
            points: span.cells.map(|cell| places[cell.index()]),
            window: span.window,
            kind: span.kind ^ (2 * grid.turn().index() as u8),
        });
        Some(View {
            spans: spans.collect(),
            roles: sides.map(|stone| role(grid.rule(), stone) as u8),
            points: cells.iter().copied().map(classes).collect(),
            cues: moves().map(|cell| setting.cues(grid, cell).map(|cue| cue as u16)).collect(),
            played: moves().position(|cell| cell == Cell::from(played)).map(|place| place as u16),
        })
    }

    /// What the engine makes of the same position: the mover's chance, and each move's.
    pub fn judge(&mut self, weights: &'static Weights) -> Option<(f32, Vec<f32>)> {
        let ((moves, threatened), mut network) = (self.choice()?, Network::new(weights));
        let score = network.judge(&self.0);
        let surprises = network.surprises(&self.0, &moves, threatened);
        let chances = surprises.map(|(_, surprise)| (-surprise as f32 / BIT as f32).exp2());
        Some((chance(Score(score)) as f32, chances.collect()))
    }

    /// The moves that the search would choose from, and whether they answer a threat.
    fn choice(&mut self) -> Option<(Cells, bool)> {
        let grid = &mut *self.0;
        if verdict(grid) != Verdict::Free || Fours::find(grid).is_some() {
            return None;
        }
        let defences = Defences::find(grid).map(|it| (it.cells, true));
        Some(defences.unwrap_or_else(|| (lively_cells(grid, Threat::Two), false)))
    }
}

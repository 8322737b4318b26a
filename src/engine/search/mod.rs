//! Alpha-beta with a null window for all but the first move (PVS). It prunes, so what it
//! finds is an estimate, even a win.

mod attempts;
mod margins;
mod moves;
mod root;
mod table;

pub use moves::lively_cells;
pub use root::Root;

use super::fours::Fours;
use super::grid::{Blocks, Cell, Grid, scramble};
use super::manner::{Manner, Taste};
use super::meter::{Interrupted, Meter};
use super::network::Network;
use super::network::weights::Weights;
use super::tactics::{Verdict, verdict};
use super::threat::Threat;
use moves::{History, MoveStack};
use table::{Bound, Entry, Table};

/// The score of a five on the board. Each ply before it takes one off.
pub const WIN: i32 = 30_000;
/// Scores from here up are wins.
pub const DECIDED: i32 = WIN - 1000;
const INFINITE: i32 = WIN + 1;
/// Depth is counted in sixteenths of a ply.
const PLY: i32 = 16;
const DEEPEST_PLY: i32 = 120;

/// What the search keeps from move to move.
pub struct Memory {
    table: Table,
    history: Box<History>,
    moves: MoveStack,
    pub network: Network,
}

impl Memory {
    pub fn new(bytes: usize, weights: &'static Weights) -> Self {
        Self {
            table: Table::new(bytes),
            history: History::new(),
            moves: MoveStack::default(),
            network: Network::new(weights),
        }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.history = History::new();
    }
}

/// A seeded error in the evaluation, which varies the games, and a leaning among the first moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Noise {
    pub seed: u64,
    /// The largest error either way.
    pub size: u32,
    pub taste: Taste,
}

impl Noise {
    /// Errors in the evaluation average out over a deep search, so each first move also gets
    /// a small bonus or penalty of its own.
    fn liking(self, grid: &mut Grid, cell: Cell) -> i32 {
        let manner = if self.taste == Taste::NONE { Manner::Quiet } else { Manner::of(grid, cell) };
        self.error(cell.index() as u64, self.size.min(12)) + self.taste.for_manner(manner)
    }

    fn error(self, key: u64, size: u32) -> i32 {
        (((scramble(key ^ self.seed) >> 32) * u64::from(2 * size + 1)) >> 32) as i32 - size as i32
    }
}

pub struct Search<'a> {
    pub grid: &'a mut Grid,
    pub memory: &'a mut Memory,
    pub meter: Meter<'a>,
    pub noise: Noise,
}

/// The question put to one position.
#[derive(Clone, Copy)]
struct Node {
    alpha: i32,
    beta: i32,
    depth: i32,
    ply: i32,
}

impl Node {
    /// On the expected line, where the exact score matters.
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn null_window(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    fn shallower(self, by: i32) -> Self {
        Self { depth: self.depth - by, ..self }
    }
}

type Scored = Result<i32, Interrupted>;

impl Search<'_> {
    /// The score of playing `cell`, with the node's depth left after it.
    fn play(&mut self, cell: Cell, node: Node) -> Scored {
        self.grid.place(cell);
        let reply =
            self.visit(Node { alpha: -node.beta, beta: -node.alpha, ply: node.ply + 1, ..node });
        self.grid.undo();
        Ok(-reply?)
    }

    /// Plays a later move: first briefly, to see that it is no better than alpha.
    fn scout(&mut self, cell: Cell, node: Node, reduction: i32) -> Scored {
        let mut score = self.play(cell, node.null_window().shallower(reduction))?;
        if score > node.alpha && reduction > 0 && score < DECIDED {
            score = self.play(cell, node.null_window())?;
        }
        if score > node.alpha && score < node.beta {
            score = self.play(cell, node)?;
        }
        Ok(score)
    }

    fn visit(&mut self, node: Node) -> Scored {
        self.meter.check(self.grid.nodes)?;
        match verdict(self.grid) {
            Verdict::Wins { plies, .. } => Ok(WIN - node.ply - i32::from(plies)),
            Verdict::Loses => Ok(node.ply + 2 - WIN),
            // A forced reply costs no depth.
            Verdict::MustBlock(Blocks { first, second: None }) => self.play(first, node),
            Verdict::MustBlock(Blocks { first, second: Some(second) }) => {
                self.block_either([first, second], node)
            }
            Verdict::Free if self.grid.is_full() => Ok(0),
            // No win from here could be quicker than the one in hand.
            Verdict::Free if node.alpha >= WIN - node.ply - 3 => Ok(node.alpha),
            Verdict::Free if node.beta <= node.ply + 4 - WIN => Ok(node.beta),
            Verdict::Free => self.choose(node),
        }
    }

    /// The better of a Caro four's two blocks. The table keeps it, to try it first and to show it.
    fn block_either(&mut self, mut blocks: [Cell; 2], node: Node) -> Scored {
        let key = self.grid.key();
        if self.memory.table.get(key, node.ply).is_some_and(|it| it.best == Some(blocks[1])) {
            blocks.reverse();
        }
        let (mut score, mut best) = (self.play(blocks[0], node)?, blocks[0]);
        if score < node.beta {
            let other = self.scout(blocks[1], Node { alpha: node.alpha.max(score), ..node }, 0)?;
            if other > score {
                (score, best) = (other, blocks[1]);
            }
        }
        let bound = match score {
            _ if score >= node.beta => Bound::Lower,
            _ if score > node.alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        let entry = Entry { best: Some(best), score, depth: node.depth, bound };
        self.memory.table.put(key, node.ply, entry);
        Ok(score)
    }

    fn estimate(&mut self) -> i32 {
        let error = self.noise.error(self.grid.key(), self.noise.size);
        (self.memory.network.judge(self.grid) + error).clamp(1 - DECIDED, DECIDED - 1)
    }

    fn win_by_fours(&mut self, ply: i32) -> Option<i32> {
        Fours::find(self.grid).map(|fours| WIN - ply - i32::from(fours.plies()))
    }

    /// A position in which the side to move has a choice.
    fn choose(&mut self, node: Node) -> Scored {
        let (foe, estimate) = (self.grid.turn().other(), self.estimate());
        let horizon = if self.grid.has(foe, Threat::OpenFour) { margins::LAST_ANSWER } else { 0 };
        if node.depth <= horizon || node.ply >= DEEPEST_PLY {
            let fours = if estimate < node.beta { self.win_by_fours(node.ply) } else { None };
            return Ok(fours.unwrap_or(estimate));
        }
        let may_prune = !node.is_principal() && node.beta.abs() < DECIDED;
        let danger = if self.grid.has(foe, Threat::FourThree) { margins::DANGER } else { 0 };
        if may_prune && estimate - margins::futility(node.depth) - danger >= node.beta {
            return Ok(estimate);
        }
        let known = self.memory.table.get(self.grid.key(), node.ply);
        if let Some(entry) =
            known.filter(|it| !node.is_principal() && it.settles(node.alpha, node.beta))
        {
            let wins = entry.score >= DECIDED && entry.score >= node.beta;
            let loses = entry.score <= -DECIDED && entry.score <= node.alpha;
            if entry.depth >= node.depth || wins || loses {
                return Ok(entry.score);
            }
        }
        if let Some(score) = known.is_none().then(|| self.win_by_fours(node.ply)).flatten() {
            return Ok(score);
        }
        if may_prune && estimate + margins::razor(node.depth) <= node.alpha {
            return Ok(estimate);
        }
        let hint = known.and_then(|entry| entry.best);
        let doubt = if hint.is_none() && node.depth > 3 * PLY { margins::UNEXPLORED } else { 0 };
        let height = self.memory.moves.height();
        let tried = self.try_moves(node.shallower(doubt), hint);
        self.memory.moves.truncate(height);
        let (score, best) = tried?;
        let bound = match best {
            _ if score >= node.beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        self.memory.table.put(
            self.grid.key(),
            node.ply,
            Entry { best, score, depth: node.depth, bound },
        );
        Ok(score)
    }
}

//! Alpha-beta with a null window for all but the first move (PVS). It prunes, so what it
//! finds is an estimate, even a win.

mod margins;
mod moves;
mod root;
mod table;

pub use moves::{lively_cells, order};
pub use root::Root;

use super::defence::Defences;
use super::fours::Fours;
use super::grid::{Cell, Cells, Grid, scramble};
use super::meter::{Interrupted, Meter};
use super::tactics::{Verdict, verdict};
use super::threat::Threat;
use super::weights;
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
}

impl Memory {
    pub fn new(bytes: usize) -> Self {
        Self { table: Table::new(bytes), history: History::new(), moves: MoveStack::default() }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.history = History::new();
    }
}

/// A seeded error in the evaluation, which varies the games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Noise {
    pub seed: u64,
    /// The largest error either way.
    pub size: u32,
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

/// How a node's moves have fared so far.
struct Tried {
    count: u32,
    score: i32,
    best: Option<Cell>,
    /// The first few that failed, to be marked down if a later one succeeds.
    failed: [Cell; 8],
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
            Verdict::MustBlock(cell) => self.play(cell, node),
            Verdict::Free if self.grid.is_full() => Ok(0),
            Verdict::Free if node.ply >= DEEPEST_PLY => Ok(self.evaluate()),
            // No win from here could be quicker than the one in hand.
            Verdict::Free if node.alpha >= WIN - node.ply - 3 => Ok(node.alpha),
            Verdict::Free if node.beta <= node.ply + 4 - WIN => Ok(node.beta),
            Verdict::Free => self.choose(node),
        }
    }

    fn evaluate(&self) -> i32 {
        let Noise { seed, size } = self.noise;
        let error =
            ((scramble(self.grid.key() ^ seed) >> 32) * u64::from(2 * size + 1) >> 32) as i32;
        (weights::evaluate(self.grid) + error - size as i32).clamp(1 - DECIDED, DECIDED - 1)
    }

    fn win_by_fours(&mut self, ply: i32) -> Option<i32> {
        Fours::find(self.grid).map(|fours| WIN - ply - i32::from(fours.plies()))
    }

    /// A position in which the side to move has a choice.
    fn choose(&mut self, mut node: Node) -> Scored {
        let (foe, estimate) = (self.grid.turn().other(), self.evaluate());
        // An open three is answered even past the horizon.
        let calm = !self.grid.has(foe, Threat::OpenFour);
        if calm && node.depth <= 0 {
            let fours = if estimate < node.beta { self.win_by_fours(node.ply) } else { None };
            return Ok(fours.unwrap_or(estimate));
        }
        let may_prune = !node.is_principal() && node.beta.abs() < DECIDED;
        if may_prune
            && !self.grid.has(foe, Threat::FourThree)
            && estimate - margins::futility(node.depth) >= node.beta
        {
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
        if may_prune && calm && estimate + margins::razoring(node.depth) <= node.alpha {
            return Ok(estimate);
        }
        let hint = known.and_then(|entry| entry.best);
        // A position met for the first time is probably not an important one.
        if hint.is_none() && node.depth >= 4 * PLY {
            node.depth -= 16;
        }

        let height = self.memory.moves.height();
        let tried = self.try_moves(node, hint);
        self.memory.moves.truncate(height);
        let Tried { score, best, .. } = tried?;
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

    fn try_moves(&mut self, mut node: Node, hint: Option<Cell>) -> Result<Tried, Interrupted> {
        let me = self.grid.turn();
        let mut tried =
            Tried { count: 0, score: -INFINITE, best: None, failed: [Cell::default(); 8] };
        let defences = Defences::find(self.grid);
        let threatened = defences.is_some();
        let mut cells = if let Some(Defences { cells, plies, .. }) = defences {
            tried.score = node.ply + i32::from(plies) - WIN;
            node.depth -= if plies == 4 { margins::defence_cost() } else { 12 };
            cells
        } else {
            node.depth -= PLY;
            lively_cells(
                self.grid,
                if node.depth < 2 * PLY { Threat::Builder } else { Threat::Two },
            )
        };
        if let Some(cell) = hint.filter(|&cell| cells.contains(cell)) {
            cells.remove(cell);
            if self.try_move(cell, &mut node, &mut tried, threatened)? {
                return Ok(tried);
            }
        }
        let mut list = self.rank(cells);
        let quiet_moves = margins::quiet_moves(node.depth + PLY);
        while let Some(cell) = self.memory.moves.pop_best(&mut list) {
            // Nothing is skipped until some move holds, or a loss would be imagined.
            if tried.score > -DECIDED && tried.count > 0 {
                if tried.count >= quiet_moves + 2 {
                    break;
                }
                let idle_four = self.grid.makes(cell, me, Threat::Four)
                    && !self.grid.makes(cell, me.other(), Threat::OpenFour);
                if (tried.count >= quiet_moves && !self.grid.makes(cell, me, Threat::OpenThree))
                    || (threatened && idle_four && node.depth < 2 * PLY)
                {
                    tried.count += 1;
                    continue;
                }
            }
            if self.try_move(cell, &mut node, &mut tried, threatened)? {
                break;
            }
        }
        if tried.score == -INFINITE {
            // Only foul points were on offer, and passing is safe.
            tried.score = self.evaluate();
        }
        Ok(tried)
    }

    fn rank(&mut self, cells: Cells) -> moves::MoveList {
        let (grid, Memory { history, moves, .. }) = (&*self.grid, &mut *self.memory);
        moves.push(cells, |cell| order(grid, cell) + history.get(grid.turn(), cell) * 8 / 256)
    }

    /// Returns whether the move is good enough to end the node.
    fn try_move(
        &mut self,
        cell: Cell,
        node: &mut Node,
        tried: &mut Tried,
        threatened: bool,
    ) -> Result<bool, Interrupted> {
        let me = self.grid.turn();
        if !self.grid.allows(cell, me) {
            return Ok(false);
        }
        tried.count += 1;
        let score = if tried.count == 1 {
            self.play(cell, *node)?
        } else {
            self.scout(cell, *node, self.reduction(cell, *node, tried.count, threatened))?
        };
        tried.score = tried.score.max(score);
        if score > node.alpha {
            (node.alpha, tried.best) = (score, Some(cell));
        }
        if score < node.beta {
            if let Some(slot) = tried.failed.get_mut(tried.count as usize - 1) {
                *slot = cell;
            }
            return Ok(false);
        }
        self.memory.history.note(me, cell, node.depth + PLY, true);
        for &failed in tried.failed.iter().take(tried.count as usize - 1) {
            self.memory.history.note(me, failed, node.depth + PLY, false);
        }
        Ok(true)
    }

    fn reduction(&self, cell: Cell, node: Node, tried: u32, threatened: bool) -> i32 {
        let me = self.grid.turn();
        let mut reduction = margins::reduction(node.depth, tried);
        if !node.is_principal() {
            reduction += 4;
        }
        if self.grid.makes(cell, me, Threat::Four) {
            reduction += if threatened { 16 } else { 0 };
        } else if self.grid.makes(cell, me, Threat::OpenThree) {
            reduction -= 8;
        } else if threatened {
            reduction -= 4;
        }
        reduction -= self.memory.history.get(me, cell) * 8 / 8192;
        reduction.min(node.depth - 1).max(0)
    }
}

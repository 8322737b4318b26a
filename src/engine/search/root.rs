//! The first move: deepens one ply at a time, and can be interrupted and taken up again.

use super::moves::Candidate;
use super::{DECIDED, INFINITE, Memory, Node, PLY, Search, lively_cells, margins};
use crate::engine::defence::Defences;
use crate::engine::fours::Fours;
use crate::engine::grid::{CELLS, Cell, Cells, Grid, scramble};
use crate::engine::meter::Interrupted;
use crate::engine::tactics::{Verdict, verdict};
use crate::engine::threat::Threat;

const LONGEST_LINE: usize = 40;

pub struct Root {
    /// The legal moves worth trying, best first, with scores for the first `lines`.
    moves: Vec<(Cell, i32)>,
    /// What the network expected of each move, by cell.
    surprises: Vec<i32>,
    lines: usize,
    /// The best moves at the last depth that was finished.
    settled: Vec<(Cell, i32)>,
    /// How many of the moves have been searched at the next depth.
    searched: usize,
    pub depth: u32,
    /// For how many depths the best move has stayed the same.
    pub steady: u32,
}

impl Root {
    pub fn new(grid: &mut Grid, memory: &mut Memory, lines: usize, seed: u64) -> Self {
        memory.table.grow_older();
        let (me, lines) = (grid.turn(), lines.max(1));
        let (size, mut cells) = (grid.size(), Vec::new());
        let mut threatened = false;
        let urgent = match verdict(grid) {
            Verdict::Wins { by, .. } => vec![by],
            Verdict::MustBlock(blocks) => blocks.into_iter().collect(),
            Verdict::Loses => grid.cells(me.other(), Threat::Five).into_iter().collect(),
            Verdict::Free if grid.vacant().clone().into_iter().count() == size.points().count() => {
                vec![size.centre().into()]
            }
            Verdict::Free => {
                let defences = Defences::find(grid);
                threatened = defences.is_some();
                let defences = defences.filter(|it| it.complete && lines == 1);
                defences.map(|it| it.cells).unwrap_or_default().into_iter().collect()
            }
        };
        let wider = [lively_cells(grid, Threat::Two), grid.vacant().clone()];
        for choice in [urgent].into_iter().chain(wider.map(|it| it.into_iter().collect())) {
            if cells.is_empty() {
                cells.extend(choice.into_iter().filter(|&cell| grid.allows(cell, me)));
            }
        }
        let mut surprises = vec![0; CELLS];
        let mut offered = Cells::default();
        for &cell in &cells {
            offered.insert(cell);
        }
        for (cell, surprise) in memory.network.surprises(grid, &offered, threatened) {
            surprises[cell.index()] = surprise;
        }
        cells.sort_by_key(|&cell| (surprises[cell.index()], scramble(seed ^ cell.index() as u64)));
        let estimate = memory.network.judge(grid).clamp(1 - DECIDED, DECIDED - 1);
        let moves = cells.into_iter().map(|cell| (cell, estimate)).collect();
        Self { moves, surprises, lines, settled: Vec::new(), searched: 0, depth: 0, steady: 0 }
    }

    /// The best moves and their scores.
    pub fn best(&self) -> &[(Cell, i32)] {
        // Within a depth, some scores are new and some old, so they cannot be ranked together.
        if self.lines > 1 && self.depth > 0 {
            &self.settled
        } else {
            &self.moves[..self.lines.min(self.moves.len())]
        }
    }

    pub fn choices(&self) -> usize {
        self.moves.len()
    }

    /// Searches one ply deeper, going on from where it was last interrupted.
    pub fn deepen(&mut self, search: &mut Search) -> Result<(), Interrupted> {
        let node =
            Node { alpha: -INFINITE, beta: INFINITE, depth: self.depth as i32 * PLY, ply: 0 };
        while let Some(&(cell, last_score)) = self.moves.get(self.searched) {
            let (mut rank, liking) = (self.searched, search.noise.liking(search.grid, cell));
            let score = if search.grid.makes(cell, search.grid.turn(), Threat::Five) {
                super::WIN - 1
            } else if rank < self.lines {
                leaning(aspire(search, cell, node, last_score)?, liking)
            } else if self.is_far_fetched(rank, node.depth) {
                -INFINITE
            } else {
                let to_beat = self.moves[self.lines - 1].1;
                let node = Node { alpha: leaning(to_beat, -liking), ..node };
                let candidate = Candidate { cell, surprise: self.surprises[cell.index()] };
                let reduction = search.reduction(candidate, node, rank as u32 + 1, false);
                let score = search.scout(cell, node, reduction)?;
                if score > node.alpha { leaning(score, liking) } else { -INFINITE }
            };
            self.moves[rank].1 = score;
            while rank > 0 && score > self.moves[rank - 1].1 {
                self.moves.swap(rank, rank - 1);
                rank -= 1;
            }
            if rank == 0 && self.searched > 0 {
                self.steady = 0;
            }
            self.searched += 1;
        }
        self.settled = self.moves.iter().copied().take(self.lines).collect();
        self.searched = 0;
        self.depth += 1;
        self.steady += 1;
        Ok(())
    }

    /// Whether a move can wait for a later depth. None can while those before it lose.
    fn is_far_fetched(&self, rank: usize, depth: i32) -> bool {
        let surprise = self.surprises[self.moves[rank].0.index()];
        self.moves[self.lines - 1].1 > -DECIDED
            && rank as u32 >= margins::most_moves(depth)
            && surprise > margins::most_surprise(depth) + margins::SURPRISE_AT_THE_ROOT
    }
}

/// A taste for a move never outweighs a win or a loss.
fn leaning(score: i32, liking: i32) -> i32 {
    if (score + liking).abs().max(score.abs()) >= DECIDED { score } else { score + liking }
}

/// Searches with a narrow window around the last score, widening it until the score is inside.
fn aspire(search: &mut Search, cell: Cell, node: Node, guess: i32) -> Result<i32, Interrupted> {
    let mut width = if node.depth < 3 * PLY || guess.abs() >= DECIDED {
        2 * INFINITE
    } else {
        margins::ASPIRATION
    };
    let (mut alpha, mut beta) = (guess - width, guess + width);
    loop {
        let node = Node { alpha: alpha.max(-INFINITE), beta: beta.min(INFINITE), ..node };
        let score = search.play(cell, node)?;
        width *= 2;
        if score <= node.alpha {
            alpha = score - width;
        } else if score >= node.beta {
            beta = score + width;
        } else {
            return Ok(score);
        }
    }
}

impl Memory {
    /// The play that the search expects from `first` on, as far as the table remembers it.
    pub fn line(&self, grid: &mut Grid, first: Cell) -> Vec<Cell> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) =
            next.filter(|&cell| grid.vacant().contains(cell) && grid.allows(cell, grid.turn()))
        {
            let ends = grid.makes(cell, grid.turn(), Threat::Five) || line.len() == LONGEST_LINE;
            line.push(cell);
            grid.place(cell);
            next = if ends { None } else { self.expected_move(grid) };
        }
        grid.undo_many(line.len());
        line
    }

    fn expected_move(&self, grid: &mut Grid) -> Option<Cell> {
        match verdict(grid) {
            Verdict::Wins { by, .. } => Some(by),
            Verdict::MustBlock(blocks) => {
                let known = self.table.get(grid.key(), 0).and_then(|it| it.best);
                blocks.second.filter(|&it| known == Some(it)).or(Some(blocks.first))
            }
            Verdict::Loses => grid.five_point(grid.turn().other()),
            Verdict::Free => Fours::find(grid)
                .map(|it| it.moves()[0])
                .or_else(|| self.table.get(grid.key(), 0)?.best),
        }
    }
}

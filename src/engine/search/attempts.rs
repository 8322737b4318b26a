//! One node's moves: which are tried, how deeply, and when to stop.

use super::moves::{Candidate, MoveList, lively_cells};
use super::{DECIDED, INFINITE, Memory, Node, PLY, Search, WIN, margins};
use crate::engine::defence::Defences;
use crate::engine::grid::{Cell, Cells};
use crate::engine::meter::Interrupted;
use crate::engine::threat::Threat;

/// How a node's moves have fared so far.
struct Tried {
    count: u32,
    score: i32,
    best: Option<Cell>,
    /// The first few that failed, to be marked down if a later one succeeds.
    failed: [Cell; 8],
}

impl Search<'_> {
    /// The best score, and the move that gave it if that beat alpha.
    pub(super) fn try_moves(
        &mut self,
        mut node: Node,
        hint: Option<Cell>,
    ) -> Result<(i32, Option<Cell>), Interrupted> {
        let mut tried =
            Tried { count: 0, score: -INFINITE, best: None, failed: [Cell::default(); 8] };
        let defences = Defences::find(self.grid);
        let threatened = defences.is_some();
        let cells = if let Some(Defences { cells, plies, .. }) = defences {
            tried.score = node.ply + i32::from(plies) - WIN;
            node.depth -=
                if plies == 4 { margins::ANSWER_TO_THREE } else { margins::ANSWER_TO_FOURS };
            cells
        } else {
            node.depth -= PLY;
            let least = if node.depth < margins::SHALLOW { Threat::Builder } else { Threat::Two };
            lively_cells(self.grid, least)
        };
        // The table's move often ends the node, and then the others need no rating.
        let hint = hint.filter(|&cell| cells.contains(cell));
        if let Some(cell) = hint
            && self.try_move(Candidate { cell, surprise: 0 }, &mut node, &mut tried, threatened)?
        {
            return Ok((tried.score, tried.best));
        }
        let mut list = self.rank(&cells, threatened);
        let most_moves = margins::most_moves(node.depth + PLY);
        let most_surprise = margins::most_surprise(node.depth + PLY)
            + if node.is_principal() { margins::SURPRISE_ON_THE_MAIN_LINE } else { 0 };
        while let Some(candidate) = self.memory.moves.pop_best(&mut list) {
            // Nothing is skipped until some move holds, or a loss would be imagined.
            let holds = tried.score > -DECIDED;
            if holds && (tried.count >= most_moves || candidate.surprise > most_surprise) {
                break;
            }
            if Some(candidate.cell) != hint
                && self.try_move(candidate, &mut node, &mut tried, threatened)?
            {
                break;
            }
        }
        if tried.score == -INFINITE {
            // Only foul points were on offer, and passing is safe.
            tried.score = self.estimate();
        }
        Ok((tried.score, tried.best))
    }

    fn rank(&mut self, cells: &Cells, threatened: bool) -> MoveList {
        let (grid, Memory { history, moves, network, .. }) = (&*self.grid, &mut *self.memory);
        let surprises = network.surprises(grid, cells, threatened);
        moves.push(surprises.map(|(cell, surprise)| Candidate {
            cell,
            surprise: surprise - history.relief(grid.turn(), cell),
        }))
    }

    /// Returns whether the move is good enough to end the node.
    fn try_move(
        &mut self,
        candidate: Candidate,
        node: &mut Node,
        tried: &mut Tried,
        threatened: bool,
    ) -> Result<bool, Interrupted> {
        let (me, cell) = (self.grid.turn(), candidate.cell);
        if !self.grid.allows(cell, me) {
            return Ok(false);
        }
        tried.count += 1;
        let score = if tried.count == 1 {
            self.play(cell, *node)?
        } else {
            self.scout(cell, *node, self.reduction(candidate, *node, tried.count, threatened))?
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

    pub(super) fn reduction(
        &self,
        candidate: Candidate,
        node: Node,
        tried: u32,
        threatened: bool,
    ) -> i32 {
        let (me, Candidate { cell, surprise }) = (self.grid.turn(), candidate);
        let mut reduction = margins::reduction(node.depth, tried, surprise);
        if !node.is_principal() {
            reduction += margins::OFF_THE_MAIN_LINE;
        }
        if self.grid.makes(cell, me, Threat::Four) {
            reduction += if threatened { margins::DELAYING_FOUR } else { margins::FOUR };
        } else if self.grid.makes(cell, me, Threat::OpenThree) {
            reduction += margins::OPEN_THREE;
        }
        reduction.min(node.depth - 1).max(0)
    }
}

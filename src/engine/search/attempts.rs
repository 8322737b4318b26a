//! One node's moves: which are tried, how deeply, and when to stop.

use super::moves::{MoveList, lively_cells, order};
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
        let me = self.grid.turn();
        let mut tried =
            Tried { count: 0, score: -INFINITE, best: None, failed: [Cell::default(); 8] };
        let defences = Defences::find(self.grid);
        let threatened = defences.is_some();
        let mut cells = if let Some(Defences { cells, plies, .. }) = defences {
            tried.score = node.ply + i32::from(plies) - WIN;
            node.depth -=
                if plies == 4 { margins::ANSWER_TO_THREE } else { margins::ANSWER_TO_FOURS };
            cells
        } else {
            node.depth -= PLY;
            lively_cells(
                self.grid,
                if node.depth < margins::SHALLOW { Threat::Builder } else { Threat::Two },
            )
        };
        if let Some(cell) = hint.filter(|&cell| cells.contains(cell)) {
            cells.remove(cell);
            if self.try_move(cell, &mut node, &mut tried, threatened)? {
                return Ok((tried.score, tried.best));
            }
        }
        let mut list = self.rank(cells);
        let quiet_moves = margins::quiet_moves(node.depth + PLY);
        while let Some(cell) = self.memory.moves.pop_best(&mut list) {
            // Nothing is skipped until some move holds, or a loss would be imagined.
            if tried.score > -DECIDED && tried.count > 0 {
                if tried.count >= quiet_moves + margins::LATE_THREATS {
                    break;
                }
                let idle_four = self.grid.makes(cell, me, Threat::Four)
                    && !self.grid.makes(cell, me.other(), Threat::OpenFour);
                if (tried.count >= quiet_moves && !self.grid.makes(cell, me, Threat::OpenThree))
                    || (threatened && idle_four && node.depth < 0)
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
        Ok((tried.score, tried.best))
    }

    fn rank(&mut self, cells: Cells) -> MoveList {
        let (grid, Memory { history, moves, .. }) = (&*self.grid, &mut *self.memory);
        moves.push(cells, |cell| order(grid, cell) + history.get(grid.turn(), cell) / 32)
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

    pub(super) fn reduction(&self, cell: Cell, node: Node, tried: u32, threatened: bool) -> i32 {
        let me = self.grid.turn();
        let mut reduction = margins::reduction(node.depth, tried);
        if !node.is_principal() {
            reduction += margins::OFF_THE_MAIN_LINE;
        }
        if self.grid.makes(cell, me, Threat::Four) {
            reduction += if threatened { margins::DELAYING_FOUR } else { margins::FOUR };
        } else if self.grid.makes(cell, me, Threat::OpenThree) {
            reduction += margins::OPEN_THREE;
        } else if threatened {
            reduction += margins::DEFENCE;
        }
        reduction -= self.memory.history.get(me, cell) / 2048;
        reduction.min(node.depth - 1).max(0)
    }
}

//! What the network knows of each position on the way to this one, kept up move by move.

use super::kernels::{self, Classes, Row, Sides};
use crate::engine::class::IDLE;
use crate::engine::grid::spans::{Span, lines_through};
use crate::engine::grid::{CELLS, Grid};

/// More than any board has points, and a power of two.
const MOST_CHANGES: usize = 512;

pub struct Seen {
    key: Option<u64>,
    /// The sums of every point's channels, as Black sees them.
    pub sums: Row,
    pub spans: Vec<Span>,
    /// Each span's channels, and perhaps more rows after them.
    pub outputs: Vec<Row>,
    /// The first hidden layer, and the score.
    pub judged: Option<(Row, i32)>,
}

/// Many stones are placed only to try fours, so this catches up when asked and not before.
pub struct Trail {
    /// The last position asked about at each height of the grid.
    seen: Vec<Seen>,
    changes: [[Classes; 2]; MOST_CHANGES],
    /// The last catching up that met each cell, and each line. Only the first meeting counts.
    cells_met: [u64; CELLS],
    lines_met: [u64; 256],
    round: u64,
}

impl Trail {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            seen: Vec::new(),
            changes: [[[IDLE; 2]; 2]; _],
            cells_met: [0; _],
            lines_met: [0; _],
            round: 0,
        })
    }

    /// The grid's position, from the nearest earlier one that was seen.
    pub fn follow(&mut self, grid: &Grid, sides: Sides) -> &mut Seen {
        let height = grid.height();
        while self.seen.len() <= height {
            let (spans, outputs) = Default::default();
            self.seen.push(Seen { key: None, sums: Row::ZERO, spans, outputs, judged: None });
        }
        let known = (0..=height).rfind(|&it| self.seen[it].key == Some(grid.key_at(it)));
        if known != Some(height) {
            self.round += 1;
            self.seen[height].sums = self.sums(grid, sides, known);
            self.find_spans(grid, known);
            (self.seen[height].key, self.seen[height].judged) = (Some(grid.key()), None);
        }
        &mut self.seen[height]
    }

    fn sums(&mut self, grid: &Grid, sides: Sides, known: Option<usize>) -> Row {
        let (mut count, round) = (0, self.round);
        if let Some(known) = known {
            for step in known..grid.height() {
                for (cell, old) in grid.changes_at(step) {
                    let new = grid.classes(cell);
                    let is_first =
                        std::mem::replace(&mut self.cells_met[cell.index()], round) != round;
                    // Writing and perhaps not counting beats a branch that cannot be foreseen.
                    self.changes[count % MOST_CHANGES] = [old, new];
                    count += usize::from((old != new) & is_first);
                }
            }
        } else {
            for cell in grid.vacant().clone() {
                self.changes[count] = [[IDLE; 2], grid.classes(cell)];
                count += 1;
            }
        }
        let before = known.map_or(&Row::ZERO, |known| &self.seen[known].sums);
        kernels::pool(before, sides, &self.changes[..count])
    }

    /// Looks anew along the lines of the stones placed since `known`, and keeps the other spans.
    fn find_spans(&mut self, grid: &Grid, known: Option<usize>) {
        let (earlier, later) = self.seen.split_at_mut(grid.height());
        let spans = &mut later[0].spans;
        spans.clear();
        let Some(known) = known else {
            return (0..=u8::MAX).for_each(|line| grid.find_spans(line, spans));
        };
        for line in (known..grid.height()).flat_map(|step| lines_through(grid.stone_at(step))) {
            if std::mem::replace(&mut self.lines_met[usize::from(line)], self.round) != self.round {
                grid.find_spans(line, spans);
            }
        }
        let (old, mut count) = (&earlier[known].spans, spans.len());
        spans.extend_from_slice(old);
        for &span in old {
            spans[count] = span;
            count += usize::from(self.lines_met[usize::from(span.line)] != self.round);
        }
        spans.truncate(count);
    }
}

//! A quick look for a win by continuous fours (VCF), cheap enough for every leaf.
//!
//! It tries only fours that make way for another, each in line with the last. So it can miss
//! a win, which the solver then finds, but a win that it finds is certain.

use super::grid::{Blocks, Cell, Grid};
use super::tactics::open_four_point;
use super::threat::Threat;

const LONGEST: usize = 40;
/// Fours tried in one look.
const EFFORT: u32 = 60;

/// The attacker's moves, each a four, until one cannot be blocked. Where a four has two blocks,
/// as in Caro, all that follows the first comes before all that follows the second.
#[derive(Clone)]
pub struct Fours {
    cells: [Cell; LONGEST],
    length: usize,
    /// The moves of both sides before the last four, against the longest defence.
    depth: usize,
    effort: u32,
}

impl Fours {
    /// A win for the side to move, which has no five to make.
    #[inline]
    pub fn find(grid: &mut Grid) -> Option<Self> {
        if !grid.has(grid.turn(), weakest_useful(grid)) {
            return None;
        }
        let cells = [Cell::default(); LONGEST];
        let mut fours = Self { cells, length: 0, depth: 0, effort: EFFORT };
        fours.attack(grid, 0, None).then_some(fours)
    }

    pub fn moves(&self) -> &[Cell] {
        &self.cells[..self.length]
    }

    /// Up to and including the five.
    pub fn plies(&self) -> u8 {
        self.depth as u8 + 3
    }

    fn attack(&mut self, grid: &mut Grid, ply: usize, last: Option<Cell>) -> bool {
        let (me, foe) = (grid.turn(), grid.turn().other());
        if self.length == LONGEST {
            return false;
        }
        if let Some(five) = grid.five_point(foe) {
            return grid.blocks(five, foe).into_iter().flatten().any(|block| {
                grid.makes(block, me, Threat::Four) && self.try_four(grid, block, ply)
            });
        }
        if let Some(cell) = open_four_point(grid, me) {
            self.push(cell, ply);
            return true;
        }
        if grid.has(me, Threat::FourThree)
            && grid
                .cells(me, Threat::FourThree)
                .into_iter()
                .any(|cell| self.try_four(grid, cell, ply))
        {
            return true;
        }
        let weakest = weakest_useful(grid);
        grid.has(me, weakest)
            && grid.cells(me, weakest).into_iter().any(|cell| {
                !grid.makes(cell, me, Threat::FourThree)
                    && last.is_none_or(|last| cell.is_in_line_with(last))
                    && self.try_four(grid, cell, ply)
            })
    }

    fn try_four(&mut self, grid: &mut Grid, cell: Cell, ply: usize) -> bool {
        let (me, before) = (grid.turn(), (self.length, self.depth));
        if self.effort == 0 || ply + 2 >= LONGEST || !grid.allows(cell, me) {
            return false;
        }
        self.effort -= 1;
        self.push(cell, ply);
        grid.place(cell);
        let wins = grid.five_point(me).is_some_and(|five| {
            grid.blocks(five, me).is_none_or(|Blocks { first, second }| {
                self.outlasts(grid, cell, first, ply)
                    && second.is_none_or(|second| self.outlasts(grid, cell, second, ply))
            })
        });
        grid.undo();
        if !wins {
            (self.length, self.depth) = before;
        }
        wins
    }

    /// Whether the attack wins though this block meets the four just made.
    #[inline]
    fn outlasts(&mut self, grid: &mut Grid, four: Cell, block: Cell, ply: usize) -> bool {
        if !grid.allows(block, grid.turn()) {
            return true;
        }
        grid.place(block);
        let wins = self.attack(grid, ply + 2, Some(four));
        grid.undo();
        wins
    }

    fn push(&mut self, cell: Cell, ply: usize) {
        self.cells[self.length] = cell;
        (self.length, self.depth) = (self.length + 1, self.depth.max(ply));
    }
}

/// Any four may win when its block could be a foul.
fn weakest_useful(grid: &Grid) -> Threat {
    if grid.may_foul(grid.turn().other()) { Threat::Four } else { Threat::FourPlus }
}

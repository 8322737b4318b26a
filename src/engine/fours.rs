//! A quick look for a win by continuous fours (VCF), cheap enough for every leaf.
//!
//! It tries only fours that make way for another, each in line with the last. So it can miss
//! a win, which the solver then finds, but a win that it finds is certain.

use super::grid::{Cell, Grid};
use super::tactics::open_four_point;
use super::threat::Threat;

const LONGEST: usize = 40;
/// Fours tried in one look.
const EFFORT: u32 = 60;

/// Fours and their forced blocks in turn, ending on a four that cannot be blocked.
#[derive(Clone)]
pub struct Fours {
    cells: [Cell; LONGEST],
    length: usize,
    effort: u32,
}

impl Fours {
    /// A win for the side to move, which has no five to make.
    #[inline]
    pub fn find(grid: &mut Grid) -> Option<Self> {
        if !grid.has(grid.turn(), weakest_useful(grid)) {
            return None;
        }
        let mut fours = Self { cells: [Cell::default(); LONGEST], length: 0, effort: EFFORT };
        fours.attack(grid, 0).then_some(fours)
    }

    pub fn moves(&self) -> &[Cell] {
        &self.cells[..self.length]
    }

    /// Up to and including the five.
    pub fn plies(&self) -> u8 {
        self.length as u8 + 2
    }

    fn attack(&mut self, grid: &mut Grid, ply: usize) -> bool {
        let (me, foe) = (grid.turn(), grid.turn().other());
        if let Some(block) = grid.five_point(foe) {
            let keeps_going =
                grid.count(foe, Threat::Five) == 1 && grid.makes(block, me, Threat::Four);
            return keeps_going && self.try_four(grid, block, ply);
        }
        if let Some(cell) = open_four_point(grid, me) {
            (self.cells[ply], self.length) = (cell, ply + 1);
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
        let last = ply.checked_sub(2).map(|ply| self.cells[ply]);
        grid.has(me, weakest)
            && grid.cells(me, weakest).into_iter().any(|cell| {
                !grid.makes(cell, me, Threat::FourThree)
                    && last.is_none_or(|last| cell.is_in_line_with(last))
                    && self.try_four(grid, cell, ply)
            })
    }

    fn try_four(&mut self, grid: &mut Grid, cell: Cell, ply: usize) -> bool {
        let me = grid.turn();
        if self.effort == 0 || ply + 2 >= LONGEST || !grid.allows(cell, me) {
            return false;
        }
        self.effort -= 1;
        (self.cells[ply], self.length) = (cell, ply + 1);
        grid.place(cell);
        let wins = grid.five_point(me).is_some_and(|block| {
            if grid.count(me, Threat::Five) > 1 || !grid.allows(block, me.other()) {
                return true;
            }
            self.cells[ply + 1] = block;
            grid.place(block);
            let wins = self.attack(grid, ply + 2);
            grid.undo();
            wins
        });
        grid.undo();
        wins
    }
}

/// Any four may win when its block could be a foul.
fn weakest_useful(grid: &Grid) -> Threat {
    if grid.may_foul(grid.turn().other()) { Threat::Four } else { Threat::FourPlus }
}

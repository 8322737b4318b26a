//! The moves worth trying when the opponent threatens to win by fours.

use super::fours::Fours;
use super::grid::{Cell, Cells, Grid};
use super::threat::{Legality, Threat};

pub struct Defences {
    /// Vacant, but not yet checked for fouls.
    pub cells: Cells,
    /// Whether every other move is sure to lose. Fouls can make a distant stone matter.
    pub complete: bool,
    /// How long the game lasts after any other move, that move included.
    pub plies: u8,
}

impl Defences {
    /// None if the side to move could afford to pass. Neither side may have a five to make.
    ///
    /// A stone can upset a line of fours only by taking one of its points, by spoiling the
    /// open four at its end, or by making a four itself or together with a forced block.
    /// In Caro it can also shut one end of a five, which gives that four a second block.
    pub fn find(grid: &mut Grid) -> Option<Self> {
        grid.pass();
        let defences = Fours::find(grid).map(|fours| {
            let mut defences =
                Self { cells: Cells::default(), complete: true, plies: fours.plies() + 1 };
            defences.follow(grid, &mut fours.moves());
            defences
        });
        grid.pass();
        defences
    }

    /// Plays through the first of the fours and all that comes of it, and takes those off the list.
    fn follow(&mut self, grid: &mut Grid, fours: &mut &[Cell]) {
        let (attacker, defender) = (grid.turn(), grid.turn().other());
        if grid.has(defender, Threat::Four) {
            self.cells |= grid.cells(defender, Threat::Four);
        }
        let Some(&four) = fours.split_off_first() else { return };
        if fours.is_empty() || grid.makes(four, attacker, Threat::OpenFour) {
            return self.finish(grid, four);
        }
        self.complete &= grid.legality(four, attacker) == Legality::Legal;
        self.cells.insert(four);
        grid.place(four);
        let blocks = grid.five_point(attacker).and_then(|five| grid.blocks(five, attacker));
        if grid.rule().shuts_fives() {
            self.cells |= grid.cells(attacker, Threat::Five);
            grid.open_ends(attacker).for_each(|end| self.cells.insert(end));
        }
        for block in blocks.into_iter().flatten() {
            self.cells.insert(block);
            grid.place(block);
            self.complete &= !grid.may_foul(defender);
            self.follow(grid, fours);
            grid.undo();
        }
        grid.undo();
    }

    fn finish(&mut self, grid: &mut Grid, last: Cell) {
        let (attacker, defender) = (grid.turn(), grid.turn().other());
        if !grid.makes(last, attacker, Threat::OpenFour) {
            // A four whose block is a foul: what changes that lies mostly in line with the block.
            grid.place(last);
            let block = grid.five_point(attacker).unwrap_or(last);
            grid.undo();
            let near = grid.vacant().clone().into_iter().filter(|cell| cell.is_in_line_with(block));
            near.for_each(|cell| self.cells.insert(cell));
            self.complete = false;
            return;
        }
        self.complete &= grid.legality(last, attacker) == Legality::Legal;
        let mut spoilers = grid.spoilers(last, attacker);
        // A defence must spoil every open four, unless the attacker has to block on this one.
        if grid.count(attacker, Threat::OpenFour) > 1 && !grid.has(defender, Threat::Five) {
            for other in grid.cells(attacker, Threat::OpenFour) {
                if other != last && grid.legality(other, attacker) == Legality::Legal {
                    spoilers &= grid.spoilers(other, attacker);
                }
            }
        }
        self.cells |= spoilers;
    }
}

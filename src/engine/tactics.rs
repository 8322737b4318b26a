//! What the threats on the board settle without any search. All of it is exact.

use super::grid::{Blocks, Cell, Grid};
use super::threat::Threat;
use crate::rules::Stone;

/// The lot of the side to move. Plies count up to and including the stone that makes five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wins {
        by: Cell,
        plies: u8,
    },
    /// The opponent makes five next move, whatever is played.
    Loses,
    MustBlock(Blocks),
    Free,
}

pub fn verdict(grid: &mut Grid) -> Verdict {
    let (me, foe) = (grid.turn(), grid.turn().other());
    if let Some(by) = grid.five_point(me) {
        return Verdict::Wins { by, plies: 1 };
    }
    if let Some(five) = grid.five_point(foe) {
        // No rule has both fouls and a second block.
        let blocks = grid.blocks(five, foe).filter(|it| grid.allows(it.first, me));
        return blocks.map_or(Verdict::Loses, Verdict::MustBlock);
    }
    if let Some(by) = open_four_point(grid, me) {
        return Verdict::Wins { by, plies: 3 };
    }
    // A fork wins if no four can interrupt it. Black's three may be false, so Renju searches.
    if !grid.restricts(me) && !grid.has(foe, Threat::Four) {
        let fork =
            [Threat::FourThree, Threat::DoubleThree].into_iter().find(|&it| grid.count(me, it) > 0);
        let exactly = |fork| {
            let plain_four =
                |cell| fork == Threat::DoubleThree && grid.makes(cell, me, Threat::Four);
            grid.cells(me, fork).into_iter().find(|&cell| !plain_four(cell))
        };
        // Black's foul points are not counted as fours, and a stone can make them legal.
        if let Some(by) = fork.filter(|_| !grid.may_foul(foe)).and_then(exactly) {
            return Verdict::Wins { by, plies: 5 };
        }
    }
    Verdict::Free
}

/// A legal move that gives `stone` more winning points than one stone can stop.
pub fn open_four_point(grid: &mut Grid, stone: Stone) -> Option<Cell> {
    let cells = grid.has(stone, Threat::OpenFour).then(|| grid.cells(stone, Threat::OpenFour))?;
    cells.into_iter().find(|&cell| grid.allows(cell, stone))
}

//! What a move is for, in a player's terms. An opponent's style is a liking for some of these.

use super::grid::{Cell, Grid};
use super::threat::Threat;

/// A move has the first of these that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// It makes an open three or a four.
    Forcing,
    /// It threatens nothing yet, but makes way for a double three or a four-three.
    Trap,
    /// It takes a point on which the opponent would make an open three or a four.
    Blocking,
    /// It makes a closed three, or two open twos.
    Building,
    /// It does none of that.
    Quiet,
}

impl Manner {
    /// Each of them, in order.
    #[cfg(feature = "training")]
    pub const ALL: [Self; 5] =
        [Self::Forcing, Self::Trap, Self::Blocking, Self::Building, Self::Quiet];

    /// That of a stone of the side to move, on a vacant cell.
    pub(super) fn of(grid: &mut Grid, cell: Cell) -> Self {
        let (me, nodes) = (grid.turn(), grid.nodes);
        if grid.makes(cell, me, Threat::OpenThree) {
            return Self::Forcing;
        }
        let forks =
            |grid: &Grid| grid.count(me, Threat::DoubleThree) + grid.count(me, Threat::FourThree);
        let before = forks(grid);
        grid.place(cell);
        let is_trap = forks(grid) > before;
        grid.undo();
        grid.nodes = nodes;
        if is_trap {
            Self::Trap
        } else if grid.makes(cell, me.other(), Threat::OpenThree) {
            Self::Blocking
        } else if grid.makes(cell, me, Threat::Builder) {
            Self::Building
        } else {
            Self::Quiet
        }
    }
}

/// How much a player favours each [`Manner`] but the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Taste {
    pub forcing: i32,
    pub traps: i32,
    pub blocking: i32,
    pub building: i32,
}

impl Taste {
    pub const NONE: Self = Self { forcing: 0, traps: 0, blocking: 0, building: 0 };

    pub fn for_manner(self, manner: Manner) -> i32 {
        [self.forcing, self.traps, self.blocking, self.building, 0][manner as usize]
    }
}

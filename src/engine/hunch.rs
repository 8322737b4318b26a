//! What the engine makes of each move without any search, for the levels that only glance.

use super::grid::{Cell, Cells, Grid};
use super::manner::Manner;
use super::network::Network;
use super::threat::Threat;
use crate::rules::{Point, Position};

/// What a move does that cannot wait, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    None,
    /// It stops one open four, and leaves another.
    StopsOne,
    StopsOpenFours,
    MakesOpenFour,
    StopsFive,
    MakesFive,
}

#[derive(Clone, Copy, Debug)]
pub struct Hunch {
    pub at: Point,
    /// By the policy.
    pub surprise: i32,
    pub manner: Manner,
    pub urgency: Urgency,
}

/// One for each of these vacant points.
pub(super) fn hunches(network: &mut Network, position: &Position, points: &[Point]) -> Vec<Hunch> {
    let (mut grid, mut cells) = (Grid::new(position), Cells::default());
    let (me, foe) = (position.turn, position.turn.other());
    for &at in points {
        cells.insert(at.into());
    }
    let mut open_fours: Vec<_> = grid.cells(foe, Threat::OpenFour).into_iter().collect();
    open_fours.retain(|&cell| grid.allows(cell, foe));
    let spoilers: Vec<_> = open_fours.iter().map(|&cell| grid.spoilers(cell, foe)).collect();
    let blocks = grid.five_point(foe).and_then(|five| grid.blocks(five, foe));
    let stops_five = |grid: &Grid, cell| match blocks {
        Some(blocks) => blocks.into_iter().any(|block| block == cell),
        None => grid.makes(cell, foe, Threat::Five),
    };
    let urgency = |grid: &Grid, cell: Cell| {
        let stopped = spoilers.iter().filter(|it| it.contains(cell)).count();
        match stopped {
            _ if grid.makes(cell, me, Threat::Five) => Urgency::MakesFive,
            _ if stops_five(grid, cell) => Urgency::StopsFive,
            _ if grid.makes(cell, me, Threat::OpenFour) => Urgency::MakesOpenFour,
            0 => Urgency::None,
            _ if stopped == spoilers.len() => Urgency::StopsOpenFours,
            _ if open_fours.contains(&cell) => Urgency::StopsOne,
            _ => Urgency::None,
        }
    };
    let surprises: Vec<_> = network.surprises(&grid, &cells, !spoilers.is_empty()).collect();
    let hunch = |(cell, surprise): (Cell, i32)| Hunch {
        at: cell.point(),
        surprise,
        manner: Manner::of(&mut grid, cell),
        urgency: urgency(&grid, cell),
    };
    surprises.into_iter().map(hunch).collect()
}

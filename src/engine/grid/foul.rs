//! Renju's fouls from the shapes. `rules::foul` is the slow twin.

use super::patterns::VACANT;
use super::{Cell, Grid, bit_at};
use crate::engine::shape::Shape;
use crate::engine::threat::{Legality, Threat};
use crate::rules::Stone::{self, Black};

impl Grid {
    /// Whether `stone` may play on the vacant cell. It tries stones out, and takes them back.
    #[inline]
    pub fn allows(&mut self, cell: Cell, stone: Stone) -> bool {
        if !self.may_foul(stone) {
            return true;
        }
        match self.legality(cell, stone) {
            Legality::Legal => true,
            Legality::Suspect => !self.is_double_three(cell),
            Legality::Foul => false,
        }
    }

    fn is_double_three(&mut self, cell: Cell) -> bool {
        let apparent =
            [0, 1, 2, 3].map(|direction| self.shape(cell, Black, direction).is_open_three());
        let turn = std::mem::replace(&mut self.turn, Black);
        self.place(cell);
        let real =
            (0..4).filter(|&it| apparent[it] && self.is_real_three(cell, it)).nth(1).is_some();
        self.undo();
        self.turn = turn;
        real
    }

    /// Whether a legal move makes a straight four of the row through Black's stone on `cell`.
    fn is_real_three(&mut self, cell: Cell, direction: usize) -> bool {
        let window = self.window(cell, direction);
        let holds = |steps| window >> bit_at(steps) & VACANT;
        [-1, 1].into_iter().any(|sign| {
            let beyond =
                (1..4).map(|steps| steps * sign).find(|&steps| holds(steps) != 1 << Black.index());
            beyond.filter(|&steps| holds(steps) == VACANT).is_some_and(|steps| {
                let end = cell.along(direction, steps);
                self.shape(end, Black, direction) == Shape::OpenFour
                    && !self.makes(end, Black, Threat::Five)
                    && self.allows(end, Black)
            })
        })
    }
}

//! The stones that stop a five. In Caro the point beyond it may do as well as its own.

use super::patterns::VACANT;
use super::{Cell, Grid, bit_at};
use crate::engine::shape::{ARM, Shape};
use crate::engine::threat::Threat;
use crate::rules::Stone;
use std::{iter, option};

/// Every cell on which one stone leaves no five to make. Fouls are not looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocks {
    pub first: Cell,
    /// Only ever in Caro.
    pub second: Option<Cell>,
}

impl IntoIterator for Blocks {
    type Item = Cell;
    type IntoIter = iter::Chain<iter::Once<Cell>, option::IntoIter<Cell>>;

    fn into_iter(self) -> Self::IntoIter {
        iter::once(self.first).chain(self.second)
    }
}

impl Grid {
    /// What stops `stone`, which would make five on `five` and perhaps elsewhere. None if nothing does.
    #[inline]
    pub fn blocks(&self, five: Cell, stone: Stone) -> Option<Blocks> {
        if self.rule.shuts_fives() {
            return self.blocks_in_caro(five, stone);
        }
        (self.count(stone, Threat::Five) == 1).then_some(Blocks { first: five, second: None })
    }

    fn blocks_in_caro(&self, five: Cell, stone: Stone) -> Option<Blocks> {
        let stops_the_rest = |&block: &Cell| {
            let stops = |other| other == block || self.last_open_end(other, stone) == Some(block);
            self.count(stone, Threat::Five) == 1
                || self.cells(stone, Threat::Five).into_iter().all(stops)
        };
        let mut blocks =
            iter::once(five).chain(self.last_open_end(five, stone)).filter(stops_the_rest);
        Some(Blocks { first: blocks.next()?, second: blocks.next() })
    }

    /// The vacant ends of every five that `stone` could make, where stones there would shut it.
    pub fn open_ends(&self, stone: Stone) -> impl Iterator<Item = Cell> {
        let fives = self.cells(stone, Threat::Five).into_iter();
        let ends = fives.filter_map(move |five| self.ends(five, stone)).flatten();
        ends.filter(|&(_, holds)| holds == VACANT).map(|(end, _)| end)
    }

    /// The vacant end of a five whose other end has an enemy stone.
    fn last_open_end(&self, five: Cell, stone: Stone) -> Option<Cell> {
        match self.ends(five, stone)? {
            [(end, VACANT), (_, other)] | [(_, other), (end, VACANT)] => {
                (other == 1 << stone.other().index()).then_some(end)
            }
            _ => None,
        }
    }

    /// The two cells beyond the five that `stone` would make here, and what they hold.
    /// None if the row is longer or there are two, as no one stone shuts those.
    fn ends(&self, five: Cell, stone: Stone) -> Option<[(Cell, u64); 2]> {
        let mut directions = (0..4).filter(|&it| self.shape(five, stone, it) == Shape::Five);
        let direction = directions.next().filter(|_| directions.next().is_none())?;
        let holds = |steps| self.window(five, direction) >> bit_at(steps) & VACANT;
        let [behind, ahead] = [-1, 1].map(|sign| {
            (1..=ARM as i32).map(|steps| steps * sign).find(|&it| holds(it) != 1 << stone.index())
        });
        let (behind, ahead) = behind.zip(ahead).filter(|(behind, ahead)| ahead - behind == 6)?;
        Some([behind, ahead].map(|steps| (five.along(direction, steps), holds(steps))))
    }
}

//! The transposition table: what earlier visits found out about a position.

use super::{DECIDED, PLY};
use crate::engine::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Option<Cell>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the stored score settles a search with this window.
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        }
    }
}

/// From the top: 24 bits of key, 16 of score, 10 of cell, 8 of depth, 4 of age, 2 of bound.
#[derive(Clone, Copy)]
struct Packed(u64);

const NO_CELL: u64 = 1023;
const DEPTH_UNIT: i32 = PLY / 4;

impl Packed {
    fn is_for(self, key: u64) -> bool {
        (self.0 ^ key) >> 40 == 0 && self.0 & 3 != 0
    }

    fn cell(self) -> u64 {
        self.0 >> 14 & NO_CELL
    }

    fn depth(self) -> i32 {
        i32::from((self.0 >> 6) as u8) * DEPTH_UNIT
    }

    /// Deep results are worth keeping, but less with every search since.
    fn worth(self, age: u64) -> i32 {
        self.depth() - 4 * PLY * (age.wrapping_sub(self.0 >> 2) & 15) as i32
    }
}

pub struct Table {
    buckets: Vec<[u64; 4]>,
    age: u64,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self { buckets: vec![[0; 4]; (bytes / size_of::<[u64; 4]>()).max(1)], age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill([0; 4]);
        self.age = 0;
    }

    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) & 15;
    }

    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let packed =
            self.buckets[self.index(key)].into_iter().map(Packed).find(|it| it.is_for(key))?;
        Some(Entry {
            best: (packed.cell() != NO_CELL).then(|| Cell::new(packed.cell() as usize)),
            score: shift_wins(i32::from((packed.0 >> 24) as i16), -ply),
            depth: packed.depth(),
            bound: [Bound::Exact, Bound::Upper, Bound::Lower, Bound::Exact][packed.0 as usize & 3],
        })
    }

    pub fn put(&mut self, key: u64, ply: i32, entry: Entry) {
        let (index, age) = (self.index(key), self.age);
        let worth = |slot: &&mut u64| {
            if Packed(**slot).is_for(key) { i32::MIN } else { Packed(**slot).worth(age) }
        };
        let Some(slot) = self.buckets[index].iter_mut().min_by_key(worth) else { return };
        let old = Some(Packed(*slot)).filter(|old| old.is_for(key));
        if entry.bound != Bound::Exact
            && old.is_some_and(|old| old.worth(age) > entry.depth + 3 * PLY)
        {
            return;
        }
        let cell = entry.best.map(|cell| cell.index() as u64).or(old.map(Packed::cell));
        *slot = key >> 40 << 40
            | u64::from(shift_wins(entry.score, ply) as u16) << 24
            | cell.unwrap_or(NO_CELL) << 14
            | ((entry.depth / DEPTH_UNIT).clamp(0, 255) as u64) << 6
            | age << 2
            | entry.bound as u64;
    }

    fn index(&self, key: u64) -> usize {
        ((u64::from(key as u32) * self.buckets.len() as u64) >> 32) as usize
    }
}

/// A win is stored by its distance from the position, and used by its distance from the root.
fn shift_wins(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED { score + score.signum() * plies } else { score }
}

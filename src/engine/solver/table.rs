//! The solver's memory. It compares whole keys, since a proof must not rest on a near miss.

use crate::engine::grid::Cell;

pub const NEVER: u32 = 1 << 30;

/// How far a position is from being settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Roughly how many more positions must be won to prove the attack: 0 when it is proven.
    pub proof: u32,
    /// The same for giving it up.
    pub disproof: u32,
    /// When proven, the plies to the five; otherwise, the plies that the attacker was allowed.
    pub plies: u8,
    /// When proven, the attacker's move or the defender's longest, if one was searched.
    pub best: Option<Cell>,
}

impl Standing {
    pub fn won(plies: u8, best: Option<Cell>) -> Self {
        Self { proof: 0, disproof: NEVER, plies, best }
    }

    pub fn failed(allowed: u8) -> Self {
        Self { proof: NEVER, disproof: 0, plies: allowed, best: None }
    }

    pub fn is_won(self) -> bool {
        self.proof == 0
    }

    /// Whether this still holds when the attacker is allowed so many plies.
    fn holds_within(self, allowed: u8) -> bool {
        match (self.proof, self.disproof) {
            (0, _) => self.plies <= allowed,
            (_, 0) => self.plies >= allowed,
            _ => self.plies == allowed,
        }
    }
}

/// The key; both numbers; then plies, move and the work that went into it.
type Slot = [u64; 3];
const WAYS: usize = 4;

pub struct Table(Vec<[Slot; WAYS]>);

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self(vec![[[0; 3]; WAYS]; (bytes / size_of::<[Slot; WAYS]>()).max(1)])
    }

    pub fn clear(&mut self) {
        self.0.fill([[0; 3]; WAYS]);
    }

    pub fn get(&self, key: u64, allowed: u8) -> Option<Standing> {
        let &[_, numbers, rest] = self.0[self.index(key)].iter().find(|slot| slot[0] == key)?;
        let standing = Standing {
            proof: numbers as u32,
            disproof: (numbers >> 32) as u32,
            plies: rest as u8,
            best: usize::from((rest >> 8) as u16).checked_sub(1).map(Cell::new),
        };
        standing.holds_within(allowed).then_some(standing)
    }

    /// `work` is in nodes. What took least is forgotten first, and the rest then ages.
    pub fn put(&mut self, key: u64, standing: Standing, work: u64) {
        let index = self.index(key);
        let bucket = &mut self.0[index];
        let mut work = work.min(u64::from(u32::MAX) / 2) + 1;
        let way = if let Some(way) = bucket.iter().position(|slot| slot[0] == key) {
            work = work.max(bucket[way][2] >> 32);
            way
        } else {
            for slot in bucket.iter_mut() {
                slot[2] -= slot[2] >> 35 << 32;
            }
            (0..WAYS).min_by_key(|&way| bucket[way][2] >> 32).unwrap_or(0)
        };
        let best = standing.best.map_or(0, |cell| cell.index() as u64 + 1);
        bucket[way] = [
            key,
            u64::from(standing.proof) | u64::from(standing.disproof) << 32,
            u64::from(standing.plies) | best << 8 | work << 32,
        ];
    }

    fn index(&self, key: u64) -> usize {
        ((u64::from(key as u32) * self.0.len() as u64) >> 32) as usize
    }
}

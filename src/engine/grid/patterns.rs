//! The tables that turn a line into shapes, and four shapes into all the search needs.
//! They are computed on first use, which keeps them out of the download.

use crate::engine::shape::{ARM, Shape, Shapes, arm};
use crate::engine::threat::{self, Legality, Threat};
use crate::engine::weights;
use crate::rules::{Rule, Stone};
use std::sync::OnceLock;

/// Two bits a cell: the low one says that it is open to Black, the high one to White.
/// So a vacant cell has both, a stone has its own, and the wall has neither.
pub const VACANT: u64 = 0b11;
const ARM_BITS: usize = 2 * ARM;

/// One side's four shapes on a cell, four bits a direction.
pub type Cross = u16;

pub fn shape_in(cross: Cross, direction: usize) -> Shape {
    Shape::ALL[usize::from(cross >> (4 * direction) & 15).min(Shape::ALL.len() - 1)]
}

/// What one side would get from playing on a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct Site {
    pub value: i16,
    pub urgency: u8,
    /// The threat in the low four bits, and the legality above.
    pub tag: u8,
}

impl Site {
    pub fn threat(self) -> u8 {
        self.tag & 15
    }

    pub fn legality(self) -> Legality {
        match self.tag >> 4 {
            0 => Legality::Legal,
            1 => Legality::Suspect,
            _ => Legality::Foul,
        }
    }
}

/// Numbers the 120 unordered pairs of shapes, the common weak ones first.
const PAIRS: [u8; 256] = {
    let (mut pairs, mut both) = ([0; 256], 0);
    while both < 256 {
        let (a, b) = (both & 15, both >> 4);
        let (weaker, stronger) = if a < b { (a, b) } else { (b, a) };
        pairs[both] = (stronger * (stronger + 1) / 2 + weaker) as u8 % 128;
        both += 1;
    }
    pairs
};

/// The site for every cross. Indexing by two pairs keeps the common ones in the nearest cache.
pub struct Sites([[Site; 128]; 128]);

impl Sites {
    #[inline]
    pub fn get(&self, cross: Cross) -> Site {
        let [first, second] =
            cross.to_le_bytes().map(|both| usize::from(PAIRS[usize::from(both)]) % 128);
        self.0[first][second]
    }
}

/// Black's arm and White's for every five cells: those behind a cell, then those ahead.
type Arms = [[[u8; 2]; 1 << ARM_BITS]; 2];

#[derive(Clone, Copy)]
pub struct Patterns {
    arms: &'static Arms,
    shapes: [&'static Shapes; 2],
    pub sites: [&'static Sites; 2],
}

impl Patterns {
    pub fn of(rule: Rule) -> Self {
        static ARMS: OnceLock<Box<Arms>> = OnceLock::new();
        static SITES: [OnceLock<Box<Sites>>; 2] = [const { OnceLock::new() }; 2];
        let sites =
            |restricted| &**SITES[usize::from(restricted)].get_or_init(|| sites(restricted));
        Self {
            arms: ARMS.get_or_init(arms),
            shapes: Stone::BOTH.map(|stone| Shapes::of(rule, stone)),
            sites: Stone::BOTH.map(|stone| sites(rule.restricts(stone))),
        }
    }

    /// Both sides' shapes on the sixth cell of `window`.
    #[inline]
    pub fn shapes(&self, window: u64) -> [Shape; 2] {
        let mask = (1 << ARM_BITS) - 1;
        let behind = self.arms[0][window as usize & mask];
        let ahead = self.arms[1][(window >> (ARM_BITS + 2)) as usize & mask];
        [0, 1].map(|side| self.shapes[side].get(behind[side], ahead[side]))
    }
}

fn arms() -> Box<Arms> {
    let mut arms = Box::new([[[0; 2]; 1 << ARM_BITS]; 2]);
    for (half, table) in arms.iter_mut().enumerate() {
        for (cells, entry) in (0u64..).zip(table) {
            let outwards = (0..ARM).map(|step| if half == 0 { ARM - 1 - step } else { step });
            let cells = outwards.map(|index| cells >> (2 * index) & VACANT);
            *entry = [0, 1].map(|side| {
                arm(cells
                    .clone()
                    .take_while(|cell| cell >> side & 1 == 1)
                    .map(|cell| cell != VACANT))
            });
        }
    }
    arms
}

#[expect(
    clippy::large_stack_arrays,
    reason = "64 KB, once, and a fixed size spares the bounds checks"
)]
fn sites(restricted: bool) -> Box<Sites> {
    let mut sites = Box::new(Sites([[Site::default(); 128]; 128]));
    let pairs = || {
        Shape::ALL.into_iter().flat_map(|a| Shape::ALL[..=a as usize].iter().map(move |&b| [a, b]))
    };
    for (row, [a, b]) in sites.0.iter_mut().zip(pairs()) {
        for (entry, [c, d]) in row.iter_mut().zip(pairs()) {
            *entry = site([a, b, c, d], restricted);
        }
    }
    sites
}

fn site(shapes: [Shape; 4], restricted: bool) -> Site {
    let (threat, legality) = threat::judge(shapes, restricted);
    let tag = threat as u8 | (legality as u8) << 4;
    if legality == Legality::Foul || (legality == Legality::Suspect && threat < Threat::OpenFour) {
        return Site { value: 0, urgency: 0, tag };
    }
    Site { value: weights::value(shapes) as i16, urgency: weights::urgency(shapes), tag }
}

//! The tables that turn a line into shapes, and four shapes into all the search needs.
//! They are computed on first use, which keeps them out of the download.

use crate::engine::class;
use crate::engine::shape::{ARM, SHUT, Shape, Shapes, arm};
use crate::engine::threat::{self, Legality};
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

/// What one side would get from playing on a cell. From the top: four bits of threat, one that
/// says it may be a foul, and the class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Site(u16);

impl Site {
    const CLASS_BITS: u32 = 11;

    fn new(shapes: [Shape; 4], restricted: bool) -> Self {
        let (threat, legality) = threat::judge(shapes, restricted);
        let class = if legality == Legality::Foul { class::FOUL } else { class::of(shapes) };
        let tag = (threat as u16) << 1 | u16::from(legality != Legality::Legal);
        Self(tag << Self::CLASS_BITS | class)
    }

    pub fn class(self) -> u16 {
        self.0 % (1 << Self::CLASS_BITS)
    }

    /// Twice the threat, and one more if it may be a foul.
    pub fn tag(self) -> usize {
        usize::from(self.0 >> Self::CLASS_BITS)
    }

    pub fn threat(self) -> u8 {
        (self.tag() >> 1) as u8
    }

    pub fn legality(self) -> Legality {
        match (self.tag() & 1, self.class()) {
            (0, _) => Legality::Legal,
            (_, class::FOUL) => Legality::Foul,
            _ => Legality::Suspect,
        }
    }
}

/// The site for every cross.
pub struct Sites([Site; 1 << Cross::BITS]);

impl Sites {
    #[inline]
    pub fn get(&self, cross: Cross) -> Site {
        self.0[usize::from(cross)]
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
        static ARMS: [OnceLock<Box<Arms>>; 2] = [const { OnceLock::new() }; 2];
        static SITES: [OnceLock<Box<Sites>>; 2] = [const { OnceLock::new() }; 2];
        let sites =
            |restricted| &**SITES[usize::from(restricted)].get_or_init(|| sites(restricted));
        Self {
            arms: ARMS[usize::from(rule.shuts_fives())].get_or_init(|| arms(rule.shuts_fives())),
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

fn arms(shuts_fives: bool) -> Box<Arms> {
    let mut arms = Box::new([[[0; 2]; 1 << ARM_BITS]; 2]);
    for (half, table) in arms.iter_mut().enumerate() {
        for (cells, entry) in (0u64..).zip(table) {
            let outwards = (0..ARM).map(|step| if half == 0 { ARM - 1 - step } else { step });
            let cells = outwards.map(|index| cells >> (2 * index) & VACANT);
            *entry = [0, 1].map(|side| {
                let is_open = |cell: &u64| cell >> side & 1 == 1;
                let end = cells.clone().find(|cell| !is_open(cell));
                let shut = if shuts_fives && end == Some(2 >> side) { SHUT } else { 0 };
                arm(cells.clone().take_while(is_open).map(|cell| cell != VACANT)) | shut
            });
        }
    }
    arms
}

#[expect(
    clippy::large_stack_arrays,
    reason = "128 KB, once, and a fixed size spares the bounds checks"
)]
fn sites(restricted: bool) -> Box<Sites> {
    let mut sites = Box::new(Sites([Site::default(); _]));
    for cross in 0..=Cross::MAX {
        // Directions do not matter, so most crosses are a lower one's with two lines swapped.
        let [low, high] = cross.to_le_bytes();
        let twins = [[high, low], [low.rotate_left(4), high], [low, high.rotate_left(4)]];
        let known = twins.map(Cross::from_le_bytes).into_iter().find(|&twin| twin < cross);
        sites.0[usize::from(cross)] = known.map_or_else(
            || Site::new([0, 1, 2, 3].map(|direction| shape_in(cross, direction)), restricted),
            |twin| sites.get(twin),
        );
    }
    sites
}

//! The rows of the classes, which learn only through the pairs of lines that they are summed from.

use fastrand::Rng;
use gomoku::engine::training::{CHANNELS, CLASSES, FEATURES, KINDS, PAIRS, ROLES, View, pairs};

use super::table::{Table, add, lane, update};

/// A row for the points, and one for each kind of span.
pub type Rows = [[f32; CHANNELS]; 1 + KINDS];

pub fn split(features: &[f32; FEATURES]) -> &Rows {
    features.as_chunks().0.try_into().expect("both hold the same numbers")
}

pub fn joined(rows: &Rows) -> &[f32; FEATURES] {
    rows.as_flattened().try_into().expect("both hold the same numbers")
}

pub struct Classes {
    /// What each role's pairs add to the shared ones. It is held small, so the rules teach each other.
    pub own_pairs: Table<FEATURES>,
    pub shared_pairs: Table<FEATURES>,
    /// For each role and class.
    pub rows: Vec<Rows>,
    pub gradient: Vec<Rows>,
}

impl Classes {
    pub fn new(rng: &mut Rng) -> Self {
        let zeros = vec![Rows::default(); ROLES * CLASSES];
        let mut classes = Self {
            own_pairs: Table::new(ROLES * PAIRS, 0.3, 0.1),
            shared_pairs: Table::new(PAIRS, 0.5, 0.02).scattered(0.05, rng),
            rows: zeros.clone(),
            gradient: zeros,
        };
        classes.sum();
        classes
    }

    /// The rows of the mover's class on a point, and of the opponent's.
    pub fn places(view: &View, classes: [u16; 2]) -> [usize; 2] {
        [0, 1].map(|side| usize::from(view.roles[side]) * CLASSES + usize::from(classes[side]))
    }

    pub fn pairs(&self) -> Vec<[f32; FEATURES]> {
        let mut rows = self.own_pairs.rows.clone();
        rows.iter_mut()
            .zip(self.shared_pairs.rows.iter().cycle())
            .for_each(|(row, shared)| add(row, shared, 1.0));
        rows
    }

    /// Brings the rows into line with the pairs.
    pub fn sum(&mut self) {
        for (rows, classes) in self.pairs().chunks(PAIRS).zip(self.rows.chunks_mut(CLASSES)) {
            for (class, pairs) in pairs() {
                let (parts, mut sum) = (pairs.map(|pair| &rows[pair]), [0.0; FEATURES]);
                update(&mut sum, |place, _| parts.iter().map(|part| lane(part, place)).sum());
                classes[class] = *split(&sum);
            }
        }
    }

    /// Hands the rows' gradient to the pairs.
    pub fn pass_on_gradient(&mut self) {
        let roles = self.gradient.chunks_mut(CLASSES);
        for (classes, own) in roles.zip(self.own_pairs.gradient.chunks_mut(PAIRS)) {
            for (class, pairs) in pairs() {
                if joined(&classes[class]).iter().fold(0, |bits, it| bits | it.to_bits()) != 0 {
                    let gradient = std::mem::take(&mut classes[class]);
                    for pair in pairs {
                        add(&mut own[pair], joined(&gradient), 1.0);
                    }
                }
            }
            // The idle class has no pairs, and stays at zero.
            classes[0] = Rows::default();
            for (shared, own) in self.shared_pairs.gradient.iter_mut().zip(own) {
                add(shared, own, 1.0);
            }
        }
    }
}

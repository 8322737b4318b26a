//! The learned numbers, and the file that holds them. docs/training.md has its layout.

use super::features::{CUES, ROLES};
use super::kernels::{Layer, Row};
use super::{BIT, CHANNELS, HIDDEN};
use crate::engine::class::{self, CLASSES, PAIRS};
use std::sync::{LazyLock, OnceLock};

/// The last character is the version.
pub const MAGIC: &[u8] = b"gomoku-weights 1";
/// The file that the engine plays by.
pub const BUILT_IN: &[u8] = include_bytes!("weights.bin");

// What 1.0 is in each part of the network, as a power of two.
const PAIR_BITS: u32 = 11;
pub const POINT_BITS: u32 = 7;
pub const POOLING_BITS: u32 = 13;
pub const HIDDEN_BITS: u32 = 8;
pub const HEAD_BITS: u32 = 10;

/// The file's parts in order: how many numbers each has, and what 1.0 is in it.
pub const PARTS: [(usize, i32); 7] = [
    (ROLES * PAIRS * CHANNELS, 1 << PAIR_BITS),
    (CHANNELS * HIDDEN, 1 << POOLING_BITS),
    (ROLES * HIDDEN, 1 << HIDDEN_BITS),
    (HIDDEN, 1 << HEAD_BITS),
    (HIDDEN * CHANNELS, 1 << HEAD_BITS),
    (CHANNELS, 1 << HIDDEN_BITS),
    (CUES, BIT),
];

/// A file of weights, laid out for the kernels.
pub struct Weights {
    pairs: Vec<i16>,
    /// Each role's row for every class, summed from its pairs on first use.
    rows: [OnceLock<Vec<Row>>; ROLES],
    pub(super) pooling: Layer<CHANNELS, HIDDEN>,
    pub(super) biases: Vec<i16>,
    pub(super) value: Vec<i16>,
    pub(super) taste: Layer<HIDDEN, CHANNELS>,
    pub(super) plain_taste: Vec<i16>,
    pub(super) cues: Vec<i16>,
}

impl Weights {
    pub(in crate::engine) fn built_in() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(BUILT_IN).expect("the built-in weights are whole"));
        &WEIGHTS
    }

    /// None unless the bytes are a whole file of this version.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let body = bytes.strip_prefix(MAGIC)?;
        if body.len() != PARTS.iter().map(|(count, _)| 2 * count).sum() {
            return None;
        }
        let mut numbers = body.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        let [pairs, pooling, biases, value, taste, plain_taste, cues] =
            PARTS.map(|(count, _)| numbers.by_ref().take(count).collect::<Vec<_>>());
        let (pooling, taste) = (Layer::new(&pooling), Layer::new(&taste));
        Some(Self {
            pairs,
            rows: Default::default(),
            pooling,
            biases,
            value,
            taste,
            plain_taste,
            cues,
        })
    }

    pub(super) fn rows(&self, role: usize) -> &[Row] {
        self.rows[role].get_or_init(|| {
            let pairs = &self.pairs.as_chunks::<CHANNELS>().0[role * PAIRS..];
            let mut rows = vec![Row::ZERO; CLASSES];
            for (class, parts) in class::pairs() {
                let parts = parts.map(|pair| &pairs[pair]);
                rows[class].0 = std::array::from_fn(|channel| {
                    let sum = parts.iter().map(|part| i32::from(part[channel])).sum();
                    rounded(sum, PAIR_BITS - POINT_BITS) as i16
                });
            }
            rows
        })
    }
}

/// Drops so many bits, to the nearest.
pub fn rounded(number: i32, bits: u32) -> i32 {
    number.wrapping_add(1 << (bits - 1)) >> bits
}

//! The learned numbers, and the file that holds them. docs/training.md has its layout.

use super::features::{CUES, ROLES};
use super::kernels::{Layer, Row, Tables};
use super::{BIT, CHANNELS, KINDS};
use crate::engine::class::{self, PAIRS};
use crate::engine::grid::spans::{ENDS, FILLINGS};
use std::sync::{LazyLock, OnceLock};

/// The last character is the version.
pub const MAGIC: &[u8] = b"gomoku-weights 2";
/// The file that the engine plays by.
pub const BUILT_IN: &[u8] = include_bytes!("weights.bin");

// What 1.0 is in each part of the network, as a power of two.
pub const POINT_BITS: u32 = 7;
pub const POOLING_BITS: u32 = 13;
pub const HIDDEN_BITS: u32 = 8;
pub const HEAD_BITS: u32 = 10;

/// The points' channels, and those of each kind of span.
pub const FEATURES: usize = (1 + KINDS) * CHANNELS;
/// The rows that windows are summed from: each role's fillings, then every filling with an end.
pub const PIECES: usize = ROLES * FILLINGS + FILLINGS * ENDS;

/// The file's parts in order: how many numbers each has, and what 1.0 is in it.
pub const PARTS: [(usize, i32); 9] = [
    (ROLES * PAIRS * FEATURES, 2 << POINT_BITS),
    (PIECES * CHANNELS, 2 << POINT_BITS),
    (FEATURES * CHANNELS, 1 << POOLING_BITS),
    (ROLES * CHANNELS, 1 << HIDDEN_BITS),
    (CHANNELS * CHANNELS, 1 << HEAD_BITS),
    (2 * CHANNELS, 1 << HEAD_BITS),
    (CHANNELS * FEATURES, 1 << HEAD_BITS),
    (FEATURES, 1 << HIDDEN_BITS),
    (CUES, BIT),
];

/// The three [`PIECES`] of a window. Its mirror image has the same.
pub fn pieces(role: usize, window: usize) -> [usize; 3] {
    let (filling, behind, ahead) = (window / (ENDS * ENDS), window / ENDS % ENDS, window % ENDS);
    let mirrored = usize::from((filling as u8).reverse_bits() >> 3);
    let with_end = |filling, end| ROLES * FILLINGS + filling * ENDS + end;
    [role * FILLINGS + filling.min(mirrored), with_end(filling, behind), with_end(mirrored, ahead)]
}

/// A file of weights, laid out for the kernels.
pub struct Weights {
    pairs: Vec<Row>,
    pieces: Vec<Row>,
    /// Each role's, summed from the pairs and the pieces on first use.
    tables: [OnceLock<Tables>; ROLES],
    pub(super) pooling: Layer,
    pub(super) biases: Vec<Row>,
    pub(super) deeper: Layer,
    pub(super) value: Vec<Row>,
    pub(super) tastes: Vec<Layer>,
    pub(super) plain_tastes: Vec<Row>,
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
        let [pairs, pieces, pooling, biases, deeper, value, tastes, plain_tastes, cues] =
            PARTS.map(|(count, _)| numbers.by_ref().take(count).collect::<Vec<_>>());
        let rows = |part: &[i16]| part.as_chunks().0.iter().copied().map(Row).collect();
        Some(Self {
            pairs: rows(&pairs),
            pieces: rows(&pieces),
            tables: Default::default(),
            pooling: Layer::new(&pooling),
            biases: rows(&biases),
            deeper: Layer::new(&deeper),
            value: rows(&value),
            tastes: tastes.chunks(CHANNELS * CHANNELS).map(Layer::new).collect(),
            plain_tastes: rows(&plain_tastes),
            cues,
        })
    }

    pub(super) fn tables(&self, role: usize) -> &Tables {
        self.tables[role].get_or_init(|| {
            let pairs = &self.pairs.as_chunks::<{ 1 + KINDS }>().0[role * PAIRS..];
            let mut classes = filled(|_| [Row::ZERO; 1 + KINDS]);
            for (class, parts) in class::pairs() {
                classes[class] = std::array::from_fn(|row| sum(&parts.map(|it| &pairs[it][row])));
            }
            let windows = filled(|window| sum(&pieces(role, window).map(|it| &self.pieces[it])));
            Tables { classes, windows }
        })
    }
}

/// The stored rows have one more bit. Halves go to the even side, or they would add up to a bias.
fn sum(rows: &[&Row]) -> Row {
    Row(std::array::from_fn(|channel| {
        let sum: i32 = rows.iter().map(|row| i32::from(row.0[channel])).sum();
        ((sum + (sum >> 1 & 1)) >> 1) as i16
    }))
}

/// An array that is too large to pass through the stack.
#[expect(clippy::unnecessary_box_returns, reason = "the box is the point")]
pub fn filled<T, const N: usize>(item: impl FnMut(usize) -> T) -> Box<[T; N]> {
    let items: Box<[T]> = (0..N).map(item).collect();
    items.try_into().ok().expect("it has N items")
}

/// Drops so many bits, to the nearest.
pub fn rounded(number: i32, bits: u32) -> i32 {
    number.wrapping_add(1 << (bits - 1)) >> bits
}

//! Rows of weights that learn by Adam, and the little algebra that they need.

use fastrand::Rng;
use wide::f32x8;

/// How much of the running means of the gradient and of its square each step keeps.
const MEMORY: [f32; 2] = [0.9, 0.995];

pub struct Table<const N: usize> {
    pub rows: Vec<[f32; N]>,
    pub gradient: Vec<[f32; N]>,
    moments: Vec<[f32; 2]>,
    /// The table's own factors on the learning rate, and on the pull toward zero.
    pace: f32,
    decay: f32,
}

/// A table of any width.
pub trait Learner {
    /// Follows the gradient, and clears it.
    fn step(&mut self, rate: f32);
    /// Every number that a checkpoint must hold.
    fn state(&mut self) -> [&mut [f32]; 2];
}

impl<const N: usize> Table<N> {
    pub fn new(rows: usize, pace: f32, decay: f32) -> Self {
        let zeros = vec![[0.0; N]; rows];
        Self {
            rows: zeros.clone(),
            gradient: zeros,
            moments: vec![[0.0; 2]; rows * N],
            pace,
            decay,
        }
    }

    /// Starts each weight anywhere up to `spread` from zero.
    pub fn scattered(mut self, spread: f32, rng: &mut Rng) -> Self {
        self.rows.as_flattened_mut().fill_with(|| spread * (2.0 * rng.f32() - 1.0));
        self
    }

    /// The rows, each times its input, added to `sum`.
    pub fn forward(&self, inputs: &[f32], mut sum: [f32; N]) -> [f32; N] {
        self.rows.iter().zip(inputs).for_each(|(row, &input)| add(&mut sum, row, input));
        sum
    }

    /// Notes the error in the output of [`forward`](Self::forward), and returns the inputs'.
    pub fn backward<const IN: usize>(&mut self, inputs: &[f32; IN], error: &[f32; N]) -> [f32; IN] {
        std::array::from_fn(|input| {
            add(&mut self.gradient[input], error, inputs[input]);
            dot(&self.rows[input], error)
        })
    }
}

impl<const N: usize> Learner for Table<N> {
    fn step(&mut self, rate: f32) {
        let weights = self.rows.as_flattened_mut().iter_mut();
        let gradients = self.gradient.as_flattened_mut().iter_mut().map(std::mem::take);
        for ((weight, gradient), [mean, square]) in weights.zip(gradients).zip(&mut self.moments) {
            // The tiny terms keep an unused weight's moments out of the slow subnormal range.
            *mean = MEMORY[0] * *mean + (1.0 - MEMORY[0]) * gradient + 1e-20;
            *square = MEMORY[1] * *square + (1.0 - MEMORY[1]) * gradient * gradient + 1e-20;
            *weight -= rate * (self.pace * *mean / (square.sqrt() + 1e-3) + self.decay * *weight);
        }
    }

    fn state(&mut self) -> [&mut [f32]; 2] {
        [self.rows.as_flattened_mut(), self.moments.as_flattened_mut()]
    }
}

/// Replaces each eight numbers, given their place and their old value.
#[inline]
pub fn update<const N: usize>(row: &mut [f32; N], new: impl Fn(usize, f32x8) -> f32x8) {
    for (place, eight) in row.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        *eight = new(place, f32x8::from(*eight)).to_array();
    }
}

/// Eight numbers of a row. The compiler does not always vectorise these loops by itself.
#[inline]
pub fn lane<const N: usize>(row: &[f32; N], place: usize) -> f32x8 {
    f32x8::from(row.as_chunks::<8>().0[place])
}

#[inline]
pub fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N], times: f32) {
    update(sum, |place, old| old + lane(row, place) * times);
}

#[inline]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    (0..N / 8).fold(f32x8::ZERO, |sum, place| sum + lane(a, place) * lane(b, place)).reduce_add()
}

/// With anything below zero cut off.
#[inline]
pub fn rectified<const N: usize>(mut row: [f32; N]) -> [f32; N] {
    update(&mut row, |_, it| it.fast_max(f32x8::ZERO));
    row
}

/// The part of an error that passes back through [`rectified`].
#[inline]
pub fn where_active<const N: usize>(mut error: [f32; N], output: &[f32; N]) -> [f32; N] {
    update(&mut error, |place, it| it & lane(output, place).simd_gt(f32x8::ZERO));
    error
}

//! The network's inner loops. Their arithmetic wraps, so every version gives the same bits.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
#[cfg(test)]
pub mod scalar;
#[cfg(test)]
mod tests;

use super::CHANNELS;

/// A number for each channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; CHANNELS]);

impl Row {
    pub const ZERO: Self = Self([0; CHANNELS]);

    /// As the other side sees it: the two halves change places.
    pub fn swapped(mut self) -> Self {
        let (low, high) = self.0.split_at_mut(CHANNELS / 2);
        low.swap_with_slice(high);
        self
    }
}

/// Black's rows by class, and White's. A point's channels are Black's row plus White's
/// swapped, with anything below zero cut off.
pub type Rows<'a> = [&'a [Row]; 2];
/// Black's class on a point, and White's.
pub type Classes = [u16; 2];

/// Weights for two inputs at a time, side by side, as the multiply-and-add instructions want.
pub struct Layer<const IN: usize, const OUT: usize>(Vec<[[i16; 2]; OUT]>);

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// From each input's weights in turn.
    pub fn new(weights: &[i16]) -> Self {
        let (inputs, _) = weights.as_chunks::<OUT>().0.as_chunks();
        Self(inputs.iter().map(|[a, b]| std::array::from_fn(|out| [a[out], b[out]])).collect())
    }
}

/// Writes the kernels for the `Narrow` and `Wide` vectors and the operations in scope.
macro_rules! kernels {
    ($(#[$attribute:meta])*) => {
        use super::{CHANNELS, Classes, Layer, Row, Rows};
        use wide::bytemuck::{Zeroable, cast, cast_ref, cast_slice};

        const LANES: usize = size_of::<Narrow>() / 2;
        const VECTORS: usize = CHANNELS / LANES;

        /// One vector of a point's channels.
        #[inline]
        $(#[$attribute])*
        fn point([black, white]: [&Row; 2], vector: usize) -> Narrow {
            let [black, white]: [&[Narrow; VECTORS]; 2] = [cast_ref(&black.0), cast_ref(&white.0)];
            rectify(add(black[vector], white[vector ^ (VECTORS / 2)]))
        }

        #[inline]
        fn look_up(rows: Rows<'_>, classes: Classes) -> [&Row; 2] {
            [&rows[0][usize::from(classes[0])], &rows[1][usize::from(classes[1])]]
        }

        $(#[$attribute])*
        pub fn pool(sums: &Row, rows: Rows, changes: &[[Classes; 2]]) -> Row {
            let mut sums: [Narrow; VECTORS] = cast(sums.0);
            for &[old, new] in changes {
                let (old, new) = (look_up(rows, old), look_up(rows, new));
                for (vector, sum) in sums.iter_mut().enumerate() {
                    *sum = add(*sum, subtract(point(new, vector), point(old, vector)));
                }
            }
            Row(cast(sums))
        }

        $(#[$attribute])*
        pub fn apply<const IN: usize, const OUT: usize>(
            layer: &Layer<IN, OUT>,
            inputs: &[i16; IN],
        ) -> [i32; OUT] {
            // Room for the widest layer; the compiler drops what a narrower one leaves unused.
            let mut sums = [Wide::zeroed(); 2 * VECTORS];
            for (weights, &two) in layer.0.iter().zip(inputs.as_chunks::<2>().0) {
                let two: Narrow = cast([cast::<_, i32>(two); LANES / 2]);
                for (sum, &weights) in sums.iter_mut().zip(weights.as_flattened().as_chunks::<LANES>().0) {
                    *sum = add_products(*sum, two, cast(weights));
                }
            }
            let mut outputs = [0; OUT];
            outputs.copy_from_slice(&cast_slice(&sums)[..OUT]);
            outputs
        }

        $(#[$attribute])*
        pub fn rate(taste: &Row, rows: Rows, points: &[Classes], ratings: &mut [i32]) {
            let taste: [Narrow; VECTORS] = cast(taste.0);
            for (&classes, rating) in points.iter().zip(ratings) {
                let (rows, mut sum) = (look_up(rows, classes), Wide::zeroed());
                for (vector, &taste) in taste.iter().enumerate() {
                    sum = add_products(sum, taste, point(rows, vector));
                }
                *rating = cast::<_, [i32; LANES / 2]>(sum).into_iter().fold(0, i32::wrapping_add);
            }
        }
    };
}
use kernels;

/// Calls the fastest version that this processor has.
macro_rules! fastest {
    ($kernel:ident($($argument:expr),*)) => {{
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[expect(unsafe_code, reason = "AVX2 halves the time of the search's hottest loops")]
            // SAFETY: the kernel needs only AVX2, which this processor has just reported.
            return unsafe { avx2::$kernel($($argument),*) };
        }
        portable::$kernel($($argument),*)
    }};
}

/// The sums over all points, after some have gone from one pair of classes to another.
pub fn pool(sums: &Row, rows: Rows, changes: &[[Classes; 2]]) -> Row {
    fastest!(pool(sums, rows, changes))
}

/// Each output's weighted sum of the inputs.
pub fn apply<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[i16; IN],
) -> [i32; OUT] {
    fastest!(apply(layer, inputs))
}

/// Each point's channels, weighted by `taste` and summed.
pub fn rate(taste: &Row, rows: Rows, points: &[Classes], ratings: &mut [i32]) {
    fastest!(rate(taste, rows, points, ratings));
}

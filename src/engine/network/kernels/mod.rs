//! The network's inner loops. Their arithmetic wraps or saturates, so every version gives the
//! same bits.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
#[cfg(test)]
pub mod scalar;
#[cfg(test)]
mod tests;

use super::{CHANNELS, KINDS};
use crate::engine::grid::Cell;
use crate::engine::grid::spans::{Span, WINDOWS};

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

/// Room for any class's bits, which spares the bounds checks.
pub const CLASS_ROOM: usize = 2048;

/// What one side's classes and windows stand for.
pub struct Tables {
    /// A class's row for the point itself. Then what it tells each kind of span through it: the
    /// side's own two kinds first.
    pub classes: Box<[[Row; 1 + KINDS]; CLASS_ROOM]>,
    pub windows: Box<[Row; WINDOWS]>,
}

/// Black's tables, and White's.
pub type Sides<'a> = [&'a Tables; 2];
/// Black's class on a point, and White's.
pub type Classes = [u16; 2];

/// Weights for two inputs at a time, side by side, as the multiply-and-add instructions want.
pub struct Layer(Vec<[Row; 2]>);

impl Layer {
    /// From each input's weights in turn.
    pub fn new(weights: &[i16]) -> Self {
        let (inputs, _) = weights.as_chunks::<CHANNELS>().0.as_chunks::<2>();
        let mixed = |two: &[[i16; CHANNELS]; 2], from: usize| {
            Row(std::array::from_fn(|place| two[place % 2][from + place / 2]))
        };
        Self(inputs.iter().map(|two| [mixed(two, 0), mixed(two, CHANNELS / 2)]).collect())
    }
}

/// Writes the kernels for the `Narrow` and `Wide` vectors and the operations in scope.
macro_rules! kernels {
    ($(#[$attribute:meta])*) => {
        use super::{CHANNELS, CLASS_ROOM, Cell, Classes, KINDS, Layer, Row, Sides, Span, WINDOWS};
        use wide::bytemuck::{Zeroable, cast};

        const LANES: usize = size_of::<Narrow>() / 2;
        const VECTORS: usize = CHANNELS / LANES;
        type Vectors = [Narrow; VECTORS];

        // By value, since casting a reference checks its alignment every time.
        #[inline]
        fn vectors(row: &Row) -> Vectors {
            cast(row.0)
        }

        #[inline]
        fn vector(row: &Row, index: usize) -> Narrow {
            cast(row.0.as_chunks::<LANES>().0[index])
        }

        #[inline]
        $(#[$attribute])*
        fn point(sides: Sides, classes: Classes) -> Vectors {
            let black = vectors(&sides[0].classes[usize::from(classes[0]) % CLASS_ROOM][0]);
            let white = vectors(&sides[1].classes[usize::from(classes[1]) % CLASS_ROOM][0]);
            let mut point = black;
            for (index, vector) in point.iter_mut().enumerate() {
                *vector = rectify(add(*vector, white[index ^ (VECTORS / 2)]));
            }
            point
        }

        #[inline]
        $(#[$attribute])*
        fn dot(a: Vectors, b: Vectors) -> i32 {
            let mut sum = Wide::zeroed();
            for (a, b) in a.into_iter().zip(b) {
                sum = add_products(sum, a, b);
            }
            total(sum)
        }

        $(#[$attribute])*
        pub fn pool(sums: &Row, sides: Sides, changes: &[[Classes; 2]]) -> Row {
            let mut sums = vectors(sums);
            for &[old, new] in changes {
                let (old, new) = (point(sides, old), point(sides, new));
                for (index, sum) in sums.iter_mut().enumerate() {
                    *sum = add(*sum, subtract(new[index], old[index]));
                }
            }
            Row(cast(sums))
        }

        $(#[$attribute])*
        pub fn weigh(
            sides: Sides,
            class: impl Fn(Cell, usize) -> u16,
            spans: &[Span],
            outputs: &mut [Row],
        ) -> [Row; KINDS] {
            let mut sums = [[Narrow::zeroed(); VECTORS]; KINDS];
            let tables = sides.map(|it| (&*it.classes, &*it.windows));
            for (span, output) in spans.iter().zip(outputs) {
                let kind = usize::from(span.kind) % KINDS;
                let (side, several) = (kind / 2, kind % 2);
                let ((own, windows), (foes, _)) = (tables[side], tables[side ^ 1]);
                let window = &windows[usize::from(span.window) % WINDOWS];
                let mut told = [[window; 2]; 4];
                for (rows, cell) in told.iter_mut().zip(span.cells) {
                    let own = &own[usize::from(class(cell, side)) % CLASS_ROOM][1 + several];
                    let foes = &foes[usize::from(class(cell, side ^ 1)) % CLASS_ROOM][3 + several];
                    *rows = [own, foes];
                }
                let output = output.0.as_chunks_mut::<LANES>().0;
                for first in (0..VECTORS).step_by(AT_ONCE) {
                    let mut sum: [_; AT_ONCE] = std::array::from_fn(|it| vector(window, first + it));
                    for [own, foes] in told {
                        for (sum, index) in sum.iter_mut().zip(first..) {
                            *sum = add(*sum, add(vector(own, index), vector(foes, index)));
                        }
                    }
                    for (sum, index) in sum.into_iter().zip(first..) {
                        output[index] = cast(rectify(sum));
                        sums[kind][index] = add_up_to_most(sums[kind][index], rectify(sum));
                    }
                }
            }
            sums.map(|it| Row(cast(it)))
        }

        $(#[$attribute])*
        pub fn apply(layer: &Layer, inputs: &[Row]) -> [i32; CHANNELS] {
            let mut sums = [[Wide::zeroed(); VECTORS]; 2];
            for (weights, row) in layer.0.as_chunks::<{ CHANNELS / 2 }>().0.iter().zip(inputs) {
                for (halves, &two) in weights.iter().zip(row.0.as_chunks::<2>().0) {
                    let two: Narrow = cast([cast::<_, i32>(two); LANES / 2]);
                    for (sums, half) in sums.iter_mut().zip(halves) {
                        for (sum, weights) in sums.iter_mut().zip(vectors(half)) {
                            *sum = add_products(*sum, two, weights);
                        }
                    }
                }
            }
            cast(sums)
        }

        $(#[$attribute])*
        pub fn rate_points(taste: &Row, sides: Sides, points: &[Classes], ratings: &mut [i32]) {
            for (&classes, rating) in points.iter().zip(ratings) {
                *rating = dot(vectors(taste), point(sides, classes));
            }
        }

        $(#[$attribute])*
        pub fn rate_spans(tastes: &[Row; KINDS], spans: &[Span], outputs: &[Row], ratings: &mut super::Ratings) {
            for (span, output) in spans.iter().zip(outputs) {
                let rating = dot(vectors(&tastes[usize::from(span.kind) % KINDS]), vectors(output));
                for cell in span.cells {
                    ratings[cell.index()] = ratings[cell.index()].wrapping_add(rating);
                }
            }
        }
    };
}
use kernels;

/// A number for each cell.
pub type Ratings = [i32; crate::engine::grid::CELLS];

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

/// The sums over all points, after some have gone from one pair of classes to another. A point's
/// channels are Black's row plus White's swapped, with anything below zero cut off.
pub fn pool(sums: &Row, sides: Sides, changes: &[[Classes; 2]]) -> Row {
    fastest!(pool(sums, sides, changes))
}

/// Each span's channels, and their sums by kind. They are its window's row plus what its points
/// tell it, with anything below zero cut off. `class` gives a side's class on a cell.
pub fn weigh(
    sides: Sides,
    class: impl Fn(Cell, usize) -> u16,
    spans: &[Span],
    outputs: &mut [Row],
) -> [Row; KINDS] {
    fastest!(weigh(sides, class, spans, outputs))
}

/// Each output's weighted sum of the inputs.
pub fn apply(layer: &Layer, inputs: &[Row]) -> [i32; CHANNELS] {
    fastest!(apply(layer, inputs))
}

/// Each point's channels, weighted by `taste` and summed.
pub fn rate_points(taste: &Row, sides: Sides, points: &[Classes], ratings: &mut [i32]) {
    fastest!(rate_points(taste, sides, points, ratings));
}

/// Adds each span's channels, weighted by its kind's taste, to the ratings of its cells.
pub fn rate_spans(tastes: &[Row; KINDS], spans: &[Span], outputs: &[Row], ratings: &mut Ratings) {
    fastest!(rate_spans(tastes, spans, outputs, ratings));
}

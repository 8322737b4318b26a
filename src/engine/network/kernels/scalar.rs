//! The kernels one number at a time: the twin that the others are checked against.

use super::{CHANNELS, Classes, Row, Rows};

pub fn channel(rows: Rows, [black, white]: Classes, channel: usize) -> i16 {
    let opposite = (channel + CHANNELS / 2) % CHANNELS;
    rows[0][usize::from(black)].0[channel]
        .wrapping_add(rows[1][usize::from(white)].0[opposite])
        .max(0)
}

pub fn pool(sums: &Row, rows: Rows, changes: &[[Classes; 2]]) -> Row {
    Row(std::array::from_fn(|index| {
        changes.iter().fold(sums.0[index], |sum, &[old, new]| {
            sum.wrapping_sub(channel(rows, old, index)).wrapping_add(channel(rows, new, index))
        })
    }))
}

fn dot(a: impl Iterator<Item = i16>, b: &[i16]) -> i32 {
    a.zip(b).map(|(a, &b)| i32::from(a) * i32::from(b)).fold(0, i32::wrapping_add)
}

/// `weights` holds each input's in turn.
pub fn apply<const OUT: usize>(weights: &[i16], inputs: &[i16]) -> [i32; OUT] {
    std::array::from_fn(|output| dot(weights[output..].iter().copied().step_by(OUT), inputs))
}

pub fn rate(taste: &Row, rows: Rows, points: &[Classes]) -> Vec<i32> {
    let rating = |&classes| dot((0..CHANNELS).map(|index| channel(rows, classes, index)), &taste.0);
    points.iter().map(rating).collect()
}

//! The kernels one number at a time: the twin that the others are checked against.

use super::{CHANNELS, Cell, Classes, KINDS, Ratings, Row, Sides, Span};

pub fn channel(sides: Sides, [black, white]: Classes, channel: usize) -> i16 {
    let opposite = (channel + CHANNELS / 2) % CHANNELS;
    sides[0].classes[usize::from(black)][0].0[channel]
        .wrapping_add(sides[1].classes[usize::from(white)][0].0[opposite])
        .max(0)
}

pub fn pool(sums: &Row, sides: Sides, changes: &[[Classes; 2]]) -> Row {
    Row(std::array::from_fn(|index| {
        changes.iter().fold(sums.0[index], |sum, &[old, new]| {
            sum.wrapping_sub(channel(sides, old, index)).wrapping_add(channel(sides, new, index))
        })
    }))
}

pub fn weigh(
    sides: Sides,
    class: impl Fn(Cell, usize) -> u16,
    spans: &[Span],
) -> (Vec<Row>, [Row; KINDS]) {
    let (mut outputs, mut sums) = (Vec::new(), [Row::ZERO; KINDS]);
    for span in spans {
        let kind = usize::from(span.kind);
        outputs.push(Row(std::array::from_fn(|index| {
            let mut sum = sides[kind / 2].windows[usize::from(span.window)].0[index];
            for (cell, side) in span.cells.into_iter().flat_map(|it| [(it, 0), (it, 1)]) {
                let rows = &sides[side].classes[usize::from(class(cell, side))];
                sum = sum.wrapping_add(rows[1 + (kind ^ (2 * side))].0[index]);
            }
            sums[kind].0[index] = sums[kind].0[index].saturating_add(sum.max(0));
            sum.max(0)
        })));
    }
    (outputs, sums)
}

fn dot(a: impl Iterator<Item = i16>, b: &[i16]) -> i32 {
    a.zip(b).map(|(a, &b)| i32::from(a) * i32::from(b)).fold(0, i32::wrapping_add)
}

/// `weights` holds each input's in turn.
pub fn apply(weights: &[i16], inputs: &[Row]) -> [i32; CHANNELS] {
    let inputs: Vec<_> = inputs.iter().flat_map(|row| row.0).collect();
    std::array::from_fn(|output| dot(weights[output..].iter().copied().step_by(CHANNELS), &inputs))
}

pub fn rate_points(taste: &Row, sides: Sides, points: &[Classes]) -> Vec<i32> {
    let rating = |&classes| dot((0..CHANNELS).map(|it| channel(sides, classes, it)), &taste.0);
    points.iter().map(rating).collect()
}

pub fn rate_spans(tastes: &[Row; KINDS], spans: &[Span], outputs: &[Row]) -> Ratings {
    let mut ratings = [0_i32; _];
    for (span, output) in spans.iter().zip(outputs) {
        for rating in span.cells.map(Cell::index) {
            let more = dot(output.0.into_iter(), &tastes[usize::from(span.kind)].0);
            ratings[rating] = ratings[rating].wrapping_add(more);
        }
    }
    ratings
}

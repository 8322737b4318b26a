//! Every version of the kernels against the scalar twin, overflow included. `super`'s own
//! functions are the AVX2 ones wherever the processor has it.

use super::*;
use crate::engine::network::weights::filled;
use fastrand::Rng;

/// One number in eight is an extreme.
fn number(rng: &mut Rng) -> i16 {
    match rng.u8(..16) {
        0 => i16::MIN,
        1 => i16::MAX,
        _ => rng.i16(..),
    }
}

fn row(rng: &mut Rng) -> Row {
    Row(std::array::from_fn(|_| number(rng)))
}

fn tables(rng: &mut Rng) -> Tables {
    Tables { classes: filled(|_| [(); _].map(|()| row(rng))), windows: filled(|_| row(rng)) }
}

#[test]
fn points_match_the_twin() {
    let mut rng = Rng::with_seed(1);
    let sides = [&tables(&mut rng), &tables(&mut rng)];
    for count in 0..70 {
        let start = row(&mut rng);
        let changes: Vec<_> =
            (0..count).map(|_| [[(); 2]; 2].map(|it| it.map(|()| rng.u16(..2048)))).collect();
        let sums = scalar::pool(&start, sides, &changes);
        assert_eq!([pool, portable::pool].map(|it| it(&start, sides, &changes)), [sums; 2]);

        let points = changes.as_flattened();
        for version in [rate_points, portable::rate_points] {
            let mut ratings = vec![0; points.len()];
            version(&start, sides, points, &mut ratings);
            assert_eq!(ratings, scalar::rate_points(&start, sides, points));
        }
    }
}

#[test]
fn spans_match_the_twin() {
    let mut rng = Rng::with_seed(3);
    let sides = [&tables(&mut rng), &tables(&mut rng)];
    let class = |cell: Cell, side: usize| (2 * cell.index() + side) as u16;
    for count in 0..70 {
        let span = |_| Span {
            cells: [(); 4].map(|()| Cell::new(rng.usize(..1024))),
            window: rng.u16(..WINDOWS as u16),
            kind: rng.u8(..KINDS as u8),
            line: 0,
        };
        let spans: Vec<_> = (0..count).map(span).collect();
        let expected = scalar::weigh(sides, class, &spans);
        for version in [weigh, portable::weigh] {
            let mut outputs = vec![Row::ZERO; count];
            let sums = version(sides, class, &spans, &mut outputs);
            assert_eq!((outputs, sums), expected);
        }
        let tastes = [(); KINDS].map(|()| row(&mut rng));
        for version in [rate_spans, portable::rate_spans] {
            let mut ratings = [0; _];
            version(&tastes, &spans, &expected.0, &mut ratings);
            assert_eq!(ratings, scalar::rate_spans(&tastes, &spans, &expected.0));
        }
    }
}

#[test]
fn layers_match_the_twin() {
    let mut rng = Rng::with_seed(2);
    for rows in (1..=5).cycle().take(80) {
        let weights: Vec<_> = (0..rows * CHANNELS * CHANNELS).map(|_| number(&mut rng)).collect();
        let inputs: Vec<_> = (0..rows).map(|_| row(&mut rng)).collect();
        let (layer, outputs) = (Layer::new(&weights), scalar::apply(&weights, &inputs));
        assert_eq!([apply, portable::apply].map(|it| it(&layer, &inputs)), [outputs; 2]);
    }
}

//! Every version of the kernels against the scalar twin, overflow included. `super`'s own
//! functions are the AVX2 ones wherever the processor has it.

use super::super::HIDDEN;
use super::*;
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

#[test]
fn pooling_and_rating_match_the_twin() {
    let mut rng = Rng::with_seed(1);
    let tables = [(); 2].map(|()| [(); 50].map(|()| row(&mut rng)));
    let rows = [&tables[0][..], &tables[1][..]];
    for count in 0..70 {
        let start = row(&mut rng);
        let changes: Vec<_> =
            (0..count).map(|_| [[(); 2]; 2].map(|it| it.map(|()| rng.u16(..50)))).collect();
        let sums = scalar::pool(&start, rows, &changes);
        assert_eq!([pool, portable::pool].map(|it| it(&start, rows, &changes)), [sums; 2]);

        let points = changes.as_flattened();
        for version in [rate, portable::rate] {
            let mut ratings = vec![0; points.len()];
            version(&start, rows, points, &mut ratings);
            assert_eq!(ratings, scalar::rate(&start, rows, points));
        }
    }
}

#[test]
fn layers_match_the_twin() {
    fn check<const IN: usize, const OUT: usize>(rng: &mut Rng) {
        let weights: Vec<_> = (0..IN * OUT).map(|_| number(rng)).collect();
        let (layer, inputs) = (Layer::<IN, OUT>::new(&weights), [(); IN].map(|()| number(rng)));
        let outputs = scalar::apply(&weights, &inputs);
        assert_eq!([apply, portable::apply].map(|it| it(&layer, &inputs)), [outputs; 2]);
    }
    let mut rng = Rng::with_seed(2);
    for _ in 0..40 {
        check::<CHANNELS, HIDDEN>(&mut rng);
        check::<HIDDEN, CHANNELS>(&mut rng);
    }
}

//! The engine's network in floating point, where it can learn.

use std::f32::consts::LOG2_E;

use fastrand::Rng;
use gomoku::engine::training::{
    CHANNELS, CUES, FEATURES, KINDS, PARTS, PIECES, ROLES, SpanView, View, pieces,
};
use wide::f32x8;

use super::classes::{Classes, Rows, joined, split};
use super::lessons::Lesson;
use super::table::{Learner, Table, add, dot, lane, rectified, update, where_active};

type Row = [f32; CHANNELS];

const ZERO: Row = [0.0; CHANNELS];
/// These keep the sums over a hundred points, or spans, near the size of the other activations.
const POOLING: [f32; 1 + KINDS] = [1. / 8., 1. / 16., 1. / 16., 1. / 16., 1. / 16.];
/// The same for the several spans through a move.
const SPAN_SHARE: f32 = 0.25;
/// How much the move counts beside the value.
const POLICY_SHARE: f32 = 0.15;
/// Turns the place of eight channels into their place as the other side sees them.
const SWAP: usize = CHANNELS / 16;

pub struct Model {
    classes: Classes,
    pieces: Table<CHANNELS>,
    pooling: Table<CHANNELS>,
    biases: Table<CHANNELS>,
    deeper: Table<CHANNELS>,
    value: Table<CHANNELS>,
    /// From the first hidden layer and a constant 1 to what the policy looks for.
    tastes: Table<FEATURES>,
    cues: Table<1>,
    /// The channels of the last position's points, and of its spans.
    points: Vec<Row>,
    spans: Vec<Row>,
}

/// What the model makes of a position.
pub struct Opinion {
    pub chance: f32,
    /// Each move's chance of being the best.
    pub moves: Vec<f32>,
    sums: Rows,
    hidden: [Row; 2],
    tastes: Rows,
}

impl Model {
    pub fn new(rng: &mut Rng) -> Self {
        Self {
            classes: Classes::new(rng),
            pieces: Table::new(PIECES, 1.0, 0.02),
            pooling: Table::new(FEATURES, 1.0, 0.02).scattered(0.12, rng),
            biases: Table::new(ROLES, 1.0, 0.02),
            deeper: Table::new(CHANNELS, 1.0, 0.02).scattered(0.2, rng),
            value: Table::new(2, 1.0, 0.02).scattered(0.1, rng),
            tastes: Table::new(CHANNELS + 1, 1.0, 0.02).scattered(0.05, rng),
            cues: Table::new(CUES, 2.0, 0.02),
            points: Vec::new(),
            spans: Vec::new(),
        }
    }

    /// After changing these, call [`sum_classes`](Self::sum_classes).
    pub fn tables(&mut self) -> [&mut dyn Learner; 9] {
        let Self { classes, pieces, pooling, biases, deeper, value, tastes, cues, .. } = self;
        let Classes { own_pairs, shared_pairs, .. } = classes;
        [own_pairs, shared_pairs, pieces, pooling, biases, deeper, value, tastes, cues]
    }

    pub fn sum_classes(&mut self) {
        self.classes.sum();
    }

    /// The weights in the order and the units of the engine's file, whose policy is in bits.
    pub fn parts(&self) -> [Vec<f32>; PARTS.len()] {
        let scaled = |row: &[f32], by: f32| row.iter().map(|it| it * by).collect::<Vec<_>>();
        let tastes = |inputs: &[[f32; FEATURES]]| {
            let parts = (0..=KINDS).flat_map(|part| inputs.iter().map(move |it| (part, it)));
            let share = |part| if part == 0 { LOG2_E } else { LOG2_E * SPAN_SHARE };
            parts.flat_map(|(part, it)| scaled(&split(it)[part], share(part))).collect()
        };
        let pooling = self.pooling.rows.chunks(CHANNELS).zip(POOLING);
        [
            self.classes.pairs().concat(),
            self.pieces.rows.concat(),
            pooling.flat_map(|(rows, by)| scaled(rows.as_flattened(), by)).collect(),
            self.biases.rows.concat(),
            self.deeper.rows.concat(),
            self.value.rows.concat(),
            tastes(&self.tastes.rows[..CHANNELS]),
            tastes(&self.tastes.rows[CHANNELS..]),
            scaled(self.cues.rows.as_flattened(), LOG2_E),
        ]
    }

    /// Follows the errors noted since the last step.
    pub fn step(&mut self, rate: f32) {
        self.classes.pass_on_gradient();
        self.tables().into_iter().for_each(|table| table.step(rate));
        self.sum_classes();
    }

    /// Works out every point's channels and every span's, and returns their sums.
    fn look(&mut self, view: &View) -> Rows {
        let mut sums = [ZERO; 1 + KINDS];
        self.points.clear();
        for &classes in &view.points {
            let [mine, theirs] = Classes::places(view, classes).map(|it| &self.classes.rows[it][0]);
            let mut point = *mine;
            update(&mut point, |place, it| (it + lane(theirs, place ^ SWAP)).fast_max(f32x8::ZERO));
            add(&mut sums[0], &point, POOLING[0]);
            self.points.push(point);
        }
        self.spans.clear();
        for span in &view.spans {
            let (mut sum, part) = (ZERO, 1 + usize::from(span.kind));
            for piece in pieces_of(view, span) {
                add(&mut sum, &self.pieces.rows[piece], 1.0);
            }
            for [mine, theirs] in classes_in(view, span) {
                add(&mut sum, &self.classes.rows[mine][part], 1.0);
                add(&mut sum, &self.classes.rows[theirs][other_side(part)], 1.0);
            }
            let sum = rectified(sum);
            add(&mut sums[part], &sum, POOLING[part]);
            self.spans.push(sum);
        }
        sums
    }

    pub fn judge(&mut self, view: &View) -> Opinion {
        let (sums, biases) = (self.look(view), self.biases.rows[usize::from(view.roles[0])]);
        let first = rectified(self.pooling.forward(sums.as_flattened(), biases));
        let second = rectified(self.deeper.forward(&first, ZERO));
        let odds = dot(&first, &self.value.rows[0]) + dot(&second, &self.value.rows[1]);
        let tastes = *split(&self.tastes.forward(&first, self.tastes.rows[CHANNELS]));
        let rating = |(cues, point): (&[u16; 3], _)| {
            dot(point, &tastes[0])
                + cues.iter().map(|&cue| self.cues.rows[usize::from(cue)][0]).sum::<f32>()
        };
        let mut ratings: Vec<_> = view.cues.iter().zip(&self.points).map(rating).collect();
        // The last place takes what goes to points that are no moves.
        let spare = ratings.len();
        ratings.push(0.0);
        for (span, channels) in view.spans.iter().zip(&self.spans) {
            let rating = SPAN_SHARE * dot(channels, &tastes[1 + usize::from(span.kind)]);
            span.points.iter().for_each(|&it| ratings[usize::from(it).min(spare)] += rating);
        }
        ratings.pop();
        let chance = 1.0 / (1.0 + (-odds).exp());
        Opinion { chance, moves: softmax(ratings), sums, hidden: [first, second], tastes }
    }

    /// Notes the gradient of the two cross-entropies.
    pub fn study(&mut self, Lesson { view, chance }: &Lesson) {
        let mut opinion = self.judge(view);
        let mut errors = std::mem::take(&mut opinion.moves);
        match view.played {
            Some(played) => errors[usize::from(played)] -= 1.0,
            None => errors.clear(),
        }
        let mut taste_errors = [ZERO; 1 + KINDS];
        for ((error, point), cues) in errors.iter_mut().zip(&self.points).zip(&view.cues) {
            *error *= POLICY_SHARE;
            add(&mut taste_errors[0], point, *error);
            for &cue in cues {
                self.cues.gradient[usize::from(cue)][0] += *error;
            }
        }
        let spare = view.points.len();
        errors.resize(spare + 1, 0.0);
        let span_error = |span: &SpanView| {
            SPAN_SHARE
                * span.points.map(|it| errors[usize::from(it).min(spare)]).iter().sum::<f32>()
        };
        for (span, channels) in view.spans.iter().zip(&self.spans) {
            add(&mut taste_errors[1 + usize::from(span.kind)], channels, span_error(span));
        }
        let sum_errors = self.correct_heads(view, &opinion, opinion.chance - chance, &taste_errors);
        let error_in = |part: usize, channels: &Row, rating_error: f32| {
            let mut error = sum_errors[part];
            add(&mut error, &opinion.tastes[part], rating_error);
            where_active(error, channels)
        };
        let gradient = &mut self.classes.gradient;
        for ((&classes, point), &rating_error) in view.points.iter().zip(&self.points).zip(&errors)
        {
            let ([mine, theirs], error) =
                (Classes::places(view, classes), error_in(0, point, rating_error));
            add(&mut gradient[mine][0], &error, 1.0);
            update(&mut gradient[theirs][0], |place, old| old + lane(&error, place ^ SWAP));
        }
        for (span, channels) in view.spans.iter().zip(&self.spans) {
            let part = 1 + usize::from(span.kind);
            let error = error_in(part, channels, span_error(span));
            for piece in pieces_of(view, span) {
                add(&mut self.pieces.gradient[piece], &error, 1.0);
            }
            for [mine, theirs] in classes_in(view, span) {
                add(&mut gradient[mine][part], &error, 1.0);
                add(&mut gradient[theirs][other_side(part)], &error, 1.0);
            }
        }
    }

    /// Notes the gradient above the sums, and returns the error in what was summed.
    fn correct_heads(&mut self, view: &View, opinion: &Opinion, error: f32, tastes: &Rows) -> Rows {
        let ([first, second], tastes) = (&opinion.hidden, joined(tastes));
        add(&mut self.value.gradient[0], first, error);
        add(&mut self.value.gradient[1], second, error);
        add(&mut self.tastes.gradient[CHANNELS], tastes, 1.0);
        let second_error = where_active(self.value.rows[1].map(|it| it * error), second);
        let mut first_error = self.deeper.backward(first, &second_error);
        add(&mut first_error, &self.tastes.backward(first, tastes), 1.0);
        add(&mut first_error, &self.value.rows[0], error);
        let first_error = where_active(first_error, first);
        add(&mut self.biases.gradient[usize::from(view.roles[0])], &first_error, 1.0);
        let errors = *split(&self.pooling.backward(joined(&opinion.sums), &first_error));
        std::array::from_fn(|part| errors[part].map(|it| it * POOLING[part]))
    }
}

/// The place in [`Rows`] of a kind of span, as the other side sees it.
fn other_side(part: usize) -> usize {
    1 + ((part - 1) ^ 2)
}

fn pieces_of(view: &View, span: &SpanView) -> [usize; 3] {
    pieces(view.roles[usize::from(span.kind / 2)].into(), span.window.into())
}

fn classes_in(view: &View, span: &SpanView) -> impl Iterator<Item = [usize; 2]> {
    let points = span.points.iter().filter_map(|&it| view.points.get(usize::from(it)));
    points.map(|&classes| Classes::places(view, classes))
}

fn softmax(mut ratings: Vec<f32>) -> Vec<f32> {
    let (top, count) = (ratings.iter().copied().fold(f32::MIN, f32::max), ratings.len());
    ratings.resize(count.next_multiple_of(8), top);
    for eight in ratings.as_chunks_mut::<8>().0 {
        update(eight, |_, it| (it - top).fast_max(f32x8::splat(-30.0)).exp());
    }
    ratings.truncate(count);
    let total: f32 = ratings.iter().sum();
    ratings.into_iter().map(|odds| odds / total).collect()
}

//! The engine's network in floating point, where it can learn.

use std::f32::consts::LOG2_E;

use fastrand::Rng;
use gomoku::engine::training::{CHANNELS, CLASSES, CUES, HIDDEN, PAIRS, PARTS, ROLES, View, pairs};
use wide::f32x8;

use super::lessons::Lesson;
use super::table::{Learner, Table, add, dot, lane, update};

type Row = [f32; CHANNELS];
/// Keeps the sums over a hundred points near the size of the other activations.
const POOLING: f32 = 1.0 / 8.0;
/// How much the move counts beside the value.
const POLICY_SHARE: f32 = 0.15;
/// Turns the place of eight channels into their place as the other side sees them.
const SWAP: usize = CHANNELS / 16;

pub struct Model {
    /// What each role's pairs add to the shared ones. It is held small, so the rules teach each other.
    own_pairs: Table<CHANNELS>,
    shared_pairs: Table<CHANNELS>,
    pooling: Table<HIDDEN>,
    biases: Table<HIDDEN>,
    value: Table<HIDDEN>,
    /// From the hidden layer and a constant 1 to what the policy looks for in a point.
    taste: Table<CHANNELS>,
    cues: Table<1>,
    /// The pairs summed for each role and class.
    classes: Table<CHANNELS>,
    /// The channels of the last position's points.
    points: Vec<Row>,
}

/// What the model makes of a position.
pub struct Opinion {
    pub chance: f32,
    /// Each move's chance of being the best.
    pub moves: Vec<f32>,
    sums: Row,
    hidden: [f32; HIDDEN + 1],
    taste: Row,
}

impl Model {
    pub fn new(rng: &mut Rng) -> Self {
        let mut model = Self {
            own_pairs: Table::new(ROLES * PAIRS, 0.3, 0.1),
            shared_pairs: Table::new(PAIRS, 0.5, 0.02).scattered(0.05, rng),
            pooling: Table::new(CHANNELS, 1.0, 0.02).scattered(0.15, rng),
            biases: Table::new(ROLES, 1.0, 0.02),
            value: Table::new(1, 1.0, 0.02).scattered(0.1, rng),
            taste: Table::new(HIDDEN + 1, 1.0, 0.02).scattered(0.05, rng),
            cues: Table::new(CUES, 2.0, 0.02),
            classes: Table::new(ROLES * CLASSES, 0.0, 0.0),
            points: Vec::new(),
        };
        model.sum_classes();
        model
    }

    /// After changing these, call [`sum_classes`](Self::sum_classes).
    pub fn tables(&mut self) -> [&mut dyn Learner; 7] {
        let Self { own_pairs, shared_pairs, pooling, biases, value, taste, cues, .. } = self;
        [own_pairs, shared_pairs, pooling, biases, value, taste, cues]
    }

    fn pairs(&self) -> Vec<Row> {
        let mut rows = self.own_pairs.rows.clone();
        rows.iter_mut()
            .zip(self.shared_pairs.rows.iter().cycle())
            .for_each(|(row, shared)| add(row, shared, 1.0));
        rows
    }

    pub fn sum_classes(&mut self) {
        for (rows, classes) in self.pairs().chunks(PAIRS).zip(self.classes.rows.chunks_mut(CLASSES))
        {
            for (class, pairs) in pairs() {
                let parts = pairs.map(|pair| &rows[pair]);
                update(&mut classes[class], |place, _| {
                    parts.iter().map(|part| lane(part, place)).sum()
                });
            }
        }
    }

    /// The weights in the order and the units of the engine's file, whose policy is in bits.
    pub fn parts(&self) -> [Vec<f32>; PARTS.len()] {
        let scaled = |weights: &[f32], by: f32| weights.iter().map(|weight| weight * by).collect();
        [
            self.pairs().concat(),
            scaled(self.pooling.rows.as_flattened(), POOLING),
            self.biases.rows.concat(),
            self.value.rows.concat(),
            scaled(self.taste.rows[..HIDDEN].as_flattened(), LOG2_E),
            scaled(&self.taste.rows[HIDDEN], LOG2_E),
            scaled(self.cues.rows.as_flattened(), LOG2_E),
        ]
    }

    /// Follows the errors noted since the last step. A `linear` model is kept from ever going
    /// below zero, so nothing is cut off, and it amounts to a table of values and one of moves.
    pub fn step(&mut self, rate: f32, linear: bool) {
        let roles = self.classes.gradient.chunks_mut(CLASSES);
        for (classes, own) in roles.zip(self.own_pairs.gradient.chunks_mut(PAIRS)) {
            let was_met = |class: usize| classes[class].iter().any(|&it| it != 0.0);
            for (class, pairs) in pairs().filter(|&(class, _)| was_met(class)) {
                for pair in pairs {
                    add(&mut own[pair], &classes[class], 1.0);
                }
            }
            classes.fill([0.0; CHANNELS]);
            self.shared_pairs
                .gradient
                .iter_mut()
                .zip(own)
                .for_each(|(shared, own)| add(shared, own, 1.0));
        }
        self.tables().into_iter().for_each(|table| table.step(rate));
        if linear {
            for table in &mut self.tables()[..4] {
                let [weights, _] = table.state();
                for weight in weights {
                    *weight = weight.max(1e-4);
                }
            }
            self.taste.rows[..HIDDEN].fill([0.0; CHANNELS]);
        }
        self.sum_classes();
    }

    pub fn judge(&mut self, view: &View) -> Opinion {
        self.points.resize(self.points.len().max(view.points.len()), [0.0; CHANNELS]);
        let mut sums = [0.0; CHANNELS];
        for (&classes, point) in view.points.iter().zip(&mut self.points) {
            let [mine, theirs] = rows(view, classes).map(|row| &self.classes.rows[row]);
            update(point, |place, _| {
                (lane(mine, place) + lane(theirs, place ^ SWAP)).fast_max(f32x8::ZERO)
            });
            add(&mut sums, point, POOLING);
        }
        let inputs = self
            .pooling
            .forward(&sums, self.biases.rows[usize::from(view.roles[0])])
            .map(|it| it.max(0.0));
        let chance = 1.0 / (1.0 + (-dot(&inputs, &self.value.rows[0])).exp());
        let mut hidden = [1.0; HIDDEN + 1];
        hidden[..HIDDEN].copy_from_slice(&inputs);
        let taste = self.taste.forward(&hidden, [0.0; CHANNELS]);
        let rating = |(cues, point): (&[u16; 3], _)| {
            dot(point, &taste)
                + cues.iter().map(|&cue| self.cues.rows[usize::from(cue)][0]).sum::<f32>()
        };
        let moves = softmax(view.cues.iter().zip(&self.points).map(rating).collect());
        Opinion { chance, moves, sums, hidden, taste }
    }

    /// Notes the gradient of the two cross-entropies.
    pub fn study(&mut self, Lesson { view, chance }: &Lesson) {
        let Opinion { chance: guess, moves: mut errors, sums, hidden, taste } = self.judge(view);
        match view.played {
            Some(played) => errors[usize::from(played)] -= 1.0,
            None => errors.clear(),
        }
        let mut taste_error = [0.0; CHANNELS];
        for ((error, point), cues) in errors.iter_mut().zip(&self.points).zip(&view.cues) {
            *error *= POLICY_SHARE;
            add(&mut taste_error, point, *error);
            for &cue in cues {
                self.cues.gradient[usize::from(cue)][0] += *error;
            }
        }
        let from_taste = self.taste.backward(&hidden, &taste_error);
        let hidden_error: [f32; HIDDEN] = std::array::from_fn(|unit| {
            self.value.gradient[0][unit] += (guess - chance) * hidden[unit];
            let error = from_taste[unit] + (guess - chance) * self.value.rows[0][unit];
            if hidden[unit] > 0.0 { error } else { 0.0 }
        });
        add(&mut self.biases.gradient[usize::from(view.roles[0])], &hidden_error, 1.0);
        let sum_error = self.pooling.backward(&sums, &hidden_error).map(|it| it * POOLING);
        errors.resize(view.points.len(), 0.0);
        for ((&classes, point), move_error) in view.points.iter().zip(&self.points).zip(errors) {
            let mut error = sum_error;
            update(&mut error, |place, error| {
                (error + lane(&taste, place) * move_error) & lane(point, place).simd_gt(f32x8::ZERO)
            });
            let [mine, theirs] = rows(view, classes);
            add(&mut self.classes.gradient[mine], &error, 1.0);
            update(&mut self.classes.gradient[theirs], |place, old| {
                old + lane(&error, place ^ SWAP)
            });
        }
    }
}

fn rows(view: &View, classes: [u16; 2]) -> [usize; 2] {
    [0, 1].map(|side| usize::from(view.roles[side]) * CLASSES + usize::from(classes[side]))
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

//! `gomoku-lab train`: from games to a file of weights.

use std::hash::Hash;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;

use super::checkpoint::Checkpoint;
use super::lessons::{self, Lesson};
use super::model::Model;
use super::weights;
use crate::progress;
use crate::whole_file;

const BATCH: usize = 512;
/// The learning rate rises to this over the first steps, and then falls evenly to nothing.
const RATE: f32 = 0.005;
const WARM_UP: f32 = 100.0;

#[derive(clap::Args)]
pub struct Options {
    /// Files from self-play
    #[arg(required = true)]
    pub games: Vec<PathBuf>,
    /// Where the weights go
    #[arg(short, long, value_name = "FILE")]
    pub out: PathBuf,
    /// Passes over the games
    #[arg(long, default_value = "5")]
    pub epochs: NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { games, out, epochs, seed } = options;
    let mut rng = Rng::with_seed((*seed).into());
    let lessons = lessons::load(games, &mut rng)?;
    let (count, mut model) = (lessons.training.len(), Model::new(&mut rng));
    let mut recipe = crc32fast::Hasher::new();
    (epochs, seed).hash(&mut recipe);
    lessons.training.iter().for_each(|it| (it.chance.to_bits(), it.view.played).hash(&mut recipe));
    let checkpoint = Checkpoint::beside(out, recipe.finalize());
    let done = checkpoint.restore(&mut model)?;
    let batches = count.div_ceil(BATCH);
    let steps = epochs.get() * batches;
    println!("{count} positions, and {} held out", lessons.held_out.len());
    let bar = progress::bar(steps)?.with_position((done * batches) as u64);
    for epoch in done..epochs.get() {
        let mut order: Vec<_> = lessons.training.iter().collect();
        Rng::with_seed(u64::from(*seed) << 32 | epoch as u64).shuffle(&mut order);
        for (batch, step) in order.chunks(BATCH).zip(epoch * batches..) {
            for lesson in batch {
                model.study(lesson);
            }
            model.step(RATE * (step as f32 / WARM_UP).min(1.0 - step as f32 / steps as f32));
            bar.inc(1);
        }
        checkpoint.save(&mut model, epoch + 1)?;
        let marks = examine(&mut model, &lessons.held_out);
        bar.suspend(|| println!("epoch {}: {marks}", epoch + 1));
    }
    bar.finish_and_clear();
    whole_file::write(out, &weights::quantise(model.parts())?)?;
    checkpoint.remove()
}

/// The cross-entropies of the value and of the move, and how often the likeliest move was played.
fn examine(model: &mut Model, lessons: &[Lesson]) -> String {
    let (mut value, mut policy, mut hits, mut moves) = (0.0, 0.0, 0.0, 0.0);
    for Lesson { view, chance } in lessons {
        let opinion = model.judge(view);
        let guess = opinion.chance.clamp(1e-6, 1.0 - 1e-6);
        value -= f64::from(chance * guess.ln() + (1.0 - chance) * (1.0 - guess).ln());
        if let Some(played) = view.played.map(|played| opinion.moves[usize::from(played)]) {
            policy -= f64::from(played.ln());
            hits += f64::from(opinion.moves.iter().all(|&other| other <= played));
            moves += 1.0;
        }
    }
    let (value, policy, hits) =
        (value / lessons.len() as f64, policy / moves, 100.0 * hits / moves);
    format!("value loss {value:.4}, move loss {policy:.3}, first move right {hits:.1}%")
}

//! Games turned into positions to learn from.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gomoku::engine::training::{View, Viewer};
use gomoku::rules::{Position, Stone};

use super::games::{self, Played};
use crate::progress;

/// One game in so many is kept from training, to judge it by.
const HELD_OUT: usize = 20;

/// How much of a target comes from the next position's, and not from its own search.
const LATER: f32 = 0.7;

pub struct Lesson {
    pub view: View,
    /// The mover's chance of winning.
    pub chance: f32,
}

#[derive(Default)]
pub struct Lessons {
    pub training: Vec<Lesson>,
    pub held_out: Vec<Lesson>,
}

pub fn load(files: &[PathBuf], rng: &mut Rng) -> Result<Lessons> {
    let mut lessons = Lessons::default();
    let bar = progress::bar(files.len())?.with_message("reading games");
    for file in bar.wrap_iter(files.iter()) {
        for played in games::load(file)? {
            let held_out = played.number % HELD_OUT == HELD_OUT - 1;
            let list = if held_out { &mut lessons.held_out } else { &mut lessons.training };
            study(&played, list, rng).with_context(|| {
                format!("{}: game {} has a pass", file.display(), played.number)
            })?;
        }
    }
    bar.finish_and_clear();
    ensure!(
        !lessons.training.is_empty() && !lessons.held_out.is_empty(),
        "too few games: it takes at least {HELD_OUT}"
    );
    Ok(lessons)
}

fn study(played: &Played, lessons: &mut Vec<Lesson>, rng: &mut Rng) -> Option<()> {
    let game = &played.game;
    let mut viewer = Viewer::new(&Position::new(game.size(), game.rule()));
    let opening = game.actions().len() - played.chances.len();
    let targets = targets(played);
    for (ply, action) in game.actions().iter().enumerate() {
        let at = action.point()?;
        // Near its root the search does not know the last moves, so neither do some lessons.
        let recalled = rng.usize(..16).min(2);
        if let Some(&chance) = ply.checked_sub(opening).and_then(|index| targets.get(index)) {
            lessons.extend(viewer.view(at, recalled).map(|view| Lesson { view, chance }));
        }
        viewer.play(at);
    }
    Some(())
}

/// What each position should be judged at: the searches from there on, nearer ones counting
/// more, and last the result. One search is short-sighted, and the result alone is noisy.
fn targets(played: &Played) -> Vec<f32> {
    let mut ahead = played.points(Stone::BOTH[played.game.actions().len() % 2]);
    let mut targets = played.chances.clone();
    for chance in targets.iter_mut().rev() {
        // A win or a loss that the search saw needs no second opinion.
        if *chance > 0.0 && *chance < 1.0 {
            *chance += LATER * (1.0 - ahead - *chance);
        }
        ahead = *chance;
    }
    targets
}

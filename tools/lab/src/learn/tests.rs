//! The loop from end to end, on a few quick games.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use gomoku::engine::training::{BUILT_IN, Viewer};
use gomoku::rules::Position;

use super::checkpoint::Checkpoint;
use super::model::Model;
use super::{duel, games, generations, lessons, self_play, weights};

fn count(number: usize) -> NonZeroUsize {
    NonZeroUsize::new(number).unwrap()
}

fn play(file: &Path, games: usize, seed: u32, threads: usize) -> anyhow::Result<PathBuf> {
    let (file, concurrency) = (file.to_owned(), count(threads));
    let options = self_play::Options { file, games, nodes: 100, seed, weights: None, concurrency };
    self_play::run(&options).map(|()| options.file)
}

#[test]
fn self_play_cut_short_and_resumed_gives_the_same_games_on_any_threads() {
    let folder = tempfile::tempdir().unwrap();
    let whole = play(&folder.path().join("whole"), 6, 1, 1).unwrap();
    let cut = play(&folder.path().join("cut"), 4, 1, 2).unwrap();
    let text = std::fs::read_to_string(&cut).unwrap();
    std::fs::write(&cut, &text[..text.len() - 9]).unwrap();
    play(&cut, 6, 1, 2).unwrap();
    assert_eq!(games::load(&cut).unwrap().len(), 6);
    assert_eq!(games::load(&cut).unwrap(), games::load(&whole).unwrap());

    assert!(play(&cut, 7, 2, 1).is_err(), "another seed");
    assert_eq!(games::load(&cut).unwrap().len(), 6);
}

fn teach(model: &mut Model, lessons: &[lessons::Lesson], steps: usize) {
    for _ in 0..steps {
        for lesson in lessons {
            model.study(lesson);
        }
        model.step(0.004);
    }
}

#[test]
fn the_model_learns_values_and_moves() {
    let folder = tempfile::tempdir().unwrap();
    let file = play(&folder.path().join("games"), 20, 1, 1).unwrap();
    let mut rng = Rng::with_seed(1);
    let lessons = lessons::load(std::slice::from_ref(&file), &mut rng).unwrap();
    let lessons: Vec<_> = lessons.training.into_iter().step_by(20).collect();
    let mut model = Model::new(&mut rng);
    let errors = |model: &mut Model| {
        lessons.iter().fold([0.0; 2], |[value, policy], lesson| {
            let opinion = model.judge(&lesson.view);
            let played = lesson.view.played.map_or(1.0, |it| opinion.moves[usize::from(it)]);
            [value + (opinion.chance - lesson.chance).powi(2), policy - played.ln()]
        })
    };
    let before = errors(&mut model);
    teach(&mut model, &lessons, 30);
    let after = errors(&mut model);
    assert!(after[0] < before[0] / 2.0 && after[1] < before[1] / 2.0, "{before:?} to {after:?}");
}

#[test]
fn the_engine_agrees_with_the_model_once_quantised() {
    let folder = tempfile::tempdir().unwrap();
    let file = play(&folder.path().join("games"), 20, 1, 1).unwrap();
    let mut rng = Rng::with_seed(1);
    let mut lessons = lessons::load(std::slice::from_ref(&file), &mut rng).unwrap().training;
    let mut model = Model::new(&mut rng);
    // As in real training. Lessons learned by heart give huge weights, which magnify the rounding.
    rng.shuffle(&mut lessons);
    lessons.chunks(16).for_each(|batch| teach(&mut model, batch, 1));
    let weights = weights::read(&weights::quantise(model.parts()).unwrap()).unwrap();
    let mut compared = 0;
    for games::Played { game, .. } in &games::load(&file).unwrap()[..6] {
        let mut viewer = Viewer::new(&Position::new(game.size(), game.rule()));
        for at in game.actions().iter().map(|it| it.point().unwrap()) {
            if let Some((view, (chance, moves))) = viewer.view(at, 2).zip(viewer.judge(weights)) {
                let opinion = model.judge(&view);
                assert!((opinion.chance - chance).abs() < 0.03, "{} and {chance}", opinion.chance);
                assert_eq!(moves.len(), opinion.moves.len());
                let apart: f32 = moves.iter().zip(&opinion.moves).map(|(a, b)| (a - b).abs()).sum();
                assert!(apart < 0.15, "{apart}");
                compared += 1;
            }
            viewer.play(at);
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn training_goes_on_from_a_checkpoint_as_if_unbroken() {
    let folder = tempfile::tempdir().unwrap();
    let file = play(&folder.path().join("games"), 20, 2, 1).unwrap();
    let lessons = lessons::load(&[file], &mut Rng::with_seed(1)).unwrap().training;
    let [mut unbroken, mut resumed] = [1, 2].map(|seed| Model::new(&mut Rng::with_seed(seed)));
    let out = folder.path().join("weights");
    let checkpoint = Checkpoint::beside(&out, 7);
    assert_eq!(checkpoint.restore(&mut resumed).unwrap(), 0);
    teach(&mut unbroken, &lessons[..9], 2);
    checkpoint.save(&mut unbroken, 3).unwrap();
    assert!(Checkpoint::beside(&out, 8).restore(&mut resumed).is_err());
    assert_eq!(checkpoint.restore(&mut resumed).unwrap(), 3);
    teach(&mut unbroken, &lessons[..9], 2);
    teach(&mut resumed, &lessons[..9], 2);
    assert!(unbroken.parts() == resumed.parts());
}

#[test]
fn weights_from_a_few_games_are_dropped_and_a_second_run_redoes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (one, path) = (count(1), |name| folder.path().join(name));
    let options = generations::Options {
        folder: folder.path().to_owned(),
        generations: 1,
        games: 20,
        nodes: 100,
        epochs: one,
        pairs: count(6),
        seed: 1,
        concurrency: one,
    };
    generations::run(&options).unwrap();
    assert!(std::fs::read_to_string(path("1.duel")).unwrap().starts_with("dropped"));
    assert!(!path("1.weights.checkpoint").exists());
    std::fs::remove_file(path("1.games")).unwrap();
    generations::run(&options).unwrap();
    assert!(!path("1.games").exists());

    std::fs::write(path("same"), BUILT_IN).unwrap();
    let (weights, pairs) = (path("same"), count(3));
    let mirror =
        duel::Options { weights, against: None, pairs, nodes: 100, seed: 1, concurrency: one };
    assert_eq!(duel::play(&mirror).unwrap().0, [0, 0, 3, 0, 0]);
}

#[test]
fn weights_of_the_first_network_are_refused_by_their_version() {
    let old = [b"gomoku-weights 1".to_vec(), vec![0; 39_992]].concat();
    assert!(weights::read(&old).err().unwrap().to_string().contains("are version 1"));
}

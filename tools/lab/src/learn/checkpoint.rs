//! Where a training run had got to, so that an interrupted one goes on exactly as it would have.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::model::Model;
use super::table::Learner;
use crate::whole_file;

pub struct Checkpoint {
    file: PathBuf,
    /// The version, and a hash of the games and options that it belongs to.
    heading: String,
}

impl Checkpoint {
    pub fn beside(weights: &Path, recipe: u32) -> Self {
        let mut file = weights.as_os_str().to_owned();
        file.push(".checkpoint");
        Self { file: file.into(), heading: format!("gomoku-checkpoint 2 {recipe:08x}\n") }
    }

    pub fn save(&self, model: &mut Model, epochs: usize) -> Result<()> {
        let mut bytes = [self.heading.as_bytes(), &(epochs as u32).to_le_bytes()].concat();
        bytes.extend(state(model).flat_map(|number| number.to_le_bytes()));
        whole_file::write(&self.file, &bytes)
    }

    /// Returns how many epochs are done: none if there is no checkpoint.
    pub fn restore(&self, model: &mut Model) -> Result<usize> {
        let name = self.file.display();
        let bytes = match std::fs::read(&self.file) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(0),
            read => read.with_context(|| format!("cannot read {name}"))?,
        };
        let body = bytes.strip_prefix(self.heading.as_bytes());
        let body = body.with_context(|| {
            format!("{name} is from other games or options; remove it to start afresh")
        })?;
        let (words, _) = body.as_chunks::<4>();
        ensure!(
            words.len() == 1 + state(model).count(),
            "{name} is damaged; remove it to start afresh"
        );
        state(model)
            .zip(&words[1..])
            .for_each(|(number, &word)| *number = f32::from_le_bytes(word));
        model.sum_classes();
        Ok(u32::from_le_bytes(words[0]) as usize)
    }

    pub fn remove(self) -> Result<()> {
        std::fs::remove_file(&self.file)
            .with_context(|| format!("cannot remove {}", self.file.display()))
    }
}

fn state(model: &mut Model) -> impl Iterator<Item = &mut f32> {
    model.tables().into_iter().flat_map(Learner::state).flatten()
}

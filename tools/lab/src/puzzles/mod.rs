//! The puzzles: finding them, estimating how hard they are, and proving them.

mod describe;
pub mod difficulty;
pub mod mine;
pub mod proof;
mod shelves;
mod tidy;
pub mod trial;

use std::path::Path;

use anyhow::{Context, Result};
use gomoku::coach::Puzzle;

use crate::whole_file;

/// A file that is not there holds none.
fn load(file: &Path) -> Result<Vec<Puzzle>> {
    if !file.exists() {
        return Ok(Vec::new());
    }
    let text =
        std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let read =
        |(line, number)| Puzzle::read(line).with_context(|| format!("line {number} is no puzzle"));
    text.lines().zip(1..).map(read).collect()
}

fn save(file: &Path, mut puzzles: Vec<Puzzle>) -> Result<()> {
    puzzles.sort_by_cached_key(|it| (it.difficulty, it.id.clone()));
    let lines: Vec<_> = puzzles.iter().map(Puzzle::to_string).collect();
    whole_file::write(file, (lines.join("\n") + "\n").as_bytes())
}

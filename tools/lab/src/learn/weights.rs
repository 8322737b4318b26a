//! Files of weights, as the engine reads them.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku::engine::training::{BUILT_IN, MAGIC, PARTS, Weights};

/// The bytes of a file, or else the built-in ones.
pub fn bytes(file: Option<&Path>) -> Result<Vec<u8>> {
    let Some(file) = file else { return Ok(BUILT_IN.to_vec()) };
    std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

/// The same as weights, which last as long as the program.
pub fn load(file: Option<&Path>) -> Result<&'static Weights> {
    Ok(load_with_bytes(file)?.0)
}

/// Both from one reading, so that a checksum of the bytes is that of the weights in use.
pub fn load_with_bytes(file: Option<&Path>) -> Result<(&'static Weights, Vec<u8>)> {
    let name = file.unwrap_or(Path::new("the built-in weights")).display();
    let bytes = bytes(file)?;
    Ok((read(&bytes).with_context(|| format!("cannot read {name}"))?, bytes))
}

pub fn read(bytes: &[u8]) -> Result<&'static Weights> {
    ensure!(
        !bytes.starts_with(b"gomoku-weights 1"),
        "these weights are version 1, for another network; train version 2 from the same games"
    );
    let weights = Weights::read(bytes).context("it is not a whole file of weights, version 2")?;
    Ok(Box::leak(Box::new(weights)))
}

/// The file for these parts, rounded to the engine's integers.
pub fn quantise(parts: [Vec<f32>; PARTS.len()]) -> Result<Vec<u8>> {
    let mut bytes = MAGIC.to_vec();
    for (part, (count, one)) in parts.into_iter().zip(PARTS) {
        ensure!(part.len() == count, "a part has {} weights, not {count}", part.len());
        for weight in part {
            let whole = (weight * one as f32).round();
            ensure!(whole.abs() <= i16::MAX.into(), "a weight of {weight} does not fit in 16 bits");
            bytes.extend((whole as i16).to_le_bytes());
        }
    }
    Ok(bytes)
}

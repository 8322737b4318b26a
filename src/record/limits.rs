use super::ReadError;
use std::fmt;

/// The largest file that is read.
pub const MAX_BYTES: usize = 20 << 20;
/// The most moves in a file, counting every game and variation.
pub const MAX_NODES: usize = 1_000_000;
/// The most games in a file.
pub const MAX_GAMES: usize = 100_000;

/// What a file has too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// [`MAX_BYTES`].
    Bytes,
    /// [`MAX_NODES`].
    Nodes,
    /// [`MAX_GAMES`].
    Games,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bytes => write!(f, "{} MB", MAX_BYTES >> 20),
            Self::Nodes => write!(f, "{MAX_NODES} moves"),
            Self::Games => write!(f, "{MAX_GAMES} games"),
        }
    }
}

/// Counts while a file is parsed, so that one too large is refused before any move is judged.
#[derive(Default)]
pub(super) struct Tally {
    nodes: usize,
    games: usize,
    copied: usize,
}

impl Tally {
    pub fn node(&mut self) -> Result<(), ReadError> {
        self.nodes += 1;
        if self.nodes > MAX_NODES { Err(ReadError::TooLarge(Limit::Nodes)) } else { Ok(()) }
    }

    /// Text that several games share is copied to each, which could far outgrow the file.
    pub fn copy(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.copied += bytes;
        if self.copied > MAX_BYTES { Err(ReadError::TooLarge(Limit::Bytes)) } else { Ok(()) }
    }

    pub fn game(&mut self) -> Result<(), ReadError> {
        self.games += 1;
        if self.games > MAX_GAMES { Err(ReadError::TooLarge(Limit::Games)) } else { Ok(()) }
    }
}

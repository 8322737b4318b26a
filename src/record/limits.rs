use super::ReadError;
use std::fmt;

/// The largest file that is read by default.
pub const MAX_BYTES: usize = 20 << 20;
/// The most moves in a file by default, counting every game and variation.
pub const MAX_NODES: usize = 1_000_000;
/// The most games in a file by default.
pub const MAX_GAMES: usize = 100_000;

/// How much a file may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Its length.
    pub bytes: usize,
    /// Its moves, counting every game and variation. It may have as many labels and marks.
    pub nodes: usize,
    /// Its games, counting those that are skipped.
    pub games: usize,
}

impl Limits {
    /// Room for the largest opening libraries and databases, for a caller that can wait for them.
    pub const LARGE: Self = Self { bytes: 200 << 20, nodes: 10_000_000, games: 500_000 };
}

impl Default for Limits {
    fn default() -> Self {
        Self { bytes: MAX_BYTES, nodes: MAX_NODES, games: MAX_GAMES }
    }
}

/// What a file has too much of, and the most that it may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// [`Limits::bytes`].
    Bytes(usize),
    /// [`Limits::nodes`], in moves.
    Nodes(usize),
    /// [`Limits::nodes`], in labels and marks.
    Marks(usize),
    /// [`Limits::games`].
    Games(usize),
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bytes(most) if most.is_multiple_of(1 << 20) => write!(f, "{} MB", most >> 20),
            Self::Bytes(most) => write!(f, "{most} bytes"),
            Self::Nodes(most) => write!(f, "{most} moves"),
            Self::Marks(most) => write!(f, "{most} labels and marks"),
            Self::Games(most) => write!(f, "{most} games"),
        }
    }
}

/// Counts while a file is parsed, so that one too large is refused before any move is judged.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub limits: Limits,
    nodes: usize,
    marks: usize,
    games: usize,
    copied: usize,
}

impl Tally {
    pub fn new(limits: Limits) -> Self {
        Self { limits, ..Self::default() }
    }

    pub fn node(&mut self) -> Result<(), ReadError> {
        count(&mut self.nodes, 1, self.limits.nodes, Limit::Nodes)
    }

    pub fn mark(&mut self) -> Result<(), ReadError> {
        count(&mut self.marks, 1, self.limits.nodes, Limit::Marks)
    }

    /// Text that several games share is copied to each, which could far outgrow the file.
    pub fn copy(&mut self, bytes: usize) -> Result<(), ReadError> {
        count(&mut self.copied, bytes, self.limits.bytes, Limit::Bytes)
    }

    pub fn game(&mut self) -> Result<(), ReadError> {
        count(&mut self.games, 1, self.limits.games, Limit::Games)
    }
}

fn count(
    sum: &mut usize,
    more: usize,
    most: usize,
    limit: fn(usize) -> Limit,
) -> Result<(), ReadError> {
    *sum += more;
    if *sum > most { Err(ReadError::TooLarge(limit(most))) } else { Ok(()) }
}

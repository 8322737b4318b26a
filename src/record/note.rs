use super::{Part, ReadError};
use crate::game::IllegalMove;
use crate::rules::{Rule, Size};
use std::fmt;
use std::sync::Arc;

/// Something that reading assumed or left out, for the player to be told. Each comes once at most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Other games of the file could not be read: one at least. All its records share this note.
    Skipped(Arc<[Skipped]>),
    /// The file names no known rule.
    RuleAssumed(Rule),
    /// The text names no size, and its moves do not fit 15x15.
    SizeAssumed(Size),
    /// The main line stops before an illegal move.
    Cut {
        /// Counted from 1.
        number: usize,
        /// Why.
        cause: IllegalMove,
    },
    /// So many other lines stop before an illegal move.
    VariationsCut(usize),
    /// Lines stop where the file adds or removes stones in the middle of the game.
    SetupSkipped,
    /// A side moves twice running, so the other was given a pass.
    PassAdded,
    /// The file gives this as the result, which names no winner and no draw.
    ResultUnclear(String),
    /// The text is not UTF-8 and names no known charset. A few letters are too few for a sure guess.
    CharsetAssumed(&'static str),
    /// Some bytes are no characters in the file's charset.
    TextDamaged,
    /// The file has something that a record has no place for.
    LeftOut(Part),
}

/// A game that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// Its place among all the file's games, counted from 1.
    pub number: usize,
    /// What is wrong with it, and where.
    pub cause: ReadError,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {} is skipped: {}", self.number, self.cause)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skipped(games) => match &games[..] {
                [first, more @ ..] if !more.is_empty() => {
                    write!(f, "{first}; other games skipped: {}", more.len())
                }
                games => games.iter().try_for_each(|only| only.fmt(f)),
            },
            Self::RuleAssumed(rule) => write!(f, "no rule is given, so {rule} is assumed"),
            Self::SizeAssumed(size) => write!(f, "no size is given, so {size}x{size} is assumed"),
            Self::Cut { number, cause } => {
                write!(f, "the game stops before move {number}: {cause}")
            }
            Self::VariationsCut(count) => {
                write!(f, "variations that stop before an illegal move: {count}")
            }
            Self::SetupSkipped => {
                f.write_str("lines stop where the file adds or removes stones during play")
            }
            Self::PassAdded => f.write_str("a pass is added where one side moves twice running"),
            Self::ResultUnclear(text) => write!(f, "the result \"{text}\" is not understood"),
            Self::CharsetAssumed(name) => {
                write!(f, "the text is read as {name}; if it is garbled, save the file as UTF-8")
            }
            Self::TextDamaged => f.write_str("damaged characters are shown as \u{fffd}"),
            Self::LeftOut(part) => part.fmt(f),
        }
    }
}

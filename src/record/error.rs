use super::Limit;
use crate::game::IllegalMove;
use crate::rules::{Point, Stone};
use std::fmt;

/// Why a record could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// Something else stands where a move should.
    #[error("move {number}: \"{text}\" is not a point such as h8")]
    NotAMove {
        /// Counted from 1.
        number: usize,
        /// What stands there.
        text: String,
    },
    /// A move breaks the rule.
    #[error("move {number}: {cause}")]
    Illegal {
        /// Counted from 1.
        number: usize,
        /// Why.
        cause: IllegalMove,
    },
    /// The numbering of typed moves has a gap.
    #[error("number {missing} is missing before {given}")]
    NumberMissing {
        /// The first number of the gap.
        missing: usize,
        /// The number after it.
        given: usize,
    },
    /// A number counts neither the moves nor their pairs.
    #[error("move {number} is numbered {given}: a move is missing, or there is one too many")]
    WrongNumber {
        /// The move's place, counted from 1.
        number: usize,
        /// What the text calls it.
        given: usize,
    },
    /// A move is given to the side whose turn it is not.
    #[error("move {number} is {turn}'s turn, but is given to the other side")]
    WrongSide {
        /// Counted from 1.
        number: usize,
        /// Whose turn it is.
        turn: Stone,
    },
    /// Black and White each have a line of so many moves, which cannot be taken in turn.
    #[error("black has {} moves and white {}, so they cannot have taken turns", .0[0], .0[1])]
    UnevenSides([usize; 2]),
    /// Some of a game's typed moves are in brackets.
    #[error("brackets among the moves are not read; SGF can hold variations")]
    Brackets,
    /// Moves after a blank line or some words may be the same game or the next.
    #[error(
        "this may be the same game or a new one: join the moves, or part them by a line of ---"
    )]
    OneGameOrTwo,
    /// A point stands in a line of words, and may be meant as a move.
    #[error("{0} stands among words: put moves on a line of their own, and Title: before a title")]
    MoveAmongWords(Point),
    /// A link seems to go on in the next line.
    #[error("this looks like the rest of the link above it: join the two lines")]
    BrokenLink,
    /// A setting such as the rule or the size has a value that it cannot take.
    #[error("\"{value}\" is not a possible value of {key}")]
    BadValue {
        /// The setting, as the format names it.
        key: String,
        /// What it was given.
        value: String,
    },
    /// The format has no room for this here.
    #[error("\"{text}\" does not belong here")]
    Unexpected {
        /// What stands there.
        text: String,
    },
    /// What begins at the place given is never finished.
    #[error("the file ends before this is complete")]
    Truncated,
    /// Another error, and where in the file it is.
    #[error("{place}: {cause}")]
    At {
        /// Where.
        place: Place,
        /// What is wrong there; never another `At`.
        cause: Box<ReadError>,
    },
    /// The input is empty, or like no known format.
    #[error(
        "no game found: expected moves such as h8 i9, a link, SGF, psq, PlayOK text, RenLib, \
        RenjuNet's rif, Yixin's sav or pos, or CCGC"
    )]
    NoGame,
    /// The file is beyond a limit.
    #[error("too large: the limit is {0}")]
    TooLarge(Limit),
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In text, counted from 1.
    Line(usize),
    /// In a binary file, counted from 0.
    Byte(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => write!(f, "line {line}"),
            Self::Byte(byte) => write!(f, "byte {byte}"),
        }
    }
}

/// What a game has that a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    /// Stones stand on the board before the first move, or White moves first.
    #[error("this format cannot hold a start position; SGF can")]
    StartPosition,
    /// The main line has a pass.
    #[error("this format cannot hold a pass; SGF can")]
    Pass,
    /// The board is not 15x15.
    #[error("this format holds 15x15 only; SGF holds any size")]
    Size,
    /// The charset asked for is unknown, or does not extend ASCII.
    #[error("the charset must be one such as utf-8, gbk, big5, shift_jis or windows-1251")]
    Charset,
    /// A comment or a label has a character that the charset lacks.
    #[error("the charset has no \"{0}\"; utf-8 has")]
    Character(char),
}

impl ReadError {
    pub(super) fn bad_value(key: &str, value: &str) -> Self {
        Self::BadValue { key: key.to_owned(), value: excerpt(value) }
    }

    pub(super) fn unexpected(text: &str) -> Self {
        Self::Unexpected { text: excerpt(text) }
    }

    pub(super) fn not_a_move(number: usize, text: &str) -> Self {
        Self::NotAMove { number, text: excerpt(text) }
    }

    pub(super) fn at(self, place: Place) -> Self {
        match self {
            Self::At { .. } | Self::TooLarge(_) => self,
            _ => Self::At { place, cause: Box::new(self) },
        }
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        self.at(Place::Line(line))
    }
}

/// Finds the lines of many errors, in the file's order, without counting from the top each time.
pub(super) struct LineCounter<'a> {
    text: &'a str,
    counted: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, counted: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let offset = offset.max(self.counted);
        self.line += self.text[self.counted..offset].matches('\n').count();
        self.counted = offset;
        self.line
    }
}

/// Enough of the input to recognise the place, however long it runs on.
pub(super) fn excerpt(text: &str) -> String {
    let line = text.chars().take_while(|&c| c != '\n');
    line.take(20).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect()
}

//! What a reader or a writer can leave out.

use super::{GameResult, Note, Record};
use crate::game::Protocol;
use crate::rules::{Rule, Size};
use std::fmt;

/// Something in a file that a record has no place for, or the other way round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// Every line but the main one, and all comments.
    Study,
    /// The players' names.
    Names,
    /// The game's title.
    Title,
    /// The game's date.
    Date,
    /// A result that the board does not show.
    Result,
    /// That the game was won by resignation, on time or by forfeit.
    WonBy,
    /// The rule.
    Rule,
    /// The board's size.
    Size,
    /// The opening protocol and its choices.
    Opening,
    /// Labels and marks on points or moves.
    Marks,
    /// Marks of a kind that is not held, such as arrows, while others are.
    SomeMarks,
    /// Clocks and thinking times.
    Times,
    /// Text before, between or after the games.
    Text,
    /// Properties or tags, as the file names them: the first few.
    Fields(Vec<String>),
}

impl Part {
    /// What a record has besides its main line.
    pub(super) fn all_in(record: &Record) -> impl Iterator<Item = Self> {
        let Record { start, result, tree, .. } = record;
        let is_assumed = record.notes.contains(&Note::RuleAssumed(start.rule));
        let shown = record.main_game().outcome().map(GameResult::from);
        let parts = [
            (Self::Study, !tree.is_plain()),
            (Self::Marks, tree.walk().any(|id| tree.marks(id).next().is_some())),
            (Self::Names, record.players.iter().any(|name| !name.is_empty())),
            (Self::Title, !record.title.is_empty()),
            (Self::Date, !record.date.is_empty()),
            (Self::Result, result.is_some() && *result != shown),
            (Self::WonBy, record.won_by.is_some()),
            (Self::Rule, start.rule != Rule::default() && !is_assumed),
            (Self::Size, start.board.size() != Size::default()),
            (Self::Opening, record.opening.protocol != Protocol::Free),
        ];
        parts.into_iter().filter_map(|(part, is_there)| is_there.then_some(part))
    }
}

/// Says that the part is left out.
impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = match self {
            Self::Study => "variations and comments are",
            Self::Names => "the names are",
            Self::Title => "the title is",
            Self::Date => "the date is",
            Self::Result => "the result is",
            Self::WonBy => "how the game was won is",
            Self::Rule => "the rule is",
            Self::Size => "the board's size is",
            Self::Opening => "the opening's choices are",
            Self::Marks => "labels and marks are",
            Self::SomeMarks => "some marks are",
            Self::Times => "times are",
            Self::Text => "text outside the game is",
            Self::Fields(names) => return write!(f, "fields left out: {}", names.join(", ")),
        };
        write!(f, "{subject} left out")
    }
}

//! The screens' addresses: what follows `#`. Anything else there is a link to a game.

use crate::model::exercise::{Exercise, Series};
use gomoku::rules::Stone;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Play,
    Opponents,
    Games,
    /// A study that is not stored yet, of moves written as in a link, or of none.
    Study(String),
    Openings,
    /// Of the stored game with this id.
    Replay(String),
    /// The same, for a side that need not be named, and open at one of its pages.
    Review {
        id: String,
        side: Option<Stone>,
        page: usize,
    },
    /// Of a position, written as in a link.
    Editor(String),
    Learn,
    Glossary,
    Puzzles,
    Practice(Exercise, Series),
    /// Whichever exercise the series offers now.
    NextOf(Series),
    /// The online room with this id.
    Room(String),
    /// The latest round of the game by link with this id.
    Post(u64),
    /// What a friend has sent in such a game, whole or not.
    Letter(String),
}

impl Route {
    pub fn of(hash: &str) -> Option<Self> {
        Some(match hash.split_once('/').unwrap_or((hash, "")) {
            ("", "") => Self::Play,
            _ if hash.get(..3).is_some_and(|it| it.eq_ignore_ascii_case("gmk")) => {
                Self::Letter(hash.to_owned())
            }
            ("friend", id) => Self::Post(u64::from_str_radix(id, 16).unwrap_or_default()),
            ("study", moves) => Self::Study(moves.to_owned()),
            ("openings", _) => Self::Openings,
            ("games", _) => Self::Games,
            ("replay", id) => Self::Replay(id.to_owned()),
            ("edit", position) => Self::Editor(position.to_owned()),
            ("opponents", _) => Self::Opponents,
            ("puzzles", _) => Self::Puzzles,
            ("learn", _) => Self::Learn,
            ("room", id) => Self::Room(id_in(id).to_owned()),
            ("glossary", _) => Self::Glossary,
            ("review", rest) => {
                let mut parts = rest.split('/');
                let (id, side) =
                    (parts.next()?.to_owned(), parts.next().and_then(|it| it.parse().ok()));
                Self::Review {
                    id,
                    side,
                    page: parts.next().and_then(|it| it.parse().ok()).unwrap_or(0),
                }
            }
            _ => match Series::split(hash).unwrap_or((Series::Rated, hash)) {
                (series, "") => Self::NextOf(series),
                (series, exercise) => Self::Practice(exercise.parse().ok()?, series),
            },
        })
    }

    pub fn review(id: &str) -> Self {
        Self::Review { id: id.to_owned(), side: None, page: 0 }
    }

    pub fn practice(exercise: Exercise) -> Self {
        Self::Practice(exercise, Series::Rated)
    }

    /// The id of the stored game that it shows.
    pub fn game(&self) -> Option<&str> {
        if let Self::Replay(id) | Self::Review { id, .. } = self { Some(id) } else { None }
    }

    /// The tab that it lies under.
    pub fn tab(&self) -> Self {
        match self {
            Self::Play | Self::Opponents | Self::Room(_) | Self::Post(_) | Self::Letter(_) => {
                Self::Play
            }
            Self::Learn | Self::Glossary | Self::Practice(Exercise::Lesson(..), _) => Self::Learn,
            Self::Games
            | Self::Study(_)
            | Self::Openings
            | Self::Replay(_)
            | Self::Review { .. }
            | Self::Editor(_)
            | Self::Practice(Exercise::Retry(..), Series::Rated) => Self::Games,
            Self::Puzzles | Self::Practice(..) | Self::NextOf(_) => Self::Puzzles,
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play => Ok(()),
            Self::Study(moves) if moves.is_empty() => f.write_str("study"),
            Self::Study(moves) => write!(f, "study/{moves}"),
            Self::Openings => f.write_str("openings"),
            Self::Games => f.write_str("games"),
            Self::Opponents => f.write_str("opponents"),
            Self::Puzzles => f.write_str("puzzles"),
            Self::Learn => f.write_str("learn"),
            Self::Glossary => f.write_str("glossary"),
            Self::Practice(exercise, Series::Rated) => exercise.fmt(f),
            Self::Practice(exercise, series) => write!(f, "{series}/{exercise}"),
            Self::NextOf(series) => series.fmt(f),
            Self::Review { id, side: None, .. } => write!(f, "review/{id}"),
            Self::Review { id, side: Some(side), page } => write!(f, "review/{id}/{side}/{page}"),
            Self::Room(id) => write!(f, "room/{id}"),
            Self::Post(id) => write!(f, "friend/{id:016x}"),
            Self::Letter(text) => f.write_str(text),
            Self::Replay(id) => write!(f, "replay/{id}"),
            Self::Editor(position) => write!(f, "edit/{position}"),
        }
    }
}

/// The id that a link's text begins with. Chat programs and sentences add to a link's end.
fn id_in(text: &str) -> &str {
    let is_foreign = |c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_');
    text.split(is_foreign).next().unwrap_or_default()
}

//! The screens' addresses: what follows `#`. Anything else there is a link to a game.

use crate::model::exercise::Exercise;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Play,
    Opponents,
    Games,
    /// Of the stored game with this id.
    Replay(String),
    /// Of a position, written as in a link.
    Editor(String),
    Learn,
    Puzzles,
    Practice(Exercise),
    /// The online room with this id.
    Room(String),
}

impl Route {
    pub fn of(hash: &str) -> Option<Self> {
        Some(match hash.split_once('/').unwrap_or((hash, "")) {
            ("", "") => Self::Play,
            ("games", _) => Self::Games,
            ("replay", id) => Self::Replay(id.to_owned()),
            ("edit", position) => Self::Editor(position.to_owned()),
            ("opponents", _) => Self::Opponents,
            ("puzzles", _) => Self::Puzzles,
            ("learn", _) => Self::Learn,
            ("room", id) => Self::Room(id_in(id).to_owned()),
            _ => Self::Practice(hash.parse().ok()?),
        })
    }

    /// The tab that it lies under.
    pub fn tab(&self) -> Self {
        match self {
            Self::Play | Self::Opponents | Self::Room(_) => Self::Play,
            Self::Learn | Self::Practice(Exercise::Lesson(_)) => Self::Learn,
            Self::Games
            | Self::Replay(_)
            | Self::Editor(_)
            | Self::Practice(Exercise::Retry(..)) => Self::Games,
            Self::Puzzles | Self::Practice(_) => Self::Puzzles,
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play => Ok(()),
            Self::Games => f.write_str("games"),
            Self::Opponents => f.write_str("opponents"),
            Self::Puzzles => f.write_str("puzzles"),
            Self::Learn => f.write_str("learn"),
            Self::Practice(exercise) => exercise.fmt(f),
            Self::Room(id) => write!(f, "room/{id}"),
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

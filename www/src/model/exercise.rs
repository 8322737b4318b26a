//! Something to solve, and its name in an address.

use super::lesson::STEPS;
use super::stored::fingerprint;
use super::time::is_date;
use crate::text::Text;
use gomoku::coach::Moment;
use gomoku::coach::{Goal, Puzzle};
use gomoku::game::Game;
use gomoku::record::Record;
use gomoku::record::link;
use std::sync::LazyLock;
use std::{fmt, str::FromStr};

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(gomoku::coach::puzzles);

pub const GRADES: [(Text, Text); 5] = [
    (Text::Grade1, Text::AboutGrade1),
    (Text::Grade2, Text::AboutGrade2),
    (Text::Grade3, Text::AboutGrade3),
    (Text::Grade4, Text::AboutGrade4),
    (Text::Grade5, Text::AboutGrade5),
];

/// Defence puzzles that have no defence, or next to none, each with the puzzle that takes over its links and progress.
pub const WITHDRAWN: [(&str, &str); 13] = [
    ("a473b4d406", "89667d86bc"),
    ("3e715f66f1", "1c83ea478d"),
    ("c4af792fa1", "791234cdc0"),
    ("c958ed053f", "7296e08ef9"),
    ("2837a212bf", "6c1356b6cf"),
    ("4126b2995e", "f6a40f2f4e"),
    ("e771596b5d", "be3594b9c7"),
    ("a09df11748", "484340a26e"),
    ("0b9042921f", "4c84aae0bb"),
    ("857f72ef7c", "5603b256f8"),
    ("f167391713", "f2d8618431"),
    ("543520f353", "8ad8399209"),
    ("576ee65fc7", "639f7a282f"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exercise {
    Lesson(usize),
    /// By its id.
    Puzzle(String),
    /// By its date.
    Daily(String),
    /// A win missed in the player's own game, which is given as in a link.
    Missed(String),
    /// A moment from a review.
    Retry(Goal, String),
}

impl Exercise {
    /// A moment of a game, to be tried again.
    pub fn retry(moment: &Moment, game: &Game) -> Self {
        Self::Retry(moment.goal, before_move(game, moment.number))
    }

    pub fn of_grade(grade: u8) -> Vec<Self> {
        PUZZLES
            .iter()
            .filter(|it| it.grade == grade)
            .map(|it| Self::Puzzle(it.id.clone()))
            .collect()
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        match self {
            Self::Puzzle(id) => PUZZLES.iter().find(|it| it.id == *id),
            // The same for everyone on that day, and neither trivial nor a slog.
            Self::Daily(date) if is_date(date) => {
                let middling = PUZZLES.iter().filter(|it| (2..=4).contains(&it.grade));
                middling.min_by_key(|it| fingerprint(&fingerprint(&format!("{date}{}", it.id))))
            }
            _ => None,
        }
    }

    /// The position and what to achieve in it. None if the address names nothing playable.
    pub fn set_up(&self) -> Option<(Game, Goal)> {
        let (game, goal) = match self {
            Self::Lesson(step) => (link::read(STEPS.get(*step)?.position).ok()?, Goal::Win),
            Self::Puzzle(_) | Self::Daily(_) => {
                self.puzzle().map(|it| (Game::from_position(it.position.clone()), it.goal()))?
            }
            Self::Missed(game) => (link::read(game).ok()?, Goal::Win),
            Self::Retry(goal, game) => (link::read(game).ok()?, *goal),
        };
        game.outcome().is_none().then_some((game, goal))
    }
}

/// The game just before the move with this number, as in a link.
pub fn before_move(game: &Game, number: usize) -> String {
    // Free of any opening protocol, which would ask for choices.
    let mut game = Record::from_game(game).main_game();
    while game.moves().count() >= number && game.undo().is_some() {}
    link::write(&game)
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lesson(step) => write!(f, "lesson/{}", step + 1),
            Self::Puzzle(id) => write!(f, "puzzle/{id}"),
            Self::Daily(date) => write!(f, "daily/{date}"),
            Self::Missed(game) => write!(f, "missed/{game}"),
            Self::Retry(Goal::Hold, game) => write!(f, "retry/hold/{game}"),
            Self::Retry(Goal::Outlast(plies), game) => write!(f, "retry/outlast-{plies}/{game}"),
            Self::Retry(Goal::Keep(percent), game) => write!(f, "retry/keep-{percent}/{game}"),
            Self::Retry(_, game) => write!(f, "retry/win/{game}"),
        }
    }
}

impl FromStr for Exercise {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read = || {
            Some(match text.split_once('/')? {
                ("lesson", step) => Self::Lesson(step.parse::<usize>().ok()?.checked_sub(1)?),
                ("puzzle", id) => {
                    let withdrawn = WITHDRAWN.iter().find(|(old, _)| *old == id);
                    Self::Puzzle(withdrawn.map_or(id, |(_, new)| new).to_owned())
                }
                ("daily", date) => Self::Daily(date.to_owned()),
                ("missed", game) => Self::Missed(game.to_owned()),
                ("retry", rest) => {
                    let (goal, game) = rest.split_once('/')?;
                    let goal = match goal.split_once('-').unwrap_or((goal, "")) {
                        ("win", _) => Goal::Win,
                        ("hold", _) => Goal::Hold,
                        ("outlast", plies) => Goal::Outlast(plies.parse().ok()?),
                        ("keep", percent) => Goal::Keep(percent.parse().ok()?),
                        _ => return None,
                    };
                    Self::Retry(goal, game.to_owned())
                }
                _ => return None,
            })
        };
        read().ok_or(())
    }
}

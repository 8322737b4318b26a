//! Something to solve, and its name in an address.

use super::lesson::STEPS;
use super::{DAY_MS, PUZZLES, Progress};
use crate::app::stored::fingerprint;
use crate::app::text;
use gomoku::coach::{Goal, Puzzle};
use gomoku::game::Game;
use gomoku::record::link;
use std::{fmt, str::FromStr};

/// Defence puzzles that have no defence, each with the puzzle that takes over its links and progress.
const WITHDRAWN: [(&str, &str); 7] = [
    ("a473b4d406", "89667d86bc"),
    ("3e715f66f1", "1c83ea478d"),
    ("c4af792fa1", "791234cdc0"),
    ("c958ed053f", "7296e08ef9"),
    ("2837a212bf", "6c1356b6cf"),
    ("4126b2995e", "f6a40f2f4e"),
    ("e771596b5d", "be3594b9c7"),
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

    /// The exercises that this is one of, in order.
    pub fn series(&self, progress: &Progress) -> Vec<Self> {
        match self {
            Self::Lesson(_) => (0..STEPS.len()).map(Self::Lesson).collect(),
            Self::Puzzle(_) => self.puzzle().map(|it| Self::of_grade(it.grade)).unwrap_or_default(),
            Self::Missed(_) => progress.missed_wins(),
            Self::Daily(_) | Self::Retry(..) => Vec::new(),
        }
    }
}

/// Whether this is how the page writes some day.
fn is_date(date: &str) -> bool {
    let Some(Ok(year @ 1970..=2200)) = date.get(..4).map(str::parse::<u64>) else { return false };
    let mut days = (year - 1970) * 365..(year - 1969) * 366;
    days.any(|day| text::date(day * DAY_MS) == date)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_withdrawn_puzzle_hands_on_its_address_and_its_progress() {
        for (old, new) in WITHDRAWN {
            assert!(PUZZLES.iter().all(|it| it.id != old), "{old} is still a puzzle");
            let exercise: Exercise = format!("puzzle/{old}").parse().unwrap();
            assert_eq!(exercise.puzzle().unwrap().id, new);
            let json = format!(r#"{{"version":1,"solved":["puzzle/{old}"],"missed":[]}}"#);
            assert!(Progress::read(&json).unwrap().has_solved(&exercise), "{old}");
        }
    }
}

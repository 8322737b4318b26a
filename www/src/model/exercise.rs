//! Something to solve, and its name in an address.

use super::drill::Drill;
use super::stored::fingerprint;
use super::time::day_named;
use gomoku::coach::{Goal, Moment, Puzzle, Shape, Theme, puzzles};
use gomoku::game::Game;
use gomoku::record::{Record, link};
use gomoku::rules::Rule;
use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::{fmt, str::FromStr};

/// Puzzles that fail their proof, each with the one that takes over its links and progress.
pub const WITHDRAWN: [(&str, &str); 23] = [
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
    ("1af48bd57b", "176ba7b758"),
    ("4b4cc8b126", "01d56e91d8"),
    ("7090397186", "1db791108c"),
    ("7baa6ecd6c", "05d139fddb"),
    ("9165ee9e7f", "1d2a200822"),
    ("d3e519eb16", "0c77a40b20"),
    ("d9bf518bbf", "0128ee7c09"),
    ("edf39fd47b", "0e0d0425ae"),
    ("0f1aa75b4c", "02d734931a"),
    ("121c80f842", "13ef6146b3"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// By its number, and the index of a position in it.
    Lesson(u8, usize),
    /// By its id.
    Puzzle(String),
    Daily {
        date: String,
        is_hard: bool,
    },
    /// A win missed in the player's own game, which is given as in a link.
    Missed(String),
    /// A moment from a review.
    Retry(Goal, String),
}

/// Where the exercise after this one comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// Puzzles that follow the rating.
    Rated,
    Theme(Theme),
    /// Those of the theme `Block` that are about this row.
    Stop(Shape),
    Mistakes,
}

pub fn puzzle_with_id(id: &str) -> Option<&'static Puzzle> {
    static BY_ID: LazyLock<BTreeMap<&str, &Puzzle>> =
        LazyLock::new(|| puzzles().iter().map(|it| (&*it.id, it)).collect());
    BY_ID.get(id).copied()
}

impl Exercise {
    /// A moment of a game, to be tried again.
    pub fn retry(moment: &Moment, game: &Game) -> Self {
        Self::Retry(moment.goal, before_move(game, moment.number))
    }

    /// The easy one, and the hard one.
    pub fn dailies(date: &str) -> [Self; 2] {
        [false, true].map(|is_hard| Self::Daily { date: date.to_owned(), is_hard })
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        match self {
            Self::Puzzle(id) => puzzle_with_id(id),
            // The same for everyone on that day, and neither trivial nor a slog.
            Self::Daily { date, is_hard } if day_named(date).is_some() => {
                let plies = if *is_hard { 7..=11 } else { 5..=5 };
                let fits = |it: &&Puzzle| {
                    it.rule == Rule::default()
                        && plies.contains(&it.plies)
                        && (*is_hard || !it.theme.defends())
                };
                let lot = |it: &&Puzzle| fingerprint(&fingerprint(&format!("{date}{}", it.id)));
                puzzles().iter().filter(fits).min_by_key(lot)
            }
            _ => None,
        }
    }

    pub fn drill(&self) -> Option<&'static Drill> {
        let &Self::Lesson(number, index) = self else { return None };
        Drill::of_lesson(number).get(index).copied()
    }

    /// The position and what to achieve in it. None if the address names nothing playable.
    pub fn set_up(&self) -> Option<(Game, Goal)> {
        let (game, goal) = match self {
            Self::Lesson(..) => (self.drill()?.game.clone(), Goal::Win),
            Self::Puzzle(_) | Self::Daily { .. } => {
                self.puzzle().map(|it| (Game::from_position(it.position()), it.goal()))?
            }
            Self::Missed(game) => (link::read(game).ok()?, Goal::Win),
            Self::Retry(goal, game) => (link::read(game).ok()?, *goal),
        };
        game.outcome().is_none().then_some((game, goal))
    }
}

/// The game just before the move with this number, as in a link.
fn before_move(game: &Game, number: usize) -> String {
    link::write(&rewound(game, number - 1))
}

/// The game after so many of its moves.
pub fn rewound(game: &Game, moves: usize) -> Game {
    // Free of any opening protocol, which would ask for choices.
    let mut game = Record::from_game(game).main_game();
    while game.moves().count() > moves && game.undo().is_some() {}
    game
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lesson(number, 0) => write!(f, "lesson/{number}"),
            Self::Lesson(number, index) => write!(f, "lesson/{number}/{}", index + 1),
            Self::Puzzle(id) => write!(f, "puzzle/{id}"),
            Self::Daily { date, is_hard: false } => write!(f, "daily/{date}"),
            Self::Daily { date, is_hard: true } => write!(f, "daily/{date}/hard"),
            Self::Missed(game) => write!(f, "missed/{game}"),
            Self::Retry(Goal::Hold, game) => write!(f, "retry/hold/{game}"),
            Self::Retry(Goal::Outlast(plies), game) => write!(f, "retry/outlast-{plies}/{game}"),
            Self::Retry(Goal::Keep(percent), game) => write!(f, "retry/keep-{percent}/{game}"),
            Self::Retry(Goal::Finish, game) => write!(f, "retry/finish/{game}"),
            Self::Retry(Goal::Win, game) => write!(f, "retry/win/{game}"),
        }
    }
}

impl FromStr for Exercise {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read = || {
            Some(match text.split_once('/')? {
                ("lesson", rest) => {
                    let (number, place) = rest.split_once('/').unwrap_or((rest, "1"));
                    Self::Lesson(number.parse().ok()?, place.parse::<usize>().ok()?.checked_sub(1)?)
                }
                ("puzzle", id) => {
                    let withdrawn = WITHDRAWN.iter().find(|(old, _)| *old == id);
                    Self::Puzzle(withdrawn.map_or(id, |(_, new)| new).to_owned())
                }
                ("daily", rest) => {
                    let hard = rest.strip_suffix("/hard");
                    Self::Daily { date: hard.unwrap_or(rest).to_owned(), is_hard: hard.is_some() }
                }
                ("missed", game) => Self::Missed(game.to_owned()),
                ("retry", rest) => {
                    let (goal, game) = rest.split_once('/')?;
                    let goal = match goal.split_once('-').unwrap_or((goal, "")) {
                        ("win", _) => Goal::Win,
                        ("finish", _) => Goal::Finish,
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

const ROWS: [(Shape, &str); 3] =
    [(Shape::Four, "four"), (Shape::OpenThree, "open-three"), (Shape::BrokenThree, "broken-three")];

impl Series {
    /// Its puzzles under a rule. Foul traps are Renju's alone.
    pub fn puzzles(self, rule: Rule) -> impl Iterator<Item = &'static Puzzle> {
        puzzles().iter().filter(move |it| match self {
            Self::Theme(Theme::FoulTrap) => it.theme == Theme::FoulTrap,
            Self::Theme(theme) => (it.rule, it.theme) == (rule, theme),
            Self::Stop(row) => (it.rule, it.theme, it.shape) == (rule, Theme::Block, row),
            Self::Rated => it.rule == rule,
            Self::Mistakes => false,
        })
    }

    /// The series that an address begins with, and the rest of that address.
    pub fn split(address: &str) -> Option<(Self, &str)> {
        Some(match address.split_once('/').unwrap_or((address, "")) {
            ("rated", rest) => (Self::Rated, rest),
            ("mistakes", rest) => (Self::Mistakes, rest),
            ("stop", rest) => {
                let (name, rest) = rest.split_once('/').unwrap_or((rest, ""));
                (Self::Stop(ROWS.iter().find(|it| it.1 == name)?.0), rest)
            }
            ("theme", rest) => {
                let (name, rest) = rest.split_once('/').unwrap_or((rest, ""));
                (Self::Theme(name.parse().ok()?), rest)
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rated => f.write_str("rated"),
            Self::Theme(theme) => write!(f, "theme/{theme}"),
            Self::Stop(row) => {
                write!(f, "stop/{}", ROWS.iter().find(|it| it.0 == *row).unwrap_or(&ROWS[0]).1)
            }
            Self::Mistakes => f.write_str("mistakes"),
        }
    }
}

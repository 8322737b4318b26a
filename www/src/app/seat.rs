//! Who plays a colour.

use super::form::Fields;
use super::spelled;
use gomoku::player::Level;
use gomoku::rules::Stone;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

const NAME_LENGTH: usize = 24;

/// Written `human` or `level3`, as in a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    Human,
    Computer(Level),
}

impl Player {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Player {
    type Err = gomoku::rules::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "human" { Ok(Self::Human) } else { text.parse().map(Self::Computer) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    #[serde(with = "spelled")]
    pub player: Player,
    /// Empty when none was given.
    pub name: String,
    /// In the games before this one, so that undoing a result also undoes its point.
    pub earlier_wins: u32,
    pub spent_ms: u64,
    /// Whether open threes, fours and winning points are marked on this player's turns.
    #[serde(default)]
    pub threat_marks: bool,
}

impl Seat {
    pub fn new(player: Player, name: &str) -> Self {
        Self { player, name: tidy_name(name), ..Self::default() }
    }

    /// The two seats in the Change players dialog.
    pub fn from_form(form: &Fields) -> [Self; 2] {
        Stone::BOTH.map(|stone| {
            let name = form.text(&format!("{stone}-name")).unwrap_or_default();
            let seat = Self::new(form.parse(&stone.to_string()).unwrap_or_default(), name);
            Self { threat_marks: form.is_ticked(&format!("{stone}-marks")), ..seat }
        })
    }

    pub fn form(seats: &[Self; 2]) -> Fields {
        seats.iter().zip(Stone::BOTH).fold(Fields::default(), |form, (seat, stone)| {
            form.with(&stone.to_string(), &seat.player)
                .with(&format!("{stone}-name"), &seat.name)
                .ticked(&format!("{stone}-marks"), seat.threat_marks)
        })
    }

    pub fn is_human(&self) -> bool {
        self.player == Player::Human
    }
}

pub fn tidy_name(name: &str) -> String {
    name.trim().chars().take(NAME_LENGTH).collect()
}

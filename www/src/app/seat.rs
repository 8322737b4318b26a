//! Who plays a colour.

use super::form::Fields;

use gomoku::player::Level;
use gomoku::room::NAME_LENGTH;
use gomoku::rules::{ParseError, Stone};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

const ONLINE: &str = "online";

/// Written `human` or `level3`, as in a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Player {
    #[default]
    Human,
    Computer(Level),
    /// Someone in an online room. Only storage knows the word, so no link can ask for one.
    Online,
}

impl Player {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human | Self::Online => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Online => f.write_str(ONLINE),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Player {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "human" { Ok(Self::Human) } else { text.parse().map(Self::Computer) }
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.to_string()
    }
}

impl TryFrom<String> for Player {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        if text == ONLINE { Ok(Self::Online) } else { text.parse() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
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

    /// People keep their threat marks from game to game: by name, or without names by colour.
    pub fn keep_marks(seats: &mut [Self; 2], earlier: &[Self; 2]) {
        for (index, seat) in seats.iter_mut().enumerate().filter(|(_, it)| it.is_human()) {
            let is_them = |&(colour, it): &(usize, &Self)| {
                it.is_human() && it.name == seat.name && (colour == index || !it.name.is_empty())
            };
            seat.threat_marks =
                earlier.iter().enumerate().find(is_them).is_some_and(|it| it.1.threat_marks);
        }
    }

    pub fn is_human(&self) -> bool {
        self.player == Player::Human
    }
}

pub fn tidy_name(name: &str) -> String {
    name.trim().chars().filter(|c| !c.is_control()).take(NAME_LENGTH).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threat_marks_follow_a_name_to_the_other_colour() {
        let marks = |before: [&str; 2], after: [&str; 2]| {
            let [mut earlier, mut seats] =
                [before, after].map(|it| it.map(|name| Seat::new(Player::Human, name)));
            earlier[0].threat_marks = true;
            Seat::keep_marks(&mut seats, &earlier);
            seats.map(|seat| seat.threat_marks)
        };
        assert_eq!(marks(["Kim", "Dad"], ["Dad", "Kim"]), [false, true]);
        assert_eq!(marks(["", ""], ["", ""]), [true, false]);
        assert_eq!(marks(["Kim", "Dad"], ["Ann", "Dad"]), [false, false]);
    }
}

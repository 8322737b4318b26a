//! Who plays a colour.

use super::form::Fields;

use gomoku::player::Level;
use gomoku::room::{NAME_LENGTH, plain_name};
use gomoku::rules::{ParseError, Stone};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

const ONLINE: &str = "online";
/// Of a file's names and titles, as they are listed. Its record keeps them whole.
const LONGEST_TEXT: usize = 200;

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
pub struct Participant {
    pub player: Player,
    /// Empty when none was given.
    pub name: String,
    /// In the games before this one, so that undoing a result also undoes its point.
    pub earlier_wins: u32,
    pub spent_ms: u64,
    /// Whether open threes, fours and winning points are marked on this player's turns.
    #[serde(default)]
    pub threat_marks: bool,
    /// Which end of the table this is, 0 or 1. It tells apart two players whom nothing else does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub end: Option<u8>,
}

/// Whom a score belongs to. The end of the table is given only where both would be the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Person {
    /// Whoever plays the computer on this device.
    You,
    /// In lower case, and empty without a name.
    Named(String, Option<u8>),
    Computer(Level, Option<u8>),
}

impl Person {
    pub fn is_anonymous(&self) -> bool {
        matches!(self, Self::Named(name, _) if name.is_empty())
    }
}

impl Participant {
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

    pub fn give_ends(seats: &mut [Self; 2]) {
        if seats.iter().any(|seat| seat.end.is_none()) {
            (seats[0].end, seats[1].end) = (Some(0), Some(1));
        }
    }

    pub fn people(seats: &[Self; 2]) -> [Person; 2] {
        let person = |index: usize, end| match (seats[index].player.level(), &seats[1 - index]) {
            (Some(level), _) => Person::Computer(level, end),
            (None, other) if other.player.level().is_some() => Person::You,
            (None, _) => Person::Named(seats[index].name.to_lowercase(), end),
        };
        let people = [0, 1].map(|index| person(index, None));
        if people[0] == people[1] {
            [0, 1].map(|index| person(index, seats[index].end.or(Some(index as u8))))
        } else {
            people
        }
    }

    /// The seats as the Change players dialog means them, and whether two players exchanged
    /// colours. What was left as it stood in the form belongs to the player, and goes with them.
    pub fn reseat(old: &[Self; 2], wanted: &[Self; 2]) -> ([Self; 2], bool) {
        let has_moved = |from: usize| {
            let (name, there) = (&old[from].name, &wanted[1 - from].name);
            !name.is_empty() && name == there && *there != old[1 - from].name
        };
        let has_exchanged = match [old, wanted].map(|it| it.each_ref().map(Self::is_human)) {
            [[true, true], [true, true]] => has_moved(0) || has_moved(1),
            [[black, white], now] => black != white && now == [white, black],
        };
        let seats = [0, 1].map(|index| {
            let (shown, was) = (&old[index], &old[index ^ usize::from(has_exchanged)]);
            let Self { player, name, threat_marks, .. } = wanted[index].clone();
            let stays = was.is_human() == (player == Player::Human);
            let own = if stays { was.clone() } else { Self::default() };
            Self {
                player,
                name: if name == shown.name { own.name } else { name },
                threat_marks: if threat_marks == shown.threat_marks {
                    own.threat_marks
                } else {
                    threat_marks
                },
                ..was.clone()
            }
        });
        (seats, has_exchanged)
    }

    pub fn is_human(&self) -> bool {
        self.player == Player::Human
    }
}

pub fn tidy_name(name: &str) -> String {
    tidy_text(name).chars().take(NAME_LENGTH).collect()
}

/// Without the characters that would break a line, or turn the words around it backwards.
pub fn tidy_text(text: &str) -> String {
    plain_name(text).chars().filter(|c| !c.is_control()).take(LONGEST_TEXT).collect()
}

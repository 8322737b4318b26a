//! The choices in the New game dialog.

use super::event::Time;
use super::form::Fields;
use super::seat::{Player, Seat, tidy_name};
use super::spelled;
use super::table::Table;
use gomoku::game::Game;
use gomoku::player::Level;
use gomoku::rules::{Rule, Size, Stone};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Opponent {
    Computer,
    Friend,
    Watch,
}

const OPPONENTS: [(Opponent, &str); 3] =
    [(Opponent::Computer, "computer"), (Opponent::Friend, "friend"), (Opponent::Watch, "watch")];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    opponent: Opponent,
    #[serde(with = "spelled")]
    pub level: Level,
    #[serde(with = "spelled")]
    pub colour: Stone,
    names: [String; 2],
    #[serde(with = "spelled")]
    pub rule: Rule,
    #[serde(with = "spelled")]
    pub size: Size,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            opponent: Opponent::Computer,
            level: Level::default(),
            colour: Stone::Black,
            names: Default::default(),
            rule: Rule::default(),
            size: Size::default(),
        }
    }
}

impl Setup {
    pub fn from_form(form: &Fields) -> Self {
        let opponent = OPPONENTS.iter().find(|it| form.text("opponent") == Some(it.1));
        Self {
            opponent: opponent.map_or(Opponent::Computer, |it| it.0),
            level: form.parse("level").unwrap_or_default(),
            colour: form.parse("colour").unwrap_or(Stone::Black),
            names: ["black-name", "white-name"]
                .map(|name| tidy_name(form.text(name).unwrap_or(""))),
            rule: form.parse("rule").unwrap_or_default(),
            size: form.parse("size").unwrap_or_default(),
        }
    }

    pub fn form(&self) -> Fields {
        Fields::default()
            .with("opponent", &OPPONENTS[self.opponent as usize].1)
            .with("level", &self.level)
            .with("colour", &self.colour)
            .with("black-name", &self.names[0])
            .with("white-name", &self.names[1])
            .with("rule", &self.rule)
            .with("size", &self.size)
    }

    pub fn table(&self, now: Time) -> Table {
        Table::new(Game::new(self.size, self.rule), self.seats(), now)
    }

    pub fn seats(&self) -> [Seat; 2] {
        Stone::BOTH.map(|stone| match self.opponent {
            Opponent::Friend => Seat::new(Player::Human, &self.names[stone.index()]),
            Opponent::Computer if stone == self.colour => Seat::new(Player::Human, ""),
            _ => Seat::new(Player::Computer(self.level), ""),
        })
    }
}

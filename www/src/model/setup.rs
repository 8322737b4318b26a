//! The choices in the New game and Invite a friend dialogs.

use super::form::Fields;
use super::matchup::Matchup;
use super::participant::{Participant, Player, tidy_name};
use super::time::Time;
use gomoku::game::{Clock, Game, Protocol, TimeControl};
use gomoku::player::Level;
use gomoku::room::Terms;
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
    pub level: Level,
    pub colour: Stone,
    names: [String; 2],
    pub rule: Rule,
    pub size: Size,
    #[serde(default)]
    pub clock: Option<TimeControl>,
    #[serde(default)]
    pub opening: Protocol,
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
            clock: None,
            opening: Protocol::Free,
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
            clock: form.parse("clock"),
            opening: form.parse("opening").unwrap_or_default(),
        }
    }

    /// Settles a clash between rule and opening in favour of the one just changed, and returns
    /// whether there was one.
    pub fn reconcile(&mut self, before: &Self) -> bool {
        let clashes = !self.opening.suits(self.rule);
        if clashes && self.opening == before.opening {
            self.opening = Protocol::Free;
        } else if clashes {
            self.rule = Rule::Renju;
        }
        clashes
    }

    /// Makes these the players that New game suggests.
    pub fn take_players(&mut self, seats: &[Participant; 2]) {
        match seats.each_ref().map(|seat| seat.player.level()) {
            [None, None] => {
                (self.opponent, self.names) = (Opponent::Friend, seats.clone().map(|it| it.name));
            }
            [Some(level), Some(_)] => (self.opponent, self.level) = (Opponent::Watch, level),
            [None, Some(level)] | [Some(level), None] => {
                let colour = Stone::BOTH[usize::from(seats[1].is_human())];
                (self.opponent, self.level, self.colour) = (Opponent::Computer, level, colour);
            }
        }
    }

    pub fn terms(&self) -> Terms {
        let mut terms = Terms::default();
        (terms.rule, terms.size, terms.clock, terms.opening) =
            (self.rule, self.size, self.clock, self.opening);
        terms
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
            .with("clock", &self.clock.map(|it| it.to_string()).unwrap_or_default())
            .with("opening", &self.opening)
    }

    pub fn matchup(&self, now: Time) -> Matchup {
        let game = Game::with_protocol(self.size, self.rule, self.opening)
            .unwrap_or_else(|| Game::new(self.size, self.rule));
        Matchup { clock: self.clock.map(Clock::new), ..Matchup::new(game, self.seats(), now) }
    }

    pub fn seats(&self) -> [Participant; 2] {
        Stone::BOTH.map(|stone| match self.opponent {
            Opponent::Friend => Participant::new(Player::Human, &self.names[stone.index()]),
            Opponent::Computer if stone == self.colour => Participant::new(Player::Human, ""),
            _ => Participant::new(Player::Computer(self.level), ""),
        })
    }
}

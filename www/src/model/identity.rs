//! Who this browser is to the server, which seats it holds, and how that is stored.

use super::form::Fields;
use super::participant::tidy_name;
use super::stored::{self, Unreadable, fingerprint};
use gomoku::game::Action;
use gomoku::room::Terms;
use gomoku::rules::Stone;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// How many rooms are remembered.
const TICKETS: usize = 50;

/// It has no `Debug`, to keep the token out of any log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    version: u32,
    /// The secret that takes this browser's seats. It is made on the way into the first room.
    pub token: Option<String>,
    pub name: String,
    /// The room that a seat was last taken in.
    pub room: Option<String>,
    /// Oldest first.
    #[serde(default)]
    seats: Vec<Ticket>,
}

/// A seat in a room.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub room: String,
    /// Two tabs that open at once each make a token, and only one of them is given the seat.
    pub token: String,
    pub round: u32,
    pub stage: Stage,
    /// Until the game is over, in case the server loses it.
    pub game: Option<Unfinished>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Waiting,
    Playing,
    /// The player has chosen to leave in mid-game.
    Left,
    Over,
    /// Over, and taken out of My games.
    Deleted,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    pub terms: Terms,
    pub actions: Vec<Action>,
    /// Black's, then White's.
    pub names: [String; 2],
    pub you: Stone,
}

impl Default for Identity {
    fn default() -> Self {
        Self { version: VERSION, token: None, name: String::new(), room: None, seats: Vec::new() }
    }
}

impl Identity {
    pub fn read(json: &str) -> Result<Self, Unreadable> {
        stored::read_versioned(json, VERSION)
    }

    pub fn take_name(&mut self, form: &Fields) {
        self.name = tidy_name(form.text("name").unwrap_or_default());
    }

    /// The room that the menu leads back to: an unfinished one, or else the last.
    pub fn way_back(&self, from: Option<&str>) -> Option<&str> {
        (self.next_room(from, &[Stage::Playing, Stage::Left, Stage::Waiting]))
            .or(self.room.as_deref().filter(|&last| Some(last) != from))
    }

    /// Notes that stored games are deleted, so that their rooms do not bring them back.
    /// Returns whether any came from a room.
    pub fn note_deleted(&mut self, games: &[String]) -> bool {
        let tickets =
            self.seats.iter_mut().filter(|it| games.contains(&game_id(&it.room, it.round)));
        tickets.fold(false, |_, ticket| {
            ticket.stage = Stage::Deleted;
            true
        })
    }

    /// Goes round them from the newest, so that every one can be reached from any other.
    pub fn next_room(&self, from: Option<&str>, stages: &[Stage]) -> Option<&str> {
        let here = self.seats.iter().position(|it| Some(&*it.room) == from);
        let (older, newer) = self.seats.split_at(here.unwrap_or_default());
        let mut others = newer.iter().chain(older).rev().filter(|it| Some(&*it.room) != from);
        others.find(|it| stages.contains(&it.stage)).map(|it| &*it.room)
    }

    /// Those in which a game may have gone on without this page, newest first.
    pub fn open_rooms(&self) -> impl Iterator<Item = &str> {
        let is_open = |it: &&Ticket| matches!(it.stage, Stage::Playing | Stage::Waiting);
        self.seats.iter().rev().filter(is_open).map(|it| &*it.room)
    }

    pub fn ticket(&self, room: &str) -> Option<&Ticket> {
        self.seats.iter().find(|it| it.room == room)
    }

    pub fn hold(&mut self, ticket: Ticket) {
        if let Some(held) = self.seats.iter_mut().find(|it| it.room == ticket.room) {
            return *held = ticket;
        }
        if self.seats.len() >= TICKETS {
            let is_done = |it: &Ticket| matches!(it.stage, Stage::Over | Stage::Deleted);
            self.seats.remove(self.seats.iter().position(is_done).unwrap_or_default());
        }
        self.seats.push(ticket);
    }

    pub fn forget(&mut self, room: &str) -> Option<Ticket> {
        self.room.take_if(|last| last == room);
        let index = self.seats.iter().position(|it| it.room == room)?;
        Some(self.seats.remove(index))
    }
}

/// What a room's game is stored under: the same on every visit.
pub fn game_id(room: &str, round: u32) -> String {
    format!("0-{}", fingerprint(&format!("{room}/{round}")))
}

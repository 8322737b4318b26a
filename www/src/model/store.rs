//! What the app asks of the database, and who may overwrite a game there.

use super::stored::{Stamp, StoredGame, Unreadable, read_versioned, to_json};
use crate::text::{Language, Text};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const VERSION: u32 = 1;

/// As (id, JSON).
pub type Records = Vec<(String, String)>;

/// Jobs are done one at a time, and each gets one answer, in the order in which they were given.
#[derive(Clone, Debug)]
pub enum Job {
    /// The [summary](super::card::Listing) of every game that is not imported.
    ReadIndex,
    /// The cards of the others, many lines to a record.
    ReadCards,
    Read(Vec<String>),
    /// The game with the highest id.
    ReadNewest,
    ReadAll,
    Save(Save),
    /// All or none.
    Put(Records),
    /// Answered with what was deleted. With a stamp, only a game that has that stamp.
    Delete(Vec<String>, Option<Stamp>),
    /// Moves a record out of the way, whole.
    SetAside(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Done {
    Records(Records),
    Saved(Verdict),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The browser keeps nothing for this page.
    Blocked,
    Full,
    /// With the browser's name for it.
    Other(String),
}

/// A write that must not destroy what another tab wrote. Until the database has it, it also stands
/// in web storage, which is written at once and so outlasts a reload.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    pub id: String,
    pub json: String,
    /// The states that this one came from, each with all that its writer wrote before.
    /// The last is this writer's own.
    pub follows: Vec<Stamp>,
    pub kind: SaveKind,
    /// What [`StoredGame::take_tree`] took out of the record. Web storage has no room for it.
    #[serde(skip)]
    pub tree: Option<(String, Rc<String>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SaveKind {
    /// The only kind whose refusal would lose anything.
    Change,
    /// Only the time spent is new, which is no reason to bring back a deleted game.
    Time,
    /// A game, unless it is there already.
    FirstCopy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Write,
    /// There is nothing in it that the database lacks.
    Needless,
    /// Another tab has written the game since it was read.
    Clash,
}

impl Save {
    pub fn new(id: String, json: String, follows: Vec<Stamp>, kind: SaveKind) -> Self {
        Self { version: VERSION, id, json, follows, kind, tree: None }
    }

    pub fn of(id: String, mut game: StoredGame, follows: Vec<Stamp>, kind: SaveKind) -> Self {
        let tree = game.take_tree();
        Self { tree, ..Self::new(id, to_json(&game), follows, kind) }
    }

    /// The record with its tree.
    pub fn whole(&self) -> String {
        self.tree.as_ref().map_or_else(|| self.json.clone(), |it| with_tree(&self.json, &it.1))
    }

    pub fn read(json: &str) -> Result<Self, Unreadable> {
        read_versioned(json, VERSION)
    }

    pub fn own_stamp(&self) -> Stamp {
        self.follows.last().copied().unwrap_or_default()
    }

    /// Its name in web storage, and the id under which it goes on after a clash.
    pub fn own_id(&self) -> String {
        format!("{}-{:08x}", self.id.chars().take(40).collect::<String>(), self.own_stamp().0)
    }

    pub fn follows(&self, Stamp(writer, count): Stamp) -> bool {
        self.follows.iter().any(|it| it.0 == writer && count <= it.1)
    }

    /// Given what its id holds.
    pub fn verdict(&self, stored: Option<&str>) -> Verdict {
        let read = |json| StoredGame::read(json).and_then(|it| it.matchup().map(|_| it));
        match (stored.map(read), self.kind) {
            (None, SaveKind::Time) | (Some(_), SaveKind::FirstCopy) => Verdict::Needless,
            (None, _) => Verdict::Write,
            (Some(Ok(it)), _) if self.follows(it.stamp) => Verdict::Write,
            // Another tab found it in web storage, and its writer has gone on since.
            (Some(Ok(it)), _) if it.stamp.0 == self.own_stamp().0 => Verdict::Needless,
            (Some(_), _) => Verdict::Clash,
        }
    }
}

/// The id of the tree that a record needs.
pub fn tree_id(json: &str) -> Option<String> {
    json.contains("\"bulk\":").then(|| Some(StoredGame::read(json).ok()?.bulk?.id))?
}

pub fn with_tree(json: &str, tree: &Rc<String>) -> String {
    let Ok(mut game) = StoredGame::read(json) else { return json.to_owned() };
    game.bulk.iter_mut().for_each(|bulk| bulk.tree = Some(tree.clone()));
    // Grown by doubling, it would take three times the tree's size.
    let mut whole = Vec::with_capacity(json.len() + tree.len() + tree.len() / 16);
    serde_json::to_writer(&mut whole, &game).ok();
    String::from_utf8(whole).unwrap_or_default()
}

impl Language {
    /// A text that ends in the cause of some trouble with storage.
    pub fn because(self, text: Text, trouble: &Trouble) -> String {
        let cause = match trouble {
            Trouble::Blocked => self.say(Text::BecauseBlocked),
            Trouble::Full => self.say(Text::BecauseFull),
            Trouble::Other(name) => self.fill(Text::BecauseOf, &[name]),
        };
        self.fill(text, &[&cause])
    }

    pub fn unsaved(self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::Blocked => self.say(Text::StorageBlocked),
            _ => self.because(Text::SaveFailed, trouble),
        }
    }
}

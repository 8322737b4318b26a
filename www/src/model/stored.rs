//! A game as it is stored. docs/storage.md describes the format.

use super::house::HeadStart;
use super::matchup::{Bulk, Help, Imported, Matchup, Sitting};
use super::participant::{Participant, Player};
use super::time::Time;
use fnv::FnvHasher;
use gomoku::game::{Action, Clock, Game, TimeControl};
use gomoku::post::{Correspondence, Status};
use gomoku::record::link;
use gomoku::rules::Rule;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::hash::Hasher;
use std::rc::Rc;

const VERSION: u32 = 2;
/// Of a game's comments, so many letters can be searched.
pub const SEARCHED: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later version, which will want it back as it is.
    Newer,
}

/// Reads JSON whose `version` field is `current`.
pub fn read_versioned<T: DeserializeOwned>(json: &str, current: u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    match serde_json::from_str(json) {
        Ok(Head { version }) if version > current => Err(Unreadable::Newer),
        Ok(Head { version }) if version == current => {
            serde_json::from_str(json).or(Err(Unreadable::Damaged))
        }
        _ => Err(Unreadable::Damaged),
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data always serialises")
}

/// A short name that the same text always gets (FNV-1a). It is stored, so it must never change.
pub fn fingerprint(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}

/// A stored game with its id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub stored: StoredGame,
}

impl Entry {
    /// As the database takes it.
    pub fn record(&self) -> (String, String) {
        (self.id.clone(), to_json(&self.stored))
    }
}

/// Tells one saved state of a game from another: (who wrote it, their count of changes).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(pub u32, pub u32);

/// A clock at rest, so that the time until the game is opened again is charged to nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StoredClock {
    control: TimeControl,
    /// For the player who began with Black, and for the other.
    left_ms: [u64; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    version: u32,
    pub stamp: Stamp,
    pub created: Time,
    pub updated: Time,
    /// The rule, size, start position and opening protocol, as in a link.
    pub start: String,
    pub actions: String,
    undone: String,
    /// `black`, `white`, `draw` or empty. It follows from the rest, but lists need no replay.
    pub result: String,
    pub seats: [Participant; 2],
    pub help: Help,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<StoredClock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub study: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    revisions: Vec<String>,
    #[serde(default, skip_serializing_if = "Sitting::is_usual")]
    pub sitting: Sitting,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub imported: Option<Imported>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bulk: Option<Bulk>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub post: Option<Box<Correspondence>>,
    /// In a summary only, for searching.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comments: String,
}

impl StoredGame {
    pub fn read(json: &str) -> Result<Self, Unreadable> {
        // Long lists are read at once, so the usual case is parsed only once.
        match serde_json::from_str(json) {
            // Version 1 only lacks fields.
            Ok(game @ Self { version: 1..=VERSION, .. }) => Ok(Self { version: VERSION, ..game }),
            _ => read_versioned(json, VERSION),
        }
    }

    pub fn new(matchup: &Matchup, stamp: Stamp) -> Self {
        let Matchup { game, .. } = matchup;
        let spell = |actions: Vec<Action>| {
            actions.iter().map(Action::to_string).collect::<Vec<_>>().join(" ")
        };
        Self {
            version: VERSION,
            stamp,
            created: matchup.created,
            updated: matchup.updated,
            start: link::write(&game.restarted()).replace("moves=&", ""),
            actions: spell(game.actions().to_vec()),
            undone: spell(game.undone().collect()),
            result: matchup.result(),
            seats: matchup.seats.clone(),
            help: matchup.help,
            clock: matchup
                .clock
                .map(|it| StoredClock { control: it.control(), left_ms: it.counted_ms() }),
            study: matchup.study.clone(),
            revisions: matchup.revisions.clone(),
            sitting: matchup.sitting.clone(),
            imported: matchup.imported.clone(),
            bulk: matchup.bulk.clone(),
            name: matchup.name.clone(),
            post: matchup.post.clone().map(Box::new),
            comments: String::new(),
        }
    }

    pub fn matchup(&self) -> Result<Matchup, Unreadable> {
        Ok(Matchup {
            game: self.replay().ok_or(Unreadable::Damaged)?,
            seats: self.seats.clone(),
            clock: self.clock.map(|it| Clock::stopped_at(it.control, it.left_ms)),
            created: self.created,
            updated: self.updated,
            help: self.help,
            study: self.study.clone(),
            revisions: self.revisions.clone(),
            sitting: self.sitting.clone(),
            imported: self.imported.clone(),
            bulk: self.bulk.clone(),
            name: self.name.clone(),
            post: self.post.as_deref().cloned(),
        })
    }

    /// Whether the game can be put on the table. Others are only replayed.
    pub fn is_played_here(&self) -> bool {
        self.imported.is_none() && self.seats.iter().all(|seat| seat.player != Player::Online)
    }

    /// A game by link, until it has ended and the friend has been told.
    pub fn open_post(&self) -> Option<&Correspondence> {
        self.post.as_deref().filter(|it| it.status() != Status::Over)
    }

    pub fn rule(&self) -> Option<Rule> {
        link::value(&self.start, "rule").ok()?
    }

    pub fn is_blank(&self) -> bool {
        self.actions.is_empty()
            && self.undone.is_empty()
            && self.study.is_none()
            && self.post.is_none()
            && (!self.start.contains("setup=")
                || link::read(&self.start).is_ok_and(|it| HeadStart::is_position(it.start())))
    }

    /// Leaves out the variations, but not that there are some.
    pub fn shorten(&mut self) {
        if let Some(study) = self.study.as_mut().filter(|it| !it.is_empty()) {
            let study = std::mem::take(study);
            self.comments = self.bulk.as_ref().map_or_else(|| comments_in(&study), Bulk::comments);
        }
        (self.revisions, self.bulk) = (Vec::new(), None);
    }

    /// A library's tree, which the database holds apart, with its id there.
    pub fn take_tree(&mut self) -> Option<(String, Rc<String>)> {
        let bulk = self.bulk.as_mut()?;
        Some((bulk.id.clone(), bulk.tree.take()?))
    }

    /// The start and the moves, as any file of the game would give them.
    pub fn moves(&self) -> String {
        moves(&self.start, &self.actions)
    }

    /// Whether this is the same game as `other`, at the same point or later.
    pub fn leads_on_from(&self, other: &Self) -> bool {
        let mut own = self.actions.split_whitespace();
        self.start == other.start
            && other.actions.split_whitespace().all(|action| own.next() == Some(action))
    }

    fn replay(&self) -> Option<Game> {
        let mut game = link::read(&self.start).ok()?;
        for word in self.actions.split_whitespace().chain(self.undone.split_whitespace()) {
            game.apply(word.parse().ok()?).ok()?;
        }
        for _ in self.undone.split_whitespace() {
            game.undo();
        }
        Some(game)
    }
}

pub fn moves(start: &str, actions: &str) -> String {
    let start = start.split('&').filter(|it| !it.starts_with("opening="));
    let is_move = |word: &&str| word.parse().is_ok_and(Action::is_move);
    start.chain(actions.split(' ').filter(is_move)).collect::<Vec<_>>().join(" ")
}

/// On one line. The SGF is the page's own, and reading it in full would judge every move.
fn comments_in(sgf: &str) -> String {
    let (mut comments, mut rest) = (String::new(), sgf);
    while let Some((_, comment)) = rest.split_once("]C[").filter(|_| comments.len() < 4 * SEARCHED)
    {
        let mut letters = comment.chars();
        while let Some(letter) = letters.next().filter(|&it| it != ']') {
            let letter = if letter == '\\' { letters.next() } else { Some(letter) };
            comments.extend(letter.map(|it| if it.is_control() { ' ' } else { it }));
        }
        comments.push(' ');
        rest = letters.as_str();
    }
    comments.chars().take(SEARCHED).collect()
}

/// The small things that are stored whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    Settings,
    Progress,
    Identity,
}

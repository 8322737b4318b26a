//! The stored games: a summary of each, and the work that is on its way to the database.

pub mod backup;
pub mod import;
mod removing;
mod saving;
mod score;
pub mod standings;

pub use saving::Then;

use super::Context;
use super::save_slot::SaveSlot;
use crate::io::effect::Effect;
use crate::model::matchup::Matchup;
use crate::model::store::{Job, Records, Trouble};
use crate::model::stored::to_json;
use crate::model::stored::{StoredGame, Unreadable};
use crate::text::Text;
use saving::Unsaved;
use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: String,
    pub stored: StoredGame,
}

impl Entry {
    /// Reads a record, or says that it cannot and makes sure nothing overwrites it.
    pub fn read(id: String, json: &str, cx: &mut Context) -> Option<Self> {
        let stored = StoredGame::read(json).map_err(|why| report(&id, why, cx)).ok()?;
        Some(Self { id, stored })
    }

    /// As the database holds it.
    pub fn record(&self) -> (String, String) {
        (self.id.clone(), to_json(&self.stored))
    }

    /// The game, and the slot through which it is saved again.
    pub fn open(&self, cx: &mut Context) -> Option<(Matchup, SaveSlot)> {
        let matchup = self.stored.matchup().map_err(|why| report(&self.id, why, cx)).ok()?;
        Some((matchup, SaveSlot::existing(self.id.clone(), self.stored.stamp, cx)))
    }
}

fn report(id: &str, why: Unreadable, cx: &mut Context) {
    if why == Unreadable::Damaged {
        cx.ask_store(Job::SetAside(id.to_owned()), Then::SetAside(id.to_owned()));
    } else {
        cx.warn(Text::GameFromNewerVersion);
    }
}

#[derive(Default)]
pub struct Library {
    /// Newest first, without their variations and comments.
    summaries: Vec<Entry>,
    pub is_loaded: bool,
    /// Whether the index has been asked for since another tab last changed it.
    is_fresh: bool,
    /// Counts changes, for whoever keeps a figure that follows from the games.
    pub revision: u32,
    /// What to do with each answer that the database owes.
    awaited: VecDeque<Then>,
    unsaved: Vec<Unsaved>,
    /// What the notice's Undo brings back.
    deleted: Vec<Entry>,
    /// Why the last write failed.
    pub trouble: Option<Trouble>,
}

impl Context {
    pub fn ask_store(&mut self, job: Job, then: Then) {
        self.library.awaited.push_back(then);
        self.effects.push(Effect::Store(job));
    }

    /// A browser that keeps nothing holds no games. Any other failure leaves them unknown.
    pub fn or_report(&mut self, read: Result<Records, Trouble>) -> Option<Records> {
        match read {
            Ok(records) => Some(records),
            Err(Trouble::Blocked) => {
                if self.library.trouble.is_none() {
                    self.report_unsaved(Trouble::Blocked);
                }
                Some(Vec::new())
            }
            Err(trouble) => {
                self.tell(self.language().because(Text::GamesNotRead, &trouble));
                None
            }
        }
    }

    /// These games as this tab last knew them.
    pub fn as_last_known(&mut self, ids: &[String], read: Result<Records, Trouble>) -> Records {
        let mut records = self.or_report(read).unwrap_or_default();
        self.library.lay_unsaved_over(&mut records, Some(ids));
        records
    }

    pub fn open_first(&mut self, records: Records) -> Option<(Matchup, SaveSlot)> {
        let (id, json) = records.into_iter().next()?;
        Entry::read(id, &json, self)?.open(self)
    }

    /// Jobs are answered in order, so the summaries are up to date for whatever is asked next.
    pub fn read_index(&mut self) {
        if !std::mem::replace(&mut self.library.is_fresh, true) {
            self.ask_store(Job::ReadIndex, Then::Index);
        }
    }
}

impl Library {
    pub fn summaries(&self) -> &[Entry] {
        &self.summaries
    }

    pub fn next_awaited(&mut self) -> Option<Then> {
        self.awaited.pop_front()
    }

    pub fn awaits_last_game(&self) -> bool {
        self.awaited.iter().any(|then| matches!(then, Then::ComeBack(_)))
    }

    pub fn mark_stale(&mut self) {
        self.is_fresh = false;
    }

    pub fn load(mut index: Records, cx: &mut Context) {
        cx.library.lay_unsaved_over(&mut index, None);
        let entries = index.into_iter().filter_map(|(id, json)| Entry::read(id, &json, cx));
        let entries = entries.collect();
        (cx.library.summaries, cx.library.is_loaded) = (Vec::new(), true);
        cx.library.note(entries);
    }

    /// Takes these in place of any with their ids.
    pub fn note(&mut self, mut entries: Vec<Entry>) {
        if !self.summaries.is_empty() {
            let ids: BTreeSet<_> = entries.iter().map(|entry| &entry.id).collect();
            self.summaries.retain(|entry| !ids.contains(&entry.id));
        }
        entries.retain(|entry| !entry.stored.is_blank());
        for entry in &mut entries {
            entry.stored.shorten();
        }
        self.summaries.splice(..0, entries);
        self.summaries.sort_by_key(|entry| Reverse(entry.stored.updated));
        self.revision += 1;
    }

    pub fn forget(&mut self, id: &str) {
        self.summaries.retain(|entry| entry.id != id);
        self.revision += 1;
    }
}

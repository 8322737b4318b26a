//! The stored games: a summary of each, and the work that is on its way to the database.

pub mod backup;
pub mod import;
mod saving;
mod score;

pub use saving::Then;

use super::effect::Effect;
use super::shell::Shell;
use super::slot::Slot;
use super::store::{Job, Records, Trouble};
use super::stored::{StoredGame, Unreadable};
use super::table::Table;
use super::text::Text;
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
    pub fn read(id: String, json: &str, shell: &mut Shell) -> Option<Self> {
        let stored = StoredGame::read(json).map_err(|why| report(&id, why, shell)).ok()?;
        Some(Self { id, stored })
    }

    /// The game, and the slot through which it is saved again.
    pub fn open(&self, shell: &mut Shell) -> Option<(Table, Slot)> {
        let table = self.stored.table().map_err(|why| report(&self.id, why, shell)).ok()?;
        Some((table, Slot::existing(self.id.clone(), self.stored.stamp, shell)))
    }
}

fn report(id: &str, why: Unreadable, shell: &mut Shell) {
    if why == Unreadable::Damaged {
        shell.ask_store(Job::SetAside(id.to_owned()), Then::SetAside(id.to_owned()));
    } else {
        shell.warn(Text::GameFromNewerVersion);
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
    /// Why the last write failed.
    pub trouble: Option<Trouble>,
}

impl Shell {
    pub fn ask_store(&mut self, job: Job, then: Then) {
        self.library.awaited.push_back(then);
        self.effects.push(Effect::Store(job));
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

    pub fn load(mut index: Records, shell: &mut Shell) {
        shell.library.lay_unsaved_over(&mut index, None);
        let entries = index.into_iter().filter_map(|(id, json)| Entry::read(id, &json, shell));
        let entries = entries.collect();
        (shell.library.summaries, shell.library.is_loaded) = (Vec::new(), true);
        shell.library.note(entries);
    }

    /// Takes these in place of any with their ids.
    pub fn note(&mut self, mut entries: Vec<Entry>) {
        if !self.summaries.is_empty() {
            let ids: BTreeSet<_> = entries.iter().map(|entry| &entry.id).collect();
            self.summaries.retain(|entry| !ids.contains(&entry.id));
        }
        entries.retain(|entry| !entry.stored.is_blank());
        entries.iter_mut().for_each(|entry| entry.stored.shorten());
        self.summaries.splice(..0, entries);
        self.summaries.sort_by_key(|entry| Reverse(entry.stored.updated));
        self.revision += 1;
    }

    pub fn forget(&mut self, id: &str) {
        self.summaries.retain(|entry| entry.id != id);
        self.revision += 1;
    }
}

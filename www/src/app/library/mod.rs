//! Every stored game, and the My games screen.

mod backup;
mod import;
mod panel;

pub use import::{Import, Source};

use super::command::Command;
use super::effect::{Effect, Parcel};
use super::shell::{Offer, Shell};
use super::slot::Slot;
use super::stored::{StoredGame, Unreadable, to_json};
use super::table::Table;
use super::text::Text;
use std::cmp::Reverse;

/// Rows are drawn a page at a time, since each replays its game for the thumbnail.
const PAGE: usize = 24;

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: String,
    pub stored: StoredGame,
}

impl Entry {
    /// The game, and the slot through which it is saved again.
    pub fn open(&self, shell: &mut Shell) -> Option<(Table, Slot)> {
        let table = self.stored.table().map_err(|why| report(&self.id, why, shell)).ok()?;
        Some((table, Slot::existing(self.id.clone(), self.stored.stamp, shell)))
    }

    /// Reads a record, or says that it cannot and makes sure nothing overwrites it.
    pub fn read(id: String, json: &str, shell: &mut Shell) -> Option<Self> {
        let stored = StoredGame::read(json).map_err(|why| report(&id, why, shell)).ok()?;
        Some(Self { id, stored })
    }
}

fn report(id: &str, why: Unreadable, shell: &mut Shell) {
    if why == Unreadable::Damaged {
        shell.effects.push(Effect::SetGameAside(id.to_owned()));
    }
    shell.warn(if why == Unreadable::Damaged {
        Text::GameSetAside
    } else {
        Text::GameFromNewerVersion
    });
}

/// What storage held when it was last read, and what this tab has added since. Newest first.
#[derive(Default)]
pub struct Library {
    entries: Vec<Entry>,
    /// Records of a later version, as (id, JSON). They are not shown, but they are exported.
    foreign: Vec<(String, String)>,
    pub loaded: bool,
    extra_pages: usize,
    deleted: Vec<Entry>,
}

impl Library {
    pub fn load(&mut self, records: Vec<(String, String)>, shell: &mut Shell) {
        // While saving fails, this tab holds games that storage does not.
        let unsaved = if shell.saving { Vec::new() } else { std::mem::take(&mut self.entries) };
        (self.entries, self.foreign, self.loaded) =
            (Vec::with_capacity(records.len()), Vec::new(), true);
        for (id, json) in records {
            match Entry::read(id.clone(), &json, shell) {
                Some(entry) => self.entries.extend((!entry.stored.is_blank()).then_some(entry)),
                None if StoredGame::read(&json) == Err(Unreadable::Newer) => {
                    self.foreign.push((id, json));
                }
                None => {}
            }
        }
        self.put(unsaved);
    }

    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// Takes note of a game that is saved through its slot.
    pub fn note(&mut self, table: &Table, slot: &Slot) {
        let entry = Entry { id: slot.id.clone(), stored: StoredGame::new(table, slot.stamp) };
        self.put(Vec::from_iter((!table.is_blank()).then_some(entry)));
    }

    fn put(&mut self, entries: Vec<Entry>) {
        let ids: std::collections::BTreeSet<_> = entries.iter().map(|entry| &entry.id).collect();
        self.entries.retain(|entry| !ids.contains(&entry.id));
        self.entries.splice(..0, entries);
        self.entries.sort_by_key(|entry| Reverse(entry.stored.updated));
    }

    /// Adds games here and in storage, all or none.
    fn store(&mut self, entries: Vec<Entry>, shell: &mut Shell) {
        let records = entries.iter().map(|entry| (entry.id.clone(), to_json(&entry.stored)));
        shell.effects.push(Effect::PutGames(records.collect()));
        self.put(entries);
    }

    pub fn discard(&mut self, id: &str, shell: &mut Shell) -> Option<Entry> {
        shell.effects.push(Effect::DeleteGame(id.to_owned()));
        self.entries.iter().position(|entry| entry.id == id).map(|index| self.entries.remove(index))
    }

    pub fn command(&mut self, command: &Command, shell: &mut Shell) {
        match command {
            Command::Delete(id) => {
                // Deletions in a row share one notice, so its button brings them all back.
                if !shell.is_offering(&Command::Undelete) {
                    self.deleted.clear();
                }
                let entry = self.discard(id, shell);
                self.deleted.extend(entry);
                let text =
                    if self.deleted.len() > 1 { Text::GamesDeleted } else { Text::GameDeleted };
                shell.offer(text, Text::Restore, Offer::Command(Command::Undelete));
            }
            Command::Undelete => {
                let entries = std::mem::take(&mut self.deleted);
                self.store(entries, shell);
            }
            Command::ShowMore => self.extra_pages = 2 * self.extra_pages + 1,
            Command::Export => {
                let name = format!("gomoku-games-{}.json", shell.date(shell.now));
                shell.effects.push(Effect::Send(Parcel::File(name, self.backup())));
            }
            _ => {}
        }
    }

    pub fn show_first_page(&mut self) {
        self.extra_pages = 0;
    }
}

/// A short name that the same text always gets (FNV-1a). It is stored, so it must never change.
pub fn fingerprint(text: &str) -> String {
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}

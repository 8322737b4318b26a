//! The stored games: a summary of each, and the work that is on its way to the database.

pub mod explorer;
pub mod import;
pub mod merging;
mod posts;
mod removing;
mod saving;
mod score;
pub mod shelf;
pub mod standings;

pub use crate::model::stored::Entry;
pub use saving::Then;

use super::Context;
use super::save_slot::SaveSlot;
use crate::io::effect::Effect;
use crate::model::card::{Card, Filed};
use crate::model::matchup::Matchup;
use crate::model::store::{Job, Records, Trouble};
use crate::model::stored::{StoredGame, Unreadable};
use crate::text::Text;
use saving::Unsaved;
use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

impl Entry {
    /// Reads a record, or says that it cannot and makes sure nothing overwrites it.
    pub fn read(id: String, json: &str, cx: &mut Context) -> Option<Self> {
        let stored = StoredGame::read(json).map_err(|why| report(&id, why, cx)).ok()?;
        Some(Self { id, stored })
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
    /// The games that were played here or online, newest first.
    summaries: Vec<Entry>,
    /// The imported ones, which may be many more, and are read anew only for the screens that list them.
    cards: Vec<Filed>,
    pub is_loaded: bool,
    pub has_cards: bool,
    /// Whether those two have been asked for since another tab last changed them.
    is_fresh: [bool; 2],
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
        if !std::mem::replace(&mut self.library.is_fresh[0], true) {
            self.ask_store(Job::ReadIndex, Then::Index);
        }
    }

    /// The same for all games.
    pub fn read_cards(&mut self) {
        self.read_index();
        if !std::mem::replace(&mut self.library.is_fresh[1], true) {
            self.ask_store(Job::ReadCards, Then::Cards);
        }
    }
}

impl Library {
    /// Every game. An index among these holds until the revision changes.
    pub fn cards(&self) -> impl Iterator<Item = Card<'_>> {
        self.summaries.iter().map(Card::of).chain(self.cards.iter().map(Filed::card))
    }

    pub fn summary(&self, index: usize) -> Option<Entry> {
        let card = || self.cards.get(index - self.summaries.len()).map(Filed::summary);
        self.summaries.get(index).cloned().or_else(card)
    }

    fn lists(&self, id: &str) -> bool {
        self.summaries.iter().any(|it| it.id == id) || self.cards.iter().any(|it| it.id() == id)
    }

    pub fn next_awaited(&mut self) -> Option<Then> {
        self.awaited.pop_front()
    }

    pub fn awaits_last_game(&self) -> bool {
        self.awaited.iter().any(|then| matches!(then, Then::ComeBack(_)))
    }

    /// Whether the summaries are as the database has them, as far as this tab can know.
    pub fn is_current(&self) -> bool {
        self.is_fresh[0] && !self.awaited.iter().any(|then| matches!(then, Then::Index))
    }

    pub fn mark_stale(&mut self) {
        self.is_fresh = [false; 2];
    }

    pub fn load(mut index: Records, cx: &mut Context) {
        cx.library.lay_unsaved_over(&mut index, None);
        let entries = index.into_iter().filter_map(|(id, json)| Entry::read(id, &json, cx));
        let entries = entries.collect();
        (cx.library.summaries, cx.library.is_loaded) = (Vec::new(), true);
        cx.library.note(entries);
    }

    pub fn load_cards(drawers: &Records, cx: &mut Context) {
        let lines = drawers.iter().flat_map(|(_, drawer)| drawer.lines());
        (cx.library.cards, cx.library.has_cards) = (lines.map(Filed::read).collect(), true);
        let unsaved =
            cx.library.unsaved_games().filter(|it| it.stored.imported.is_some()).collect();
        cx.library.note(unsaved);
    }

    /// Takes these in place of any with their ids.
    pub fn note(&mut self, entries: Vec<Entry>) {
        self.forget(&entries.iter().map(|entry| &*entry.id).collect());
        let mut played = Vec::new();
        for mut entry in entries.into_iter().filter(|entry| !entry.stored.is_blank()) {
            entry.stored.shorten();
            match Filed::of(&entry) {
                Some(card) => self.cards.push(card),
                None => played.push(entry),
            }
        }
        self.summaries.splice(..0, played);
        self.summaries.sort_by_key(|entry| Reverse(entry.stored.updated));
    }

    pub fn forget(&mut self, ids: &BTreeSet<&str>) {
        if !ids.is_empty() {
            self.summaries.retain(|entry| !ids.contains(&*entry.id));
            self.cards.retain(|card| !ids.contains(card.id()));
        }
        self.revision += 1;
    }
}

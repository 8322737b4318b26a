//! What lists, searches and the explorer know of a game.

use super::matchup::Imported;
use super::participant::{Participant, Player};
use super::stored::{Entry, StoredGame, to_json};
use super::time::Time;
use fnv::FnvHasher;
use std::hash::Hasher;

/// The database holds the cards in so many texts, as reading each alone would take ten times as long.
const DRAWERS: u64 = 256;

#[derive(Clone, Copy, Debug, Default)]
pub struct Card<'a> {
    pub id: &'a str,
    pub created: Time,
    pub updated: Time,
    pub collection: &'a str,
    /// None for an imported game.
    pub players: Option<[Player; 2]>,
    pub names: [&'a str; 2],
    pub name: &'a str,
    pub title: &'a str,
    pub date: &'a str,
    pub result: &'a str,
    pub won_by: &'a str,
    pub is_study: bool,
    pub start: &'a str,
    pub actions: &'a str,
    pub comments: &'a str,
}

/// An imported game's card as one line, with tabs between its fields.
#[derive(Clone, Debug)]
pub struct Filed {
    pub updated: Time,
    line: String,
}

/// Where the database lists a record.
pub enum Listing {
    /// As JSON. One that cannot be read is left whole, for the app to judge.
    Summary(String),
    Card(String),
}

impl Listing {
    pub fn of(id: &str, json: &str) -> Self {
        let Ok(mut stored) = StoredGame::read(json) else { return Self::Summary(json.to_owned()) };
        stored.shorten();
        let entry = Entry { id: id.to_owned(), stored };
        Filed::of(&entry)
            .map_or_else(|| Self::Summary(to_json(&entry.stored)), |it| Self::Card(it.line))
    }
}

/// The key of the text that has this game's card.
pub fn drawer(id: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(id.as_bytes());
    (hasher.finish() % DRAWERS).to_string()
}

pub fn id_on(line: &str) -> &str {
    line.split('\t').next().unwrap_or_default()
}

impl Filed {
    /// None unless the summary is of an imported game.
    pub fn of(entry: &Entry) -> Option<Self> {
        entry.stored.imported.as_ref()?;
        let card = Card::of(entry);
        let [created, updated] = [card.created, card.updated].map(|it| it.to_string());
        let fields = [
            card.id,
            &updated,
            &created,
            card.collection,
            card.names[0],
            card.names[1],
            card.name,
            card.title,
            card.date,
            card.result,
            card.won_by,
            if card.is_study { "study" } else { "" },
            card.start,
            card.actions,
            card.comments,
        ];
        let line = fields.map(|it| it.replace(char::is_control, " ")).join("\t");
        Some(Self { updated: card.updated, line })
    }

    pub fn read(line: &str) -> Self {
        let updated = line.split('\t').nth(1).and_then(|it| it.parse().ok()).unwrap_or_default();
        Self { updated, line: line.to_owned() }
    }

    pub fn id(&self) -> &str {
        id_on(&self.line)
    }

    pub fn card(&self) -> Card<'_> {
        let mut fields = self.line.splitn(15, '\t');
        let mut next = || fields.next().unwrap_or_default();
        let (id, _, created) = (next(), next(), next().parse().unwrap_or_default());
        Card {
            id,
            created,
            updated: self.updated,
            collection: next(),
            players: None,
            names: [next(), next()],
            name: next(),
            title: next(),
            date: next(),
            result: next(),
            won_by: next(),
            is_study: !next().is_empty(),
            start: next(),
            actions: next(),
            comments: next(),
        }
    }

    /// As much of its record as a row shows.
    pub fn summary(&self) -> Entry {
        let (card, mut stored) = (self.card(), StoredGame::default());
        (stored.created, stored.updated) = (card.created, card.updated);
        [stored.start, stored.actions, stored.result, stored.name] =
            [card.start, card.actions, card.result, card.name].map(str::to_owned);
        stored.seats =
            card.names.map(|it| Participant { name: it.to_owned(), ..Participant::default() });
        let [title, date, result, won_by, collection] =
            [card.title, card.date, card.result, card.won_by, card.collection].map(str::to_owned);
        stored.imported =
            Some(Imported { title, date, result, won_by, collection, is_study: card.is_study });
        Entry { id: card.id.to_owned(), stored }
    }
}

impl<'a> Card<'a> {
    pub fn of(Entry { id, stored }: &'a Entry) -> Self {
        let names = stored.seats.each_ref().map(|it| &*it.name);
        let card = Self {
            id,
            created: stored.created,
            updated: stored.updated,
            names,
            name: &stored.name,
            result: &stored.result,
            start: &stored.start,
            actions: &stored.actions,
            comments: &stored.comments,
            ..Self::default()
        };
        match &stored.imported {
            None => Self { players: Some(stored.seats.each_ref().map(|it| it.player)), ..card },
            Some(Imported { title, date, result, won_by, collection, is_study }) => {
                let is_study = *is_study || result.is_empty() && names == [""; 2];
                Self { collection, title, date, won_by, is_study, ..card }
            }
        }
    }
}

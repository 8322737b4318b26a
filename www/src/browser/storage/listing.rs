//! The index of games played, and the drawers of imported games' cards. Both follow from the records.

use super::database::Stores;
use super::texts::{all, bytes};
use crate::browser::dom::text;
use crate::model::card::{Listing, drawer, id_on};
use crate::model::store::Records;
use idb::{Error, ObjectStore};
use std::collections::BTreeMap;
use wasm_bindgen::JsValue;

/// The key of an empty drawer, which says that every game is listed.
const COMPLETE: &str = "complete";

/// How games are listed from now on, by their drawers and ids. None for one that is gone.
#[derive(Default)]
pub struct Changes(BTreeMap<String, BTreeMap<String, Option<Listing>>>);

impl Changes {
    pub fn add(&mut self, id: &str, json: Option<&str>) {
        self.0
            .entry(drawer(id))
            .or_default()
            .insert(id.to_owned(), json.map(|it| Listing::of(id, it)));
    }
}

impl Stores {
    pub async fn summaries(&self) -> Result<Records, Error> {
        match self.relist().await? {
            Some((summaries, _)) => Ok(summaries),
            None => all(&self.index).await,
        }
    }

    pub async fn drawers(&self) -> Result<Records, Error> {
        match self.relist().await? {
            Some((_, drawers)) => Ok(drawers),
            None => all(&self.cards).await,
        }
    }

    pub async fn list(&self, changes: Changes) -> Result<(), Error> {
        for (key, games) in changes.0 {
            let mut cards = String::new();
            for (id, listing) in &games {
                match listing {
                    Some(Listing::Summary(json)) => {
                        drop(self.index.put(&json.into(), Some(&id.into()))?);
                    }
                    Some(Listing::Card(line)) => cards.extend([line, "\n"]),
                    None => drop(self.index.delete(JsValue::from(id))?),
                }
            }
            // A move in a game leaves the drawers alone.
            if games.values().all(|it| matches!(it, Some(Listing::Summary(_)))) {
                continue;
            }
            let drawer = text(&self.cards.get(JsValue::from(&key))?.await?.unwrap_or_default());
            let kept = drawer.lines().filter(|line| !games.contains_key(id_on(line)));
            cards.extend(kept.flat_map(|line| [line, "\n"]));
            self.cards.put(&bytes(&cards), Some(&key.into()))?;
        }
        Ok(())
    }

    /// Makes both anew unless they are complete, as they are not in a database of an earlier version.
    async fn relist(&self) -> Result<Option<(Records, Records)>, Error> {
        if self.cards.get_key(JsValue::from(COMPLETE))?.await?.is_some() {
            return Ok(None);
        }
        let mut summaries = Records::new();
        let mut drawers = BTreeMap::from([(COMPLETE.to_owned(), String::new())]);
        for (id, json) in all(&self.games).await? {
            match Listing::of(&id, &json) {
                Listing::Summary(summary) => summaries.push((id, summary)),
                Listing::Card(line) => {
                    drawers.entry(drawer(&id)).or_default().extend([&line, "\n"]);
                }
            }
        }
        let drawers = Vec::from_iter(drawers);
        // On a full disk they are still of use, and are made again the next time.
        let refill = |store: &ObjectStore, records: &Records, value: fn(&str) -> JsValue| {
            store.clear()?;
            records
                .iter()
                .try_for_each(|(key, text)| store.put(&value(text), Some(&key.into())).map(drop))
        };
        refill(&self.index, &summaries, JsValue::from_str)
            .and_then(|()| refill(&self.cards, &drawers, bytes))
            .ok();
        Ok(Some((summaries, drawers)))
    }
}

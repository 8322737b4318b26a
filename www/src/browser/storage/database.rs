//! The database: one record a game, as JSON text under the game's id, and an index of summaries.

use crate::model::store::{Done, Job, Records, Trouble, Verdict};
use crate::model::stored::{StoredGame, summarise};
use idb::{DatabaseEvent, Error, Factory, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::{Array, Promise};
use std::collections::BTreeSet;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

const NAME: &str = "gomoku.games";
const VERSION: u32 = 2;
const STORES: [&str; 3] = ["games", "index", "set-aside"];
/// Past this many, it is quicker to read every record than each alone.
const READ_SINGLY: usize = 200;

pub struct Database(idb::Database);

struct Stores {
    games: ObjectStore,
    index: ObjectStore,
    set_aside: ObjectStore,
}

impl Database {
    pub async fn open() -> Result<Self, Trouble> {
        let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            let Ok(database) = event.database() else { return };
            for name in STORES {
                // It fails for a store that is there, and a missing one shows in the first job.
                database.create_object_store(name, ObjectStoreParams::new()).ok();
            }
        });
        let mut database = request.await?;
        // An open connection would block a later version's upgrade in another tab.
        database.on_version_change(|event| event.database().iter().for_each(idb::Database::close));
        Ok(Self(database))
    }

    /// Each job is one transaction, so no other tab can come between its check and its write.
    pub async fn run(&self, job: &Job) -> Result<Done, Trouble> {
        let mode = match job {
            Job::Read(_) | Job::ReadNewest | Job::ReadAll => TransactionMode::ReadOnly,
            _ => TransactionMode::ReadWrite,
        };
        let mut transaction = self.0.transaction(&STORES, mode)?;
        let ended = JsFuture::from(Promise::new(&mut |resolve, _| {
            let aborted = resolve.clone();
            transaction.on_complete(move |_| drop(resolve.call1(&JsValue::NULL, &true.into())));
            transaction.on_abort(move |_| drop(aborted.call1(&JsValue::NULL, &false.into())));
        }));
        let [games, index, set_aside] = STORES.map(|name| transaction.object_store(name));
        let stores = Stores { games: games?, index: index?, set_aside: set_aside? };
        let done = stores.run(job).await;
        if done.is_err() {
            stores.games.transaction().abort().ok();
        }
        // A full disk shows only here, after every request has succeeded.
        let is_committed = ended.await.is_ok_and(|it| it.is_truthy());
        match (done, transaction.error()) {
            // The index is only a short cut, and is mended again the next time.
            (Ok(done), _) if is_committed || matches!(job, Job::ReadIndex) => Ok(done),
            (_, Some(cause)) => Err(Error::DomException(cause).into()),
            (Err(error), None) => Err(error.into()),
            (Ok(_), None) => Err(Trouble::Other("AbortError".to_owned())),
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Stores {
    async fn run(&self, job: &Job) -> Result<Done, Error> {
        Ok(Done::Records(match job {
            Job::ReadIndex => self.read_index().await?,
            Job::Read(ids) => self.read(ids).await?,
            Job::ReadNewest => {
                let newest = self.games.get_all_keys(None, None)?.await?.pop();
                self.read(newest.as_ref().map(text).as_slice()).await?
            }
            Job::ReadAll => all(&self.games).await?,
            Job::Save(save) => {
                let verdict = save.verdict(self.get(&save.id).await?.as_deref());
                if verdict == Verdict::Write {
                    self.put(&save.id, &save.json)?;
                }
                return Ok(Done::Saved(verdict));
            }
            Job::Put(records) => {
                records.iter().try_for_each(|(id, json)| self.put(id, json))?;
                Vec::new()
            }
            Job::Delete(id, stamp) => {
                let has_stamp = |json: &String| {
                    stamp.is_none_or(|it| StoredGame::read(json).is_ok_and(|game| game.stamp == it))
                };
                let record = self.get(id).await?.filter(has_stamp);
                if record.is_some() {
                    self.delete(id)?;
                }
                Vec::from_iter(record.map(|json| (id.clone(), json)))
            }
            Job::SetAside(id) => {
                if let Some(record) = self.games.get(JsValue::from(id))?.await? {
                    self.set_aside.put(&record, Some(&id.into()))?;
                }
                self.delete(id)?;
                Vec::new()
            }
        }))
    }

    /// Makes it anew if games have come or gone without it, as they have before its first use.
    async fn read_index(&self) -> Result<Records, Error> {
        if self.games.count(None)?.await? == self.index.count(None)?.await? {
            return all(&self.index).await;
        }
        let mut records = all(&self.games).await?;
        for (_, json) in &mut records {
            *json = summarise(json);
        }
        let put = |(id, json): &(String, String)| {
            self.index.put(&json.into(), Some(&id.into())).map(drop)
        };
        self.index.clear().and_then(|_| records.iter().try_for_each(put)).ok();
        Ok(records)
    }

    async fn read(&self, ids: &[String]) -> Result<Records, Error> {
        if ids.len() > READ_SINGLY {
            let (ids, mut records) = (BTreeSet::from_iter(ids), all(&self.games).await?);
            records.retain(|(id, _)| ids.contains(id));
            return Ok(records);
        }
        let mut records = Vec::new();
        for id in ids {
            records.extend(self.get(id).await?.map(|json| (id.clone(), json)));
        }
        Ok(records)
    }

    async fn get(&self, id: &str) -> Result<Option<String>, Error> {
        Ok(self.games.get(JsValue::from(id))?.await?.as_ref().map(text))
    }

    fn put(&self, id: &str, json: &str) -> Result<(), Error> {
        self.games.put(&json.into(), Some(&id.into()))?;
        self.index.put(&summarise(json).into(), Some(&id.into())).map(drop)
    }

    fn delete(&self, id: &str) -> Result<(), Error> {
        self.games.delete(JsValue::from(id))?;
        self.index.delete(JsValue::from(id)).map(drop)
    }
}

async fn all(store: &ObjectStore) -> Result<Records, Error> {
    let ids = texts(&store.get_all_keys(None, None)?.await?);
    Ok(ids.into_iter().zip(texts(&store.get_all(None, None)?.await?)).collect())
}

/// Anything but text becomes the empty text, which the app finds damaged.
fn text(value: &JsValue) -> String {
    value.as_string().unwrap_or_default()
}

#[wasm_bindgen]
extern "C" {
    /// The bindings copy a string a character at a time, which this is much quicker than.
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Vec<u8>;
}

/// Thousands of texts cross into wasm much faster as one.
fn texts(values: &[JsValue]) -> Vec<String> {
    let joined = TextEncoder::new().encode(&Array::from_iter(values).join("\0"));
    let joined = String::from_utf8(joined).unwrap_or_default();
    let texts: Vec<_> = joined.split('\0').map(str::to_owned).collect();
    // Only a damaged record holds the separator.
    if texts.len() == values.len() { texts } else { values.iter().map(text).collect() }
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Self {
        match error {
            Error::IndexedDbNotFound(_) => Self::Blocked,
            Error::DomException(thrown) => super::trouble(&thrown),
            Error::IndexedDbOpenFailed(thrown)
            | Error::TransactionOpenFailed(thrown)
            | Error::GetFailed(thrown)
            | Error::UpdateFailed(thrown)
            | Error::DeleteFailed(thrown) => super::trouble(&thrown),
            other => Self::Other(other.to_string()),
        }
    }
}

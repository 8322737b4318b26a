//! The database: one record a game, as JSON text under the game's id, and what lists them.

use super::listing::Changes;
use super::texts::{all, bytes};
use crate::browser::dom::text;
use crate::model::store::{Done, Job, Records, Trouble, Verdict, tree_id, with_tree};
use crate::model::stored::{StoredGame, to_json};
use idb::{DatabaseEvent, Error, Factory, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::Promise;
use std::collections::BTreeSet;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

const NAME: &str = "gomoku.games";
const VERSION: u32 = 3;
const STORES: [&str; 5] = ["games", "index", "cards", "trees", "set-aside"];
/// Past this many, it is quicker to read every record than each alone.
const READ_SINGLY: usize = 500;
const PUT_AT_ONCE: usize = 300;

pub struct Database(idb::Database);

pub(super) struct Stores {
    pub games: ObjectStore,
    pub index: ObjectStore,
    pub cards: ObjectStore,
    trees: ObjectStore,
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
        let [games, index, cards, trees, set_aside] =
            STORES.map(|name| transaction.object_store(name));
        let stores = Stores {
            games: games?,
            index: index?,
            cards: cards?,
            trees: trees?,
            set_aside: set_aside?,
        };
        let done = stores.run(job).await;
        if done.is_err() {
            stores.games.transaction().abort().ok();
        }
        // A full disk shows only here, after every request has succeeded.
        let is_committed = ended.await.is_ok_and(|it| it.is_truthy());
        match (done, transaction.error()) {
            // The index is only a short cut, and is mended again the next time.
            (Ok(done), _) if is_committed || matches!(job, Job::ReadIndex | Job::ReadCards) => {
                Ok(done)
            }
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
        let mut changes = Changes::default();
        let done = Done::Records(match job {
            Job::ReadIndex => self.summaries().await?,
            Job::ReadCards => self.drawers().await?,
            Job::Read(ids) => self.with_trees(self.read(ids).await?).await?,
            Job::ReadNewest => {
                let newest = self.games.get_all_keys(None, None)?.await?.pop();
                self.read(newest.as_ref().map(text).as_slice()).await?
            }
            Job::ReadAll => self.with_trees(all(&self.games).await?).await?,
            Job::Save(save) => {
                // It comes from web storage, and the tree that it edits never arrived.
                if let Some(id) = tree_id(&save.json).filter(|_| save.tree.is_none())
                    && !self.has_tree(&id).await?
                {
                    return Ok(Done::Saved(Verdict::Needless));
                }
                let verdict = save.verdict(self.get(&save.id).await?.as_deref());
                if verdict == Verdict::Write {
                    if let Some((id, tree)) = &save.tree {
                        self.put_tree(id, tree).await?;
                    }
                    self.put(&save.id, &save.json, &mut changes).await?;
                    self.list(changes).await?;
                }
                return Ok(Done::Saved(verdict));
            }
            Job::Put(records) => {
                for batch in records.chunks(PUT_AT_ONCE) {
                    for (id, json) in batch {
                        self.put(id, json, &mut changes).await?;
                    }
                    // Any request would do: waiting for it lets the page draw.
                    self.get("").await?;
                }
                Vec::new()
            }
            Job::Delete(ids, stamp) => {
                let mut records = self.with_trees(self.read(ids).await?).await?;
                records.retain(|(_, json)| {
                    stamp.is_none_or(|it| StoredGame::read(json).is_ok_and(|game| game.stamp == it))
                });
                for (id, _) in &records {
                    self.delete(id, &mut changes)?;
                }
                self.drop_trees(&records).await?;
                records
            }
            Job::SetAside(id) => {
                if let Some(record) = self.games.get(JsValue::from(id))?.await? {
                    self.set_aside.put(&record, Some(&id.into()))?;
                }
                self.delete(id, &mut changes)?;
                Vec::new()
            }
        });
        self.list(changes).await?;
        Ok(done)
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

    async fn put(&self, id: &str, json: &str, changes: &mut Changes) -> Result<(), Error> {
        let mut library = json.contains("\"tree\":").then(|| StoredGame::read(json).ok()).flatten();
        if let Some((id, tree)) = library.as_mut().and_then(StoredGame::take_tree) {
            self.put_tree(&id, &tree).await?;
        }
        let bare = library.as_ref().map(to_json);
        let json = bare.as_deref().unwrap_or(json);
        changes.add(id, Some(json));
        self.games.put(&json.into(), Some(&id.into())).map(drop)
    }

    fn delete(&self, id: &str, changes: &mut Changes) -> Result<(), Error> {
        changes.add(id, None);
        self.games.delete(JsValue::from(id)).map(drop)
    }

    async fn has_tree(&self, id: &str) -> Result<bool, Error> {
        Ok(self.trees.get_key(JsValue::from(id))?.await?.is_some())
    }

    /// A tree never changes, so an edit does not write it again.
    async fn put_tree(&self, id: &str, tree: &str) -> Result<(), Error> {
        if !self.has_tree(id).await? {
            self.trees.put(&bytes(tree), Some(&id.into()))?;
        }
        Ok(())
    }

    async fn with_trees(&self, mut records: Records) -> Result<Records, Error> {
        for (_, json) in &mut records {
            if let Some(id) = tree_id(json)
                && let Some(tree) = self.trees.get(JsValue::from(id))?.await?
            {
                *json = with_tree(json, &text(&tree).into());
            }
        }
        Ok(records)
    }

    /// Those of deleted games, unless a copy still needs them.
    async fn drop_trees(&self, deleted: &Records) -> Result<(), Error> {
        let mut ids: BTreeSet<_> = deleted.iter().filter_map(|(_, json)| tree_id(json)).collect();
        if !ids.is_empty() {
            let others = [all(&self.games).await?, all(&self.set_aside).await?].concat();
            ids.retain(|id| others.iter().all(|(_, json)| !json.contains(id)));
        }
        ids.iter().try_for_each(|id| self.trees.delete(JsValue::from(id)).map(drop))
    }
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

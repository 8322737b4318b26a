//! The database: one record a game, as JSON text under the game's id.

use crate::app::event::Event;
use crate::app::stored::{Save, SaveKind};
use crate::browser::{dom, page::send};
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode};

const DATABASE: &str = "gomoku.games";
const GAMES: &str = "games";
const SET_ASIDE: &str = "set-aside";
/// Some browsers never answer when storage is locked, and the game must start all the same.
const OPEN_TIMEOUT_MS: i32 = 3000;

type Outcome<T> = Result<T, JsValue>;

/// The promise of a database. Those who wait for it go on in the order in which they came.
#[derive(Clone)]
pub struct Games(Promise);

impl Games {
    pub fn open() -> Self {
        // Null if it is blocked, since a rejection that nobody awaits yet is logged as an error.
        Self(future_to_promise(async { Ok(connect().await.map_or(JsValue::NULL, JsValue::from)) }))
    }

    pub async fn load_last(&self) {
        match self.last().await {
            Ok(Some((id, json))) => send(Event::GameLoaded(id, json)),
            Ok(None) => {}
            Err(_) => send(Event::StorageBlocked),
        }
    }

    /// Always answers, with no games if need be, since the app may be waiting to import some.
    pub fn load_all(&self) {
        let games = self.clone();
        spawn_local(async move {
            let records = games.all().await.inspect_err(|_| send(Event::StorageBlocked));
            send(Event::GamesLoaded(records.unwrap_or_default()));
        });
    }

    pub fn put(&self, records: Vec<(String, String)>) {
        self.change(move |games| {
            records
                .iter()
                .try_for_each(|(id, json)| games.put_with_key(&json.into(), &id.into()).map(drop))
        });
    }

    pub fn delete(&self, id: String) {
        self.change(move |games| games.delete(&id.into()).map(drop));
    }

    /// In a task like every other access, so that they all reach the database in order.
    fn change(&self, edit: impl FnOnce(&IdbObjectStore) -> Outcome<()> + 'static) {
        let games = self.clone();
        spawn_local(async move {
            let changed = async {
                let (transaction, store) = games.begin(IdbTransactionMode::Readwrite).await?;
                edit(&store).inspect_err(|_| drop(transaction.abort()))?;
                commit(&transaction).await
            };
            if changed.await.is_err() {
                send(Event::SaveFailed);
            }
        });
    }

    pub fn save(&self, save: Save) {
        let games = self.clone();
        spawn_local(async move {
            match games.write(&save).await {
                Ok(true) => send(Event::Saved),
                Ok(false) if save.kind != SaveKind::Change => {}
                Ok(false) => send(Event::SaveRefused(save.id)),
                Err(_) => send(Event::SaveFailed),
            }
        });
    }

    pub fn set_aside(&self, id: String) {
        let games = self.clone();
        // If this fails the record stays where it is, and nothing writes to its id.
        spawn_local(async move { drop(games.move_aside(&id.into()).await) });
    }

    async fn begin(&self, mode: IdbTransactionMode) -> Outcome<(IdbTransaction, IdbObjectStore)> {
        let stores = Array::of2(&GAMES.into(), &SET_ASIDE.into());
        let database: IdbDatabase = JsFuture::from(self.0.clone()).await?.dyn_into()?;
        let transaction = database.transaction_with_str_sequence_and_mode(&stores, mode)?;
        let games = transaction.object_store(GAMES)?;
        Ok((transaction, games))
    }

    async fn last(&self) -> Outcome<Option<(String, String)>> {
        let (_, games) = self.begin(IdbTransactionMode::Readonly).await?;
        let id = match super::last_game() {
            Some(id) => Some(id),
            None => Array::from(&answer(&games.get_all_keys()?).await?).at(-1).as_string(),
        };
        let Some(id) = id else { return Ok(None) };
        let record = answer(&games.get(&id.as_str().into())?).await?;
        Ok((!record.is_undefined()).then(|| (id, text(&record))))
    }

    pub(crate) async fn all(&self) -> Outcome<Vec<(String, String)>> {
        let (_, games) = self.begin(IdbTransactionMode::Readonly).await?;
        // Asked for together, to save a round trip. They are answered in order.
        let (ids, records) = (games.get_all_keys()?, games.get_all()?);
        let records: Array = answer(&records).await?.unchecked_into();
        let ids: Array = ids.result()?.unchecked_into();
        Ok(texts(&ids).into_iter().zip(texts(&records)).collect())
    }

    /// The check and the write share a transaction, so no other tab can come between them.
    pub(crate) async fn write(&self, save: &Save) -> Outcome<bool> {
        let (transaction, games) = self.begin(IdbTransactionMode::Readwrite).await?;
        let id = save.id.as_str().into();
        let stored = answer(&games.get(&id)?).await?;
        let allowed = save.is_allowed((!stored.is_undefined()).then(|| text(&stored)).as_deref());
        if allowed {
            games.put_with_key(&save.json.as_str().into(), &id)?;
            commit(&transaction).await?;
        }
        Ok(allowed)
    }

    pub(crate) async fn move_aside(&self, id: &JsValue) -> Outcome<()> {
        let (transaction, games) = self.begin(IdbTransactionMode::Readwrite).await?;
        let record = answer(&games.get(id)?).await?;
        transaction.object_store(SET_ASIDE)?.add_with_key(&record, id)?;
        games.delete(id)?;
        commit(&transaction).await
    }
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
fn texts(values: &Array) -> Vec<String> {
    let joined =
        String::from_utf8(TextEncoder::new().encode(&values.join("\0"))).unwrap_or_default();
    let texts: Vec<_> = joined.split('\0').map(str::to_owned).collect();
    // Only a damaged record holds the separator.
    if texts.len() == values.length() as usize {
        texts
    } else {
        values.iter().map(|it| text(&it)).collect()
    }
}

async fn connect() -> Outcome<IdbDatabase> {
    let request = dom::window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(DATABASE, 1)?;
    let upgrading = request.clone();
    dom::listen(&request, "upgradeneeded", move |_: &web_sys::Event| {
        if let Ok(database) = upgrading.result().map(IdbDatabase::unchecked_from_js) {
            // A store that is missing shows when the first transaction fails.
            database
                .create_object_store(GAMES)
                .and_then(|_| database.create_object_store(SET_ASIDE))
                .ok();
        }
    });
    let opened = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
        dom::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&reject, OPEN_TIMEOUT_MS)
            .ok();
    });
    JsFuture::from(opened).await?;
    let database: IdbDatabase = request.result()?.unchecked_into();
    // An open connection would block a later version's upgrade in another tab.
    let closing = database.clone();
    dom::listen(&database, "versionchange", move |_: &web_sys::Event| closing.close());
    Ok(database)
}

async fn answer(request: &IdbRequest) -> Outcome<JsValue> {
    let answered = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(answered).await?;
    request.result()
}

/// A full disk shows only here, after every request has succeeded.
async fn commit(transaction: &IdbTransaction) -> Outcome<()> {
    let ended = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    JsFuture::from(ended).await.map(drop)
}

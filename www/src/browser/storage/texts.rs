//! The database's values, as texts.

use crate::browser::dom::text;
use crate::model::store::Records;
use idb::{Error, ObjectStore};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;

pub async fn all(store: &ObjectStore) -> Result<Records, Error> {
    let ids = texts(&store.get_all_keys(None, None)?.await?);
    Ok(ids.into_iter().zip(texts(&store.get_all(None, None)?.await?)).collect())
}

/// A long text crosses into the database and back far faster as bytes.
pub fn bytes(text: &str) -> JsValue {
    Uint8Array::from(text.as_bytes()).into()
}

/// Thousands of texts cross into wasm much faster as one.
fn texts(values: &[JsValue]) -> Vec<String> {
    if values.len() > 100 && values[0].is_string() {
        let joined = text(&Array::from_iter(values).join("\0"));
        let texts: Vec<_> = joined.split('\0').map(str::to_owned).collect();
        // Only a damaged record holds the separator.
        if texts.len() == values.len() {
            return texts;
        }
    }
    values.iter().map(text).collect()
}

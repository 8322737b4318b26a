//! The database's values, as texts.

use crate::browser::dom::utf8;
use crate::model::store::Records;
use idb::{Error, ObjectStore};
use js_sys::Array;
use wasm_bindgen::JsValue;

pub async fn all(store: &ObjectStore) -> Result<Records, Error> {
    let ids = texts(&store.get_all_keys(None, None)?.await?);
    Ok(ids.into_iter().zip(texts(&store.get_all(None, None)?.await?)).collect())
}

/// Anything but text becomes the empty text, which the app finds damaged.
pub fn text(value: &JsValue) -> String {
    if value.is_string() { utf8(value) } else { String::new() }
}

/// Thousands of texts cross into wasm much faster as one.
fn texts(values: &[JsValue]) -> Vec<String> {
    if values.len() > 100 {
        let joined = utf8(&Array::from_iter(values).join("\0"));
        let texts: Vec<_> = joined.split('\0').map(str::to_owned).collect();
        // Only a damaged record holds the separator.
        if texts.len() == values.len() {
            return texts;
        }
    }
    values.iter().map(text).collect()
}

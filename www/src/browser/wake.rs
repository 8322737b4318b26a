//! Keeps the screen on. Where the browser has no wake lock, as over plain HTTP, it dims as usual.

use super::dom;
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    type WakeLock;
    #[wasm_bindgen(method, catch)]
    fn request(this: &WakeLock, kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Dropping it lets the screen sleep. The browser lets go by itself when the page is hidden.
pub struct Awake(Option<JsFuture>);

impl Awake {
    pub fn new() -> Self {
        let lock = Reflect::get(&dom::window().navigator(), &"wakeLock".into()).ok();
        let lock = lock.filter(JsValue::is_object).map(WakeLock::unchecked_from_js);
        Self(lock.and_then(|it| it.request("screen").ok()).map(JsFuture::from))
    }
}

impl Drop for Awake {
    fn drop(&mut self) {
        let Some(granted) = self.0.take() else { return };
        spawn_local(async {
            if let Ok(sentinel) = granted.await {
                Sentinel::unchecked_from_js(sentinel).release();
            }
        });
    }
}

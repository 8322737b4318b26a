//! The thin layer between the app and the browser: events in, drawing and effects out.

mod address;
mod board;
mod dom;
mod forms;
mod guard;
mod inbox;
mod input;
mod page;
mod panels;
mod socket;
mod sound;
mod storage;
#[cfg(test)]
mod tests;
mod transfer;
mod wake;
mod worker;

use wasm_bindgen::prelude::*;

/// Starts the page. `worker_source` is a script that calls [`start_worker`] once it is sent `module`.
#[wasm_bindgen]
pub fn start_page(module: JsValue, worker_source: String) {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        dom::show_crash();
    }));
    page::start(worker::Worker::new(module, worker_source));
}

/// Starts answering the page's requests, inside the worker.
///
/// # Errors
/// The worker lacks something that it needs; the page hears of that as an error event.
#[wasm_bindgen]
pub fn start_worker() -> Result<(), JsValue> {
    console_error_panic_hook::set_once();
    worker::serve()
}

/// Runs the engine's fixed benchmark, and returns its node count and signature.
#[wasm_bindgen]
pub fn bench_engine() -> Vec<u32> {
    let bench = gomoku::engine::bench();
    vec![bench.nodes as u32, bench.signature]
}

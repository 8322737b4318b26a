//! Small conveniences over web-sys.

use crate::model::time::Time;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, EventTarget, Window};

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Vec<u8>;
}

/// Anything but a text or its bytes becomes the empty text. The bindings would copy a string a
/// character at a time.
pub fn text(value: &JsValue) -> String {
    let bytes = match value.dyn_ref::<js_sys::Uint8Array>() {
        Some(bytes) => bytes.to_vec(),
        None if value.is_string() => TextEncoder::new().encode(value),
        None => Vec::new(),
    };
    String::from_utf8(bytes).unwrap_or_default()
}

pub fn window() -> Window {
    web_sys::window().expect("the page has a window")
}

pub fn document() -> Document {
    window().document().expect("the window has a document")
}

/// The system's time, which jumps when it is set.
pub fn wall_time() -> Time {
    js_sys::Date::now() as Time
}

fn since_start() -> f64 {
    window().performance().map_or(0.0, |it| it.now())
}

/// A steady time, which begins at the system's.
pub fn now() -> Time {
    thread_local!(static ORIGIN: f64 = js_sys::Date::now() - since_start());
    (ORIGIN.with(|it| *it) + since_start()) as Time
}

/// An element of the markup. The tests see to it that the ids agree.
pub fn by_id<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect("the element is in the markup").unchecked_into()
}

pub fn create<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).expect("the tag is valid").unchecked_into()
}

pub fn select_all(root: &Element, selector: &str) -> Vec<Element> {
    let Ok(nodes) = root.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.item(index)).map(JsCast::unchecked_into).collect()
}

pub fn select_in_page(selector: &str) -> Vec<Element> {
    document().document_element().map(|root| select_all(&root, selector)).unwrap_or_default()
}

/// The nearest match at or above the event's target.
pub fn closest(event: &web_sys::Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Listens for as long as the page lives.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    kind: &'static str,
    handle: impl FnMut(&E) + 'static,
) {
    listen_in(EventListenerPhase::Bubble, target, kind, handle);
}

/// As [`listen`], but before the event's target hears it.
pub fn intercept<E: JsCast>(
    target: &EventTarget,
    kind: &'static str,
    handle: impl FnMut(&E) + 'static,
) {
    listen_in(EventListenerPhase::Capture, target, kind, handle);
}

fn listen_in<E: JsCast>(
    phase: EventListenerPhase,
    target: &EventTarget,
    kind: &'static str,
    mut handle: impl FnMut(&E) + 'static,
) {
    let options = EventListenerOptions { phase, passive: false };
    EventListener::new_with_options(target, kind, options, move |event| {
        handle(event.unchecked_ref());
    })
    .forget();
}

/// Returns whether any was open.
pub fn close_dialogs() -> bool {
    let open = select_in_page("dialog[open]");
    for dialog in &open {
        dialog.unchecked_ref::<web_sys::HtmlDialogElement>().close();
    }
    !open.is_empty()
}

/// An iPhone cannot, and there the page is all that it fills.
pub fn fill_screen(on: bool) {
    if !on && document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else if let Some(root) =
        document().document_element().filter(|_| on && document().fullscreen_enabled())
    {
        root.request_fullscreen().ok();
    }
}

pub fn set_state(state: &str) {
    if let Some(body) = document().body() {
        body.set_attribute("data-state", state).ok();
    }
}

pub fn show_crash() {
    if let Some(message) = document().get_element_by_id("crashed") {
        message.remove_attribute("hidden").ok();
    }
    set_state("failed");
}

/// Moves the keyboard without scrolling the page.
pub fn focus_quietly(element: &web_sys::HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}

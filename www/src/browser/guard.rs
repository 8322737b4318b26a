//! Applies the [rule on gestures](crate::io::tail) to the whole page, before any control hears of
//! a press. A control that comes or moves by itself is treated as if a press had brought it.

use super::dom;
use crate::io::tail::{Gestures, Press, SETTLING_MS};
use gloo_timers::callback::Timeout;
use std::cell::{Cell, RefCell};
use web_sys::{Element, KeyboardEvent, MouseEvent};

const CONTROLS: &str = "button, label, summary, input, select, textarea, a";
const SETTLING: &str = "data-settling";
/// A smaller shift leaves a finger on the control that it was aimed at.
const SHIFT_PIXELS: f64 = 12.0;

thread_local! {
    static GESTURES: RefCell<Gestures> = RefCell::default();
    static IS_IGNORED: Cell<bool> = const { Cell::new(false) };
}

pub fn listen() {
    let window = dom::window();
    dom::intercept(&window, "pointerdown", |down: &MouseEvent| {
        let (x, y) = (down.client_x().into(), down.client_y().into());
        let press = Press { x, y, time: down.time_stamp() as u64, meaning: pressed(down) };
        IS_IGNORED.set(!GESTURES.with_borrow_mut(|it| it.begin(press)));
        ignore_if(IS_IGNORED.get(), down);
    });
    dom::intercept(&window, "mousedown", |down: &MouseEvent| ignore_if(IS_IGNORED.get(), down));
    dom::intercept(&window, "click", |click: &MouseEvent| {
        // Without a count, it comes from a key or a screen reader.
        if click.detail() > 0 {
            let (meaning, time) = (pressed(click), click.time_stamp() as u64);
            let counts = !IS_IGNORED.get() && GESTURES.with_borrow_mut(|it| it.end(&meaning, time));
            ignore_if(!counts, click);
        }
    });
    // A held key would press whatever the focus moves on to.
    dom::intercept(&window, "keydown", |key: &KeyboardEvent| {
        ignore_if(
            key.repeat() && key.key() == "Enter" && dom::closest(key, "button").is_some(),
            key,
        );
    });
}

fn ignore_if(is_ignored: bool, event: &web_sys::Event) {
    if is_ignored {
        event.prevent_default();
        event.stop_propagation();
    }
}

fn pressed(event: &MouseEvent) -> String {
    let Some(target) = dom::closest(event, "*") else { return String::new() };
    meaning(&target, event.client_x().into(), event.client_y().into())
}

/// What a press on an element at a point would do.
fn meaning(target: &Element, x: f64, y: f64) -> String {
    let screen = dom::document().document_element().and_then(|it| it.get_attribute("data-screen"));
    let closest = |selector| target.closest(selector).ok().flatten();
    let what = if let Some(control) = closest("label").or_else(|| closest(CONTROLS)) {
        purpose(&control)
    } else if let Some(area) = closest("#board, dialog") {
        let rect = area.get_bounding_client_rect();
        let is_inside =
            (rect.left()..=rect.right()).contains(&x) && (rect.top()..=rect.bottom()).contains(&y);
        format!("{} {is_inside} {} {}", area.id(), rect.left(), rect.top())
    } else {
        String::new()
    };
    format!("{} {what}", screen.unwrap_or_default())
}

fn purpose(control: &Element) -> String {
    let dialog = control.closest("dialog").ok().flatten().map(|it| it.id()).unwrap_or_default();
    let command = control.get_attribute("data-command").or_else(|| control.text_content());
    format!("{dialog} {} {}", control.id(), command.unwrap_or_default())
}

/// The buttons in sight, each with what it does and where its middle is.
pub struct Buttons(Vec<(Element, String, (f64, f64))>);

impl Buttons {
    pub fn now() -> Self {
        let buttons = dom::select_in_page("button, a").into_iter().filter_map(|button| {
            let rect = Some(button.get_bounding_client_rect()).filter(|it| it.width() > 0.0)?;
            let middle = (rect.left() + rect.width() / 2.0, rect.top() + rect.height() / 2.0);
            let purpose = purpose(&button);
            Some((button, purpose, middle))
        });
        Self(buttons.collect())
    }

    /// Lets the buttons that have come, moved or changed since then settle.
    pub fn settle_changes(&self) {
        for (button, purpose, (x, y)) in Self::now().0 {
            let is_as_before = self.0.iter().any(|(_, was, (from_x, from_y))| {
                *was == purpose && (x - from_x).hypot(y - from_y) < SHIFT_PIXELS
            });
            if !is_as_before {
                settle(button, SETTLING_MS);
            }
        }
    }
}

/// Shows that the control which has come under the pointer takes no press yet.
pub fn settle_under_pointer() {
    let now = event_time();
    let Some(last) = GESTURES.with_borrow(|it| it.recent(now).cloned()) else { return };
    let under = dom::document().element_from_point(last.x as f32, last.y as f32);
    let control = under.and_then(|it| it.closest("label").ok()?.or(it.closest(CONTROLS).ok()?));
    if let Some(control) = control.filter(|it| meaning(it, last.x, last.y) != last.meaning) {
        settle(control, last.time + SETTLING_MS - now);
    }
}

fn settle(control: Element, ms: u64) {
    let until = (event_time() + ms).to_string();
    control.set_attribute(SETTLING, &until).ok();
    let release = move || {
        if control.get_attribute(SETTLING) == Some(until) {
            control.remove_attribute(SETTLING).ok();
        }
    };
    Timeout::new(ms as u32, release).forget();
}

/// Now, on the clock that stamps events.
fn event_time() -> u64 {
    web_sys::Event::new("").map_or(0, |it| it.time_stamp() as u64)
}

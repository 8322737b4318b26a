//! Turns the browser's events into the app's.

use super::inbox::send;
use super::{address, dom, forms, guard, socket, storage, transfer};
use crate::io::command::Command;
use crate::io::command::{AppCommand, BoardCommand, ReplayCommand};
use crate::io::event::{Device, Event};
use crate::io::pointer::{Phase, Pointer};
use crate::io::route::Route;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, KeyboardEvent, MediaQueryList, PointerEvent};

const DARK: &str = "(prefers-color-scheme: dark)";
const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";
const TOUCH: &str = "(pointer: coarse)";

#[wasm_bindgen]
extern "C" {
    /// web-sys rounds a pointer's position to whole pixels, which is coarse under pinch zoom.
    type Exact;
    #[wasm_bindgen(method, getter, js_name = clientX)]
    fn x(this: &Exact) -> f64;
    #[wasm_bindgen(method, getter, js_name = clientY)]
    fn y(this: &Exact) -> f64;
}

fn media(query: &str) -> Option<MediaQueryList> {
    dom::window().match_media(query).ok()?
}

/// Desktops have a sheet too, but people there expect a copy or a download.
pub fn uses_share_sheet() -> bool {
    transfer::has_share_sheet() && media(TOUCH).is_some_and(|it| it.matches())
}

pub fn device() -> Device {
    let holds = |query| media(query).is_some_and(|it| it.matches());
    Device {
        languages: dom::window()
            .navigator()
            .languages()
            .iter()
            .filter_map(|tag| tag.as_string())
            .collect(),
        dark: holds(DARK),
        reduced_motion: holds(REDUCED_MOTION),
        touch: holds(TOUCH),
        share_sheet: uses_share_sheet(),
        minutes_ahead_of_utc: Some(|time| {
            -js_sys::Date::new(&(time as f64).into()).get_timezone_offset() as i64
        }),
        address: address::shareable(),
        server: socket::server(),
        has_rooms_elsewhere: socket::elsewhere().is_some(),
        secret: Some(socket::secret),
    }
}

/// Browsers let sound start only during a click, tap or key press.
pub fn listen(unlock_sound: fn()) {
    let (window, document) = (dom::window(), dom::document());
    let on = |target, kind, act: fn()| dom::listen(target, kind, move |_: &web_sys::Event| act());
    let lists: Vec<_> = [DARK, REDUCED_MOTION, TOUCH].into_iter().filter_map(media).collect();
    on(&window, "languagechange", || send(Event::Device(device())));
    on(&window, "online", || send(Event::Online));
    for list in &lists {
        on(list, "change", || send(Event::Device(device())));
    }
    on(&document, "visibilitychange", || send(Event::Visible(!dom::document().hidden())));
    on(&document, "click", unlock_sound);
    on(&document, "fullscreenchange", || {
        if dom::document().fullscreen_element().is_none() {
            send(Event::Command(Command::Replay(ReplayCommand::Present(false))));
        }
    });
    on(&window, "pagehide", || send(Event::Visible(false)));
    on(&window, "pageshow", || send(Event::Visible(!dom::document().hidden())));
    guard::listen();
    address::listen();
    storage::listen();
    transfer::listen();
    // Before the commands, so that one dialog closes before the next opens.
    forms::listen();
    dom::listen(&document, "click", |click: &web_sys::MouseEvent| {
        let name =
            dom::closest(click, "[data-command]").and_then(|it| it.get_attribute("data-command"));
        if let Some(command) = name.and_then(|name| name.parse().ok()) {
            // A tab is a link too, for whoever opens it in a new window.
            if dom::closest(click, "a").is_some() {
                if click.ctrl_key() || click.meta_key() || click.shift_key() {
                    return;
                }
                click.prevent_default();
            }
            send(Event::Command(command));
        }
    });
    on(&document, "keydown", unlock_sound);
    dom::listen(&document, "keydown", press_key);
    listen_to_board(&dom::by_id("board"), unlock_sound);
}

fn listen_to_board(board: &HtmlElement, unlock_sound: fn()) {
    for (kind, phase) in [
        ("pointerdown", Phase::Down),
        ("pointermove", Phase::Move),
        ("pointerup", Phase::Up),
        ("pointercancel", Phase::Cancel),
        ("pointerleave", Phase::Leave),
    ] {
        let canvas = board.clone();
        dom::listen(board, kind, move |event: &PointerEvent| {
            if phase == Phase::Up {
                unlock_sound();
            }
            if event.button() <= 0 {
                send(Event::Pointer(pointer(event, phase, &canvas)));
            }
        });
    }
    let canvas = board.clone();
    dom::listen(board, "focus", move |_: &web_sys::Event| {
        send(Event::BoardFocus(canvas.matches(":focus-visible") == Ok(true)));
    });
    dom::listen(board, "blur", |_: &web_sys::Event| send(Event::BoardFocus(false)));
    // iOS zooms on a double tap whatever `touch-action` says, unless the tap ends here.
    dom::listen(board, "touchend", |event: &web_sys::Event| {
        if event.cancelable() {
            event.prevent_default();
        }
    });
}

/// Measured afresh each time, since scrolling, zooming and styles all move the board.
pub fn pointer(event: &PointerEvent, phase: Phase, board: &HtmlElement) -> Pointer {
    let (area, exact) = (super::board::content_box(board), event.unchecked_ref::<Exact>());
    Pointer {
        phase,
        touch: event.pointer_type() == "touch",
        primary: event.is_primary(),
        x: exact.x() - area.left,
        y: (exact.y() - area.top) * area.width / area.height,
        side: area.width,
    }
}

fn press_key(key: &KeyboardEvent) {
    let dialog_open = matches!(dom::document().query_selector("dialog[open]"), Ok(Some(_)));
    let (is_chord, is_study) =
        (key.ctrl_key() || key.meta_key(), dom::closest(key, "[data-screen=replay]").is_some());
    if dialog_open || is_chord && !is_study || key.alt_key() {
        return;
    }
    let board: HtmlElement = dom::by_id("board");
    let within = |selector| dom::closest(key, selector).is_some();
    let arrow = |columns, rows| Event::Arrow { columns, rows, shifted: key.shift_key() };
    let event = match key.key().to_ascii_lowercase().as_str() {
        _ if within("input, textarea, select") || board.offset_width() == 0 => return,
        "z" if is_chord && !key.shift_key() => Event::Command(Command::Board(BoardCommand::Undo)),
        "z" | "y" if is_chord => Event::Command(Command::Board(BoardCommand::Redo)),
        _ if is_chord => return,
        "pageup" if is_study => Event::Command(Command::Replay(ReplayCommand::Step(-1))),
        "pagedown" if is_study => Event::Command(Command::Replay(ReplayCommand::Step(1))),
        "f" if is_study => Event::Command(Command::Replay(ReplayCommand::Fold(None))),
        "escape" if is_study => Event::Command(Command::Replay(ReplayCommand::Present(false))),
        "u" => Event::Command(Command::Board(BoardCommand::Undo)),
        "h" => Event::Command(Command::Board(BoardCommand::Hint)),
        "r" => Event::Command(Command::Board(BoardCommand::Redo)),
        "n" => Event::Command(Command::App(AppCommand::Go(Route::Opponents))),
        _ if within("#moves") => return,
        "home" => Event::Command(Command::Replay(ReplayCommand::Seek(0))),
        "end" => Event::Command(Command::Replay(ReplayCommand::Seek(usize::MAX))),
        "arrowleft" => arrow(-1, 0),
        "arrowright" => arrow(1, 0),
        "arrowup" => arrow(0, 1),
        "arrowdown" => arrow(0, -1),
        "enter" | " " if !within("a, button, summary") && !key.repeat() => Event::Enter,
        _ => return,
    };
    key.prevent_default();
    let is_for_board = !matches!(event, Event::Command(_));
    // Before the focus, which shows the cursor: the app must know whether it was seen.
    send(event);
    if is_for_board {
        dom::focus_quietly(&board);
    }
}

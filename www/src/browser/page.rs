//! The event loop: hands events to the app, shows its state and runs its effects.

use super::board::{self, BoardView};
use super::panels::{self, Panels};
use super::socket::Socket;
use super::sound::Speaker;
use super::storage::{self, Games};
use super::worker::Worker;
use super::{address, dom, forms, input, transfer};
use crate::app::App;
use crate::app::effect::Effect;
use crate::app::event::Event;
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

struct Page {
    app: App,
    panels: Panels,
    board: BoardView,
    speaker: Speaker,
    worker: Worker,
    socket: Option<Socket>,
    games: Games,
    tick: Option<Timeout>,
    frame_requested: bool,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    /// Effects such as opening a dialog raise events at once; those wait their turn here.
    static QUEUE: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

pub async fn start(worker: Worker) {
    send(Event::Device(input::device()));
    send(Event::Visible(!dom::document().hidden()));
    storage::load_small_things();
    let games = Games::open();
    // A first visit need not wait while the browser makes a database.
    let is_returning = storage::remembers_a_game();
    if is_returning {
        games.load_last().await;
    }
    address::follow();
    let seed = (js_sys::Math::random() * 2f64.powi(53)) as u64;
    PAGE.set(Some(Page {
        app: App::new(seed, dom::now()),
        panels: Panels::default(),
        board: BoardView::new(dom::by_id("board")),
        speaker: Speaker::default(),
        worker,
        socket: None,
        games: games.clone(),
        tick: None,
        frame_requested: false,
    }));
    input::listen();
    panels::follow_when_resized(&dom::by_id("moves"));
    dom::set_state("ready");
    send(Event::Tick);
    draw();
    if !is_returning {
        games.load_last().await;
    }
}

/// Events sent before the page has started are its first.
pub fn send(event: Event) {
    QUEUE.with_borrow_mut(|queue| queue.push(event));
    with_page(|page| {
        while let Some(events) = Some(QUEUE.take()).filter(|it| !it.is_empty()) {
            page.update(events);
        }
    });
}

/// Browsers let sound start only during a click, tap or key press.
pub fn unlock_sound() {
    with_page(|page| page.speaker.unlock(page.app.wants_sound()));
}

/// The canvas has a new size in pixels, or lost them. Drawing at once avoids a stretched frame.
pub fn repaint(device_pixels: Option<f64>, lost: bool) {
    with_page(|page| page.board.resized(device_pixels, lost));
    draw();
}

fn draw() {
    with_page(|page| {
        let now = dom::now();
        if let Some(scene) = page.app.scene(now) {
            page.board.draw(scene, page.app.skin());
        }
        if page.app.is_animating(now) {
            page.request_frame();
        }
    });
}

/// Does nothing when called from inside itself, where the outer call drains the queue.
fn with_page(act: impl FnOnce(&mut Page)) {
    PAGE.with(|page| page.try_borrow_mut().ok()?.as_mut().map(act));
}

impl Page {
    /// Shows only the state after the last event, which spares start-up several views.
    fn update(&mut self, events: Vec<Event>) {
        let now = dom::now();
        let effects: Vec<_> = events.into_iter().flat_map(|it| self.app.update(it, now)).collect();
        self.panels.show(self.app.view(), self.app.language(), self.app.has_moved_on());
        for effect in effects {
            self.run(effect);
        }
        if self.app.scene(now).is_some_and(|scene| !self.board.shows(&scene, self.app.skin())) {
            self.request_frame();
        }
        let delay = self.app.next_tick().map(|due| due.saturating_sub(now).min(60_000) as u32);
        self.tick = delay.map(|ms| Timeout::new(ms, || send(Event::Tick)));
    }

    fn run(&mut self, effect: Effect) {
        match effect {
            Effect::Open(dialog, fields) => forms::open(dialog, &fields),
            Effect::Close(dialog) => forms::close(dialog),
            Effect::Preview(scene) => board::preview(&scene, self.app.skin()),
            Effect::Address { hash, is_step } => address::set(&hash, is_step),
            Effect::Back => address::back(),
            Effect::ScreenChanged(command) => panels::enter_screen(command.as_deref()),
            Effect::Send(parcel) => {
                transfer::deliver(parcel, self.app.skin(), input::uses_share_sheet());
            }
            Effect::PutGames(records) => self.games.put(records),
            Effect::DeleteGame(id) => self.games.delete(id),
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::Ask(request) => self.worker.ask(&request),
            Effect::KillWorker => self.worker.kill(),
            Effect::Connect(room) => self.socket = Socket::open(&room),
            Effect::Transmit(text) => self.socket.iter().for_each(|it| it.transmit(&text)),
            Effect::Disconnect => self.socket = None,
            Effect::SaveGame(save) => self.games.save(save),
            Effect::RememberGame(id) => storage::remember_game(&id),
            Effect::LoadGames => self.games.load_all(),
            Effect::SetGameAside(id) => self.games.set_aside(id),
            Effect::Save(kept, json) => storage::save(kept, &json),
            Effect::SetAside(kept) => storage::set_aside(kept),
        }
    }

    fn request_frame(&mut self) {
        if !std::mem::replace(&mut self.frame_requested, true) {
            let frame = Closure::once_into_js(|| {
                with_page(|page| page.frame_requested = false);
                draw();
            });
            dom::window().request_animation_frame(frame.unchecked_ref()).ok();
        }
    }
}

//! The event loop: hands events to the app, shows its state and runs its effects.

use super::board::{self, BoardView};
use super::panels::{self, Panels};
use super::socket::Socket;
use super::sound::Speaker;
use super::storage::{self, Jobs};
use super::worker::Worker;
use super::{address, dom, forms, guard, input, transfer};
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
    jobs: Jobs,
    tick: Option<Timeout>,
    frame_requested: bool,
    /// As the app last heard it.
    clock_offset: i64,
    /// Runs out when the page has waited long enough for its game, and is gone once it shows.
    starting: Option<Timeout>,
}

/// The page waits this long for the game last played, which may still come later.
const PATIENCE_MS: u32 = 1500;
/// The two clocks are read at different moments, so less than this is no change.
const DRIFT_MS: i64 = 20;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    /// Effects such as opening a dialog raise events at once; those wait their turn here.
    static QUEUE: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

pub fn start(worker: Worker) {
    let seed = (js_sys::Math::random() * 2f64.powi(53)) as u64;
    let app = App::new(seed, dom::now());
    send(Event::Device(input::device()));
    send(Event::Visible(!dom::document().hidden()));
    let expects_a_game = storage::start();
    PAGE.set(Some(Page {
        app,
        panels: Panels::default(),
        board: BoardView::new(dom::by_id("board")),
        speaker: Speaker::default(),
        worker,
        socket: None,
        jobs: Jobs::default(),
        tick: None,
        frame_requested: false,
        clock_offset: 0,
        starting: Some(Timeout::new(PATIENCE_MS, show)),
    }));
    send(Event::Tick);
    // A first visit need not wait while the browser makes a database.
    if !expects_a_game {
        show();
    }
}

/// Shows the page for the first time.
fn show() {
    let mut is_first = false;
    with_page(|page| is_first = page.starting.take().is_some());
    if is_first {
        input::listen();
        panels::follow_when_resized(&dom::by_id("moves"));
        address::follow();
        dom::set_state("ready");
        draw();
    }
}

/// Events sent before the page has started are its first.
pub fn send(event: Event) {
    QUEUE.with_borrow_mut(|queue| queue.push(event));
    let mut has_its_game = false;
    with_page(|page| {
        while let Some(events) = Some(QUEUE.take()).filter(|it| !it.is_empty()) {
            page.update(events);
        }
        has_its_game = page.starting.is_some() && !page.app.awaits_last_game();
    });
    if has_its_game {
        show();
    }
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
    fn update(&mut self, mut events: Vec<Event>) {
        let now = dom::now();
        let offset = dom::wall_time() as i64 - now as i64;
        if (offset - self.clock_offset).abs() > DRIFT_MS {
            self.clock_offset = offset;
            events.insert(0, Event::ClockOffset(offset));
        }
        let is_unprompted = events.iter().any(Event::is_unprompted);
        let effects: Vec<_> = events.into_iter().flat_map(|it| self.app.update(it, now)).collect();
        let view = self.starting.is_none().then(|| self.app.view());
        let is_new = view.as_ref().is_some_and(|view| !self.panels.shows(view));
        let before = (is_new && is_unprompted).then(guard::Buttons::now);
        let may_shift = is_new || !effects.is_empty();
        if let Some(view) = view {
            self.panels.show(view, self.app.language(), self.app.has_moved_on());
        }
        for effect in effects {
            self.run(effect);
        }
        before.iter().for_each(guard::Buttons::settle_changes);
        if may_shift {
            guard::settle_under_pointer();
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
            Effect::Fill(dialog, fields) => forms::fill(&dom::by_id(dialog.id()), &fields),
            Effect::Close(dialog) => forms::close(dialog),
            Effect::Preview(scene) => board::preview(&scene, self.app.skin()),
            Effect::Address { hash, is_step } => address::set(&hash, is_step),
            Effect::Back => address::back(),
            Effect::ScreenChanged(command) => panels::enter_screen(command.as_deref()),
            Effect::Send(parcel) => {
                transfer::deliver(parcel, self.app.skin(), input::uses_share_sheet());
            }
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::Ask(request) => self.worker.ask(&request),
            Effect::KillWorker => self.worker.kill(),
            Effect::Connect(room) => self.socket = Socket::open(&room),
            Effect::Transmit(text) => self.socket.iter().for_each(|it| it.transmit(&text)),
            Effect::Disconnect => self.socket = None,
            Effect::Store(job) => self.jobs.add(job),
            Effect::Journal(name, save) => storage::journal(&name, save.as_deref()),
            Effect::TellOtherTabs => storage::tell_other_tabs(),
            Effect::RememberGame(id) => storage::remember_game(&id),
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

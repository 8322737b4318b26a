//! The event loop: hands events to the app, shows its state and runs its effects.

use super::board::{self, BoardView};
use super::inbox::{self, send};
use super::panels::{self, Panels};
use super::socket::{self, Socket};
use super::sound::Speaker;
use super::storage::{self, Jobs};
use super::wake::Awake;
use super::worker::Worker;
use super::{address, dom, forms, guard, input, transfer};
use crate::app::App;
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::io::geometry::Geometry;
use crate::io::pointer::{Phase, Pointer};
use crate::io::scene::Scene;
use gloo_timers::callback::Timeout;
use gomoku::rules::Point;
use std::cell::RefCell;
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

struct Page {
    app: App,
    panels: Panels,
    board: BoardView,
    speaker: Speaker,
    worker: Worker,
    /// By room.
    sockets: BTreeMap<String, Socket>,
    /// As of the last event.
    scene: Option<Scene>,
    /// The point under the mouse, if the last event was its move.
    hover: Option<Point>,
    jobs: Jobs,
    awake: Option<Awake>,
    tick: Option<Timeout>,
    frame_requested: bool,
    was_animating: bool,
    /// As the app last heard it.
    clock_offset: i64,
    /// Runs out when the page has waited long enough for its game, and is gone once it shows.
    starting: Option<Timeout>,
}

/// The page waits this long for the game last played, which may still come later.
const PATIENCE_MS: u32 = 1500;
/// Long enough for the board to be on the screen.
const FIRST_FRAME_MS: u32 = 100;
/// The two clocks are read at different moments, so less than this is no change.
const DRIFT_MS: i64 = 20;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

pub fn start(worker: Worker) {
    let seed = (js_sys::Math::random() * 2f64.powi(53)) as u64;
    let app = App::new(seed, dom::now());
    send(Event::Device(input::device()));
    send(Event::Visible(!dom::document().hidden()));
    let expects_a_game = storage::start();
    let (jobs, start_jobs) = Jobs::held();
    PAGE.set(Some(Page {
        app,
        panels: Panels::default(),
        board: BoardView::new(dom::by_id("board"), repaint),
        speaker: Speaker::default(),
        worker,
        sockets: BTreeMap::new(),
        scene: None,
        hover: None,
        jobs,
        awake: None,
        tick: None,
        frame_requested: false,
        was_animating: false,
        clock_offset: 0,
        starting: Some(Timeout::new(PATIENCE_MS, show)),
    }));
    inbox::drain_by(drain);
    let the_rest = || {
        start_jobs();
        panels::unfold("[data-folded='portraits.html']");
    };
    if expects_a_game {
        the_rest();
    } else {
        // A first visit need not wait while the browser makes a database.
        show();
        Timeout::new(FIRST_FRAME_MS, the_rest).forget();
    }
}

/// Shows the page for the first time.
fn show() {
    let mut is_first = false;
    with_page(|page| is_first = page.starting.take().is_some());
    if is_first {
        input::listen(unlock_sound);
        panels::follow_when_resized(&dom::by_id("moves"));
        address::follow();
        dom::set_state("ready");
        draw();
    }
}

fn drain() {
    let mut has_its_game = false;
    with_page(|page| {
        while let Some(events) = inbox::take() {
            page.update(events);
        }
        has_its_game = page.starting.is_some() && !page.app.awaits_last_game();
    });
    if has_its_game {
        show();
    }
}

fn unlock_sound() {
    with_page(|page| page.speaker.unlock(page.app.settings().sound));
}

/// The canvas has a new size in pixels, or lost them. Drawing at once avoids a stretched frame.
fn repaint(device_pixels: Option<f64>, lost: bool) {
    with_page(|page| page.board.resized(device_pixels, lost));
    draw();
}

fn draw() {
    with_page(|page| {
        let now = dom::now();
        let is_animating = page.app.is_animating(now);
        if std::mem::replace(&mut page.was_animating, is_animating) || is_animating {
            page.scene = page.app.scene(now);
        }
        if let Some(scene) = page.scene.clone() {
            page.board.draw(scene, page.app.settings().skin);
        }
        if is_animating {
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
        let hover = self.hovered(&events);
        if std::mem::replace(&mut self.hover, hover) == hover && hover.is_some() {
            return;
        }
        let now = dom::now();
        let offset = dom::wall_time() as i64 - now as i64;
        if (offset - self.clock_offset).abs() > DRIFT_MS {
            self.clock_offset = offset;
            events.insert(0, Event::ClockOffset(offset));
        }
        let is_unprompted = events.iter().any(Event::is_unprompted);
        let effects: Vec<_> = events.into_iter().flat_map(|it| self.app.update(it, now)).collect();
        let (view, scene) = self.starting.is_none().then(|| self.app.view()).unzip();
        (self.scene, self.was_animating) = (scene.flatten(), self.app.is_animating(now));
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
        if self
            .scene
            .as_ref()
            .is_some_and(|scene| !self.board.shows(scene, self.app.settings().skin))
        {
            self.request_frame();
        }
        self.awake = self.app.keeps_awake().then(|| self.awake.take().unwrap_or_else(Awake::new));
        let delay = self.app.next_tick().map(|due| due.saturating_sub(now).min(60_000) as u32);
        self.tick = delay.map(|ms| Timeout::new(ms, || send(Event::Tick)));
    }

    /// The point that the mouse has moved on, if that is all. A move within one changes nothing.
    fn hovered(&self, events: &[Event]) -> Option<Point> {
        let [Event::Pointer(Pointer { phase: Phase::Move, touch: false, x, y, side, .. })] =
            *events
        else {
            return None;
        };
        Geometry { size: self.scene.as_ref()?.size, side }.point_at(x, y)
    }

    fn run(&mut self, effect: Effect) {
        match effect {
            Effect::Open(dialog, fields) => forms::open(dialog, &fields),
            Effect::Fill(dialog, fields) => forms::fill(&dom::by_id(dialog.id()), &fields),
            Effect::Close(dialog) => forms::close(dialog),
            Effect::Preview(scene) => board::preview(&scene, self.app.settings().skin),
            Effect::Address { hash, is_step } => address::set(&hash, is_step),
            Effect::Back => address::back(),
            Effect::ScreenChanged(command) => panels::enter_screen(command.as_deref()),
            Effect::Send(parcel) => {
                transfer::deliver(parcel, self.app.settings().skin, input::uses_share_sheet());
            }
            Effect::Buzz => super::sound::buzz(),
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::Ask(request) => self.worker.ask(&request),
            Effect::Read(reading, files) => self.worker.read(&reading, &files),
            Effect::StopReading => self.worker.stop_reading(),
            Effect::Diagram(picture) => {
                board::draw_picture(
                    &dom::by_id("diagram-preview"),
                    &picture,
                    self.app.settings().skin,
                )
                .ok();
            }
            Effect::FullScreen(on) => {
                if on {
                    address::add_spare();
                }
                dom::fill_screen(on);
            }
            Effect::KillWorker => self.worker.kill(),
            Effect::CallServer => socket::call_server(),
            Effect::Connect(room) => {
                self.sockets.remove(&room);
                self.sockets.extend(Socket::open(&room).map(|socket| (room, socket)));
            }
            Effect::Transmit(room, text) => {
                self.sockets.get(&room).into_iter().for_each(|it| it.transmit(&text));
            }
            Effect::Disconnect(room) => _ = self.sockets.remove(&room),
            Effect::Store(job) => self.jobs.add(job),
            Effect::Journal(name, save) => storage::journal(&name, save.as_deref()),
            Effect::TellOtherTabs => storage::tell_other_tabs(),
            Effect::RememberGame(id) => storage::remember_game(&id),
            Effect::RememberPlace(place) => storage::remember_place(place),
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

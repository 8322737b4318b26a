//! Routes events to the screens, and owns what spans them. Plain Rust: an [`Event`] goes in, the
//! state changes, and [`Effect`]s come out. What is shown is a function of the state.

mod dialogs;
mod dispatch;
mod exporting;
mod friends;
mod importing;
mod keeping;
mod navigation;
mod reading;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use crate::context::Context;
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::settings::Settings;
use crate::model::time::Time;
use crate::text::Language;
use dialogs::Dialogs;
use importing::Importer;
use navigation::Navigator;
use reading::Reader;

const TABS: [(&str, Route); 4] = [
    ("#tab-play", Route::Play),
    ("#tab-learn", Route::Learn),
    ("#tab-puzzles", Route::Puzzles),
    ("#tab-games", Route::Games),
];

pub struct App {
    cx: Context,
    nav: Navigator,
    dialogs: Dialogs,
    reader: Reader,
    importer: Importer,
    /// Whether more than the play screen has shown. Until then the rest is left out, to start sooner.
    has_moved_on: bool,
}

impl App {
    /// A first visit: a game against the computer, ready for the first stone.
    pub fn new(seed: u64, now: Time) -> Self {
        let mut cx = Context::new(seed, now);
        Self {
            nav: Navigator::new(&mut cx),
            cx,
            dialogs: Dialogs::default(),
            reader: Reader::default(),
            importer: Importer::default(),
            has_moved_on: false,
        }
    }

    pub fn update(&mut self, event: Event, now: Time) -> Vec<Effect> {
        self.cx.now = now;
        self.cx.end_notices(|until| until <= now);
        self.cx.hear_worker(&event);
        self.cx.hear_reviews();
        // The screen hears of every event, if only as time passing.
        let event = self.handle(event).unwrap_or(Event::Tick);
        self.nav.update(&event, &mut self.cx);
        if self.grant_wishes() {
            self.nav.update(&Event::Tick, &mut self.cx);
            self.grant_wishes();
        }
        let effects = std::mem::take(&mut self.cx.effects);
        self.has_moved_on |=
            effects.iter().any(|it| matches!(it, Effect::Open(..) | Effect::ScreenChanged(_)));
        effects
    }

    /// When the app wants [`Event::Tick`], if nothing else happens first.
    pub fn next_tick(&self) -> Option<Time> {
        let cx = &self.cx;
        let others = [self.nav.next_tick(cx), cx.consultations.due()].into_iter().flatten();
        cx.notices().filter_map(|notice| notice.until).chain(others).min()
    }

    pub fn language(&self) -> Language {
        self.cx.language()
    }

    pub fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    pub fn awaits_last_game(&self) -> bool {
        self.cx.library.awaits_last_game()
    }

    pub fn keeps_awake(&self) -> bool {
        self.cx.visible && self.nav.screen().keeps_awake()
    }

    pub fn has_moved_on(&self) -> bool {
        self.has_moved_on
    }

    /// None on a screen without a board.
    pub fn scene(&self, now: Time) -> Option<Scene> {
        self.nav.screen().scene(&self.cx, now).map(Scene::with_one_numbering)
    }

    pub fn is_animating(&self, now: Time) -> bool {
        self.nav.screen().is_animating(&self.cx, now)
    }

    /// All that is shown: around the board, and on it.
    pub fn view(&self) -> (View, Option<Scene>) {
        let (mut view, cx, screen) = (View::default(), &self.cx, self.nav.screen());
        let (name, title) = screen.heading();
        view.attribute("", "data-screen", &name).text("#title", cx.language().say(title));
        let tab = screen.route().tab();
        for (selector, route) in TABS {
            view.attribute(selector, "aria-current", &if route == tab { "page" } else { "false" });
        }
        cx.view(&mut view);
        self.nav.rooms.view(self.nav.shown_room(), cx, &mut view);
        friends::view(&self.nav, self.has_moved_on, cx, &mut view);
        if self.has_moved_on {
            self.dialogs.view(&self.nav.play, cx, &mut view);
            self.reader.view(cx.language(), &mut view);
        }
        let scene = self.scene(cx.now);
        if let Some(scene) = &scene {
            crate::widgets::reading::view(scene, cx.language(), &mut view);
        }
        screen.view(cx, &mut view);
        (view, scene)
    }
}

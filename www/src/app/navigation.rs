//! Which screen shows, and moving between screens.

use crate::context::library::Then;
use crate::context::save_slot::SaveSlot;
use crate::context::{Context, Offer};
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::model::matchup::Matchup;
use crate::model::setup::Setup;
use crate::model::store::{Job, Records};
use crate::model::time::Time;
use crate::screens::Screen;
use crate::screens::games::Games;
use crate::screens::glossary::Glossary;
use crate::screens::ladder::Ladder;
use crate::screens::learn::Learn;
use crate::screens::openings::Openings;
use crate::screens::play::Play;
use crate::screens::post::Post;
use crate::screens::practice::Practice;
use crate::screens::puzzles::Puzzles;
use crate::screens::replay::{Editor, Replay};
use crate::screens::review::Review;
use crate::screens::room::Rooms;
use crate::screens::waiting::Waiting;
use crate::text::Text;
use gomoku::post::Status;

/// The browser goes back well within this, if it can at all.
const GOING_BACK_MS: Time = 1000;
/// A study, and a game that its explorer has led to. Each may hold a large library.
const STUDIES_KEPT: usize = 2;

/// Most screens last for one visit. The others wait in the navigator while another shows.
enum Current {
    Play,
    Games,
    Room(String),
    Study(Box<Replay>),
    Visit(Box<dyn Screen>),
}

pub struct Navigator {
    current: Current,
    /// The game on the table. It waits, clock and computer stopped, while another screen shows.
    pub play: Play,
    games: Games,
    pub rooms: Rooms,
    /// The latest last, each with its place and its Undo.
    studies: Vec<Replay>,
    /// Until the address is known, no clock and no computer starts.
    has_address: bool,
    /// Whether this app added the current entry of the browser's history.
    pub stepped: bool,
    /// When the browser was asked to go back, until it has.
    going_back: Option<Time>,
}

impl Navigator {
    pub fn new(cx: &mut Context) -> Self {
        let slot = SaveSlot::new(cx);
        Self {
            current: Current::Play,
            play: Play::new(Setup::default().against_computer(false, cx.now), slot, cx),
            games: Games::default(),
            rooms: Rooms::default(),
            studies: Vec::new(),
            has_address: false,
            stepped: false,
            going_back: None,
        }
    }

    pub fn screen(&self) -> &dyn Screen {
        match &self.current {
            Current::Play => &self.play,
            Current::Games => &self.games,
            Current::Room(id) => self.rooms.get(id).map_or(&self.play, |room| room),
            Current::Study(study) => &**study,
            Current::Visit(screen) => &**screen,
        }
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        match &mut self.current {
            Current::Play => &mut self.play,
            Current::Games => &mut self.games,
            Current::Room(id) => self.rooms.get_mut(id).map_or(&mut self.play, |room| room),
            Current::Study(study) => &mut **study,
            Current::Visit(screen) => &mut **screen,
        }
    }

    pub fn route(&self) -> Route {
        self.screen().route()
    }

    pub fn shown_room(&self) -> Option<&str> {
        if let Current::Room(id) = &self.current { Some(id) } else { None }
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) {
        if self.has_address {
            let shown = self.shown_room().map(str::to_owned);
            self.rooms.update_behind(shown.as_deref(), event, cx);
            self.screen_mut().update(event, cx);
        }
    }

    pub fn next_tick(&self, cx: &Context) -> Option<Time> {
        self.screen().next_tick(cx).into_iter().chain(self.rooms.next_tick(cx)).min()
    }

    /// The address changed under the app: by a link, or by the browser's Back or Forward.
    pub fn follow_address(&mut self, hash: String, cx: &mut Context) {
        (self.has_address, self.stepped, self.going_back) = (true, false, None);
        if let Some(route) = Route::of(&hash) {
            self.show(route, cx);
        } else {
            // A link is used once, so that a reload keeps the moves played since.
            self.switch(Route::Play, cx);
            if cx.library.trouble.is_some() && self.play.kept().is_unfinished() {
                cx.offer(Text::ReplaceUnsaved, Text::OpenLink, Offer::OpenLink(hash));
            } else {
                self.play.open_link(&hash, cx);
            }
        }
        self.rooms.rejoin(cx);
        // Play counts the games by link that wait, whichever screen shows, and Games opens at once.
        if cx.library.has_cards { cx.read_index() } else { cx.read_cards() }
    }

    pub fn go(&mut self, route: Route, cx: &mut Context) {
        if self.route() != route {
            self.stepped = true;
            cx.effects.push(Effect::Address { hash: route.to_string(), is_step: true });
            self.show(route, cx);
        }
    }

    /// Shows a screen without a step in the browser's history.
    pub fn switch(&mut self, route: Route, cx: &mut Context) {
        cx.effects.push(Effect::Address { hash: route.to_string(), is_step: false });
        self.show(route, cx);
    }

    pub fn back(&mut self, cx: &mut Context) {
        if self.going_back.is_some_and(|since| cx.now < since + GOING_BACK_MS) {
            return;
        }
        if self.stepped {
            self.going_back = Some(cx.now);
            cx.effects.push(Effect::Back);
        } else {
            self.switch(self.route().tab(), cx);
        }
    }

    pub fn start(&mut self, matchup: Matchup, cx: &mut Context) {
        self.go(Route::Play, cx);
        self.play.start(matchup, cx);
    }

    pub fn resume(&mut self, id: String, cx: &mut Context) {
        cx.notice = None;
        if id == self.play.slot.id {
            self.go(Route::Play, cx);
        } else {
            cx.ask_store(Job::Read(vec![id.clone()]), Then::Resume(id, self.route()));
        }
    }

    fn show(&mut self, route: Route, cx: &mut Context) {
        let from = self.route();
        if from == route {
            return;
        }
        cx.bookmark.take_if(|it| !matches!(&route, Route::Replay(id) if *id == it.game));
        // A button on a notice belongs to the screen that offered it.
        cx.end_notices(|_| true);
        self.screen_mut().leave(cx);
        self.take_changes(cx);
        self.rooms.prepare_for(&route, cx);
        // Back from a game, the list is as it was left.
        let returns_to =
            Some(from).filter(|it| route == Route::Games && matches!(it, Route::Replay(_)));
        if route == Route::Games && returns_to.is_none() {
            self.games = Games::default();
        }
        let next = self.enter(route, cx);
        if let Current::Study(study) = std::mem::replace(&mut self.current, next) {
            self.studies.push(*study);
            self.studies.drain(..self.studies.len().saturating_sub(STUDIES_KEPT));
        }
        cx.effects.push(Effect::ScreenChanged(returns_to.map(|it| format!("go:{it}"))));
    }

    fn enter(&mut self, route: Route, cx: &mut Context) -> Current {
        Current::Visit(match route {
            Route::Play => return Current::Play,
            Route::Games => return Current::Games,
            Route::Room(id) => {
                self.rooms.enter(&id, cx);
                return Current::Room(id);
            }
            Route::Opponents => Box::new(Ladder::new(self.play.kept(), cx)),
            Route::Study(moves) => return Current::Study(Box::new(Replay::unsaved(moves, cx))),
            Route::Openings => Box::new(Openings::new(cx)),
            Route::Post(_) | Route::Letter(_) => Box::new(Post::new(route, cx)),
            Route::Learn => Box::new(Learn::default()),
            Route::Glossary => Box::new(Glossary),
            Route::Puzzles => Box::new(Puzzles::default()),
            Route::Editor(position) => Box::new(Editor::new(&position, cx)),
            Route::Practice(ref exercise, series) => {
                let Some(practice) = Practice::new(exercise.clone(), series) else {
                    cx.remark(cx.language().say(Text::NoSuchExercise));
                    return self.enter(route.tab(), cx);
                };
                Box::new(practice)
            }
            Route::NextOf(series) => {
                let next = Practice::next_of(series, cx)
                    .map_or(route.tab(), |it| Route::Practice(it, series));
                // A reload must not draw another.
                cx.effects.push(Effect::Address { hash: next.to_string(), is_step: false });
                return self.enter(next, cx);
            }
            Route::Replay(ref id) | Route::Review { ref id, .. } if *id == self.play.slot.id => {
                return self.open(&route, self.play.kept().clone(), self.play.slot.clone(), cx);
            }
            Route::Replay(ref id) | Route::Review { ref id, .. } => {
                cx.ask_store(Job::Read(vec![id.clone()]), Then::Open(route.clone()));
                Box::new(Waiting(route))
            }
        })
    }

    /// The game on the table takes what the screen just left has added to it.
    pub fn take_changes(&mut self, cx: &mut Context) {
        if let Some((matchup, slot)) = cx.changed.take().filter(|it| it.1.id == self.play.slot.id) {
            self.play.take_back(matchup, slot);
        }
    }

    /// The game that a replay or a review was waiting for has been read.
    pub fn finish_opening(&mut self, route: Route, records: Records, cx: &mut Context) {
        let (awaited, is_stored) = (Waiting(route), !records.is_empty());
        if (self.route(), self.screen().heading()) != (awaited.route(), awaited.heading()) {
            return;
        }
        if let Some((matchup, slot)) = cx.open_first(records) {
            // The coach is off until its end.
            match matchup.post.as_ref().filter(|it| it.status() != Status::Over) {
                Some(post) => self.switch(Route::Post(post.id()), cx),
                None => self.current = self.open(&awaited.0, matchup, slot, cx),
            }
        } else {
            self.switch(Route::Games, cx);
            if !is_stored && cx.notice.is_none() {
                cx.warn(Text::NoSuchGame);
            }
        }
    }

    fn open(
        &mut self,
        route: &Route,
        matchup: Matchup,
        slot: SaveSlot,
        cx: &mut Context,
    ) -> Current {
        if let Route::Review { side, page, .. } = *route {
            return Current::Visit(Box::new(Review::new(matchup, slot, side, page, cx)));
        }
        let kept = self.studies.extract_if(.., |it| it.route() == *route).last();
        let kept = kept.and_then(|it| it.resume(&matchup, &slot, cx));
        Current::Study(Box::new(kept.unwrap_or_else(|| Replay::new(matchup, slot, cx))))
    }
}

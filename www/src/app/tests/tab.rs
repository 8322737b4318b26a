//! A pretend browser tab: it keeps the time, stores games and holds the worker's requests.

use super::browser::{self, Disk, Health, Web};
use crate::app::App;
use crate::io::dialog::Dialog;
use crate::io::effect::{Effect, Parcel};
use crate::io::event::{Event, Upload};
use crate::io::geometry::Geometry;
use crate::io::pointer::{Phase, Pointer};
use crate::io::tail::{Gestures, Press};
use crate::io::view::{Content, View};
use crate::model::bookmark::Bookmark;
use crate::model::form::Fields;
use crate::model::matchup::Matchup;
use crate::model::store::Job;
use crate::model::time::Time;
use crate::worker::reader::{self, Read, Reading};
use crate::worker::tasks::Task;
use crate::worker::thinker::{Request, Thinker};
use gomoku::rules::Point;
use std::{cell::RefCell, collections::VecDeque, rc::Rc};

thread_local!(static THINKER: RefCell<Thinker> = RefCell::new(Thinker::new()));

pub struct Tab {
    pub app: App,
    pub now: Time,
    pub disk: Disk,
    pub web: Rc<RefCell<Web>>,
    pub requests: Vec<Request>,
    /// The effects that this tab does not act out.
    pub effects: Vec<Effect>,
    number: u64,
    jobs: VecDeque<Job>,
    reading: Option<(Reading, Vec<Rc<[u8]>>)>,
    /// How much of the other tabs' news it has heard.
    heard: usize,
    last_game: Option<String>,
    place: Option<Bookmark>,
    clock_offset: i64,
    gestures: Gestures,
    has_just_saved: bool,
}

impl Tab {
    /// A first visit.
    pub fn new(seed: u64) -> Self {
        Self::at(seed, "")
    }

    pub fn at_link(link: &str) -> Self {
        Self::at(1, link)
    }

    fn at(seed: u64, address: &str) -> Self {
        let mut tab = Self::unopened(seed, 1_798_000_000_000, Disk::default(), Rc::default());
        tab.start();
        tab.open(address);
        tab
    }

    fn unopened(seed: u64, now: Time, disk: Disk, web: Rc<RefCell<Web>>) -> Self {
        let heard = web.borrow().news.len();
        Self {
            app: App::new(seed, now),
            now,
            disk,
            web,
            requests: vec![],
            effects: vec![],
            number: seed,
            jobs: VecDeque::new(),
            reading: None,
            heard,
            last_game: None,
            place: None,
            clock_offset: 0,
            gestures: Gestures::default(),
            has_just_saved: false,
        }
    }

    fn start(&mut self) {
        let web = self.web.borrow();
        let last_game = self.last_game.clone().or(web.last_game.clone());
        let (kept, journal) = (web.kept.clone(), web.journal.values().cloned().collect());
        drop(web);
        for (kept, json) in kept {
            self.send(Event::Loaded(kept, json));
        }
        self.send(Event::Started { last_game, journal });
    }

    pub fn open(&mut self, address: &str) {
        self.send(Event::Address(address.to_owned()));
    }

    /// A new tab of this browser, before it has looked at its address.
    pub fn beside(&self, seed: u64) -> Self {
        self.sibling(seed, None)
    }

    fn sibling(&self, seed: u64, last_game: Option<String>) -> Self {
        let mut tab = Self::unopened(seed, self.now, self.disk.clone(), self.web.clone());
        tab.last_game = last_game;
        tab.set_system_time(self.clock_offset);
        tab.start();
        tab
    }

    /// This tab after a reload, before it has looked at its address.
    pub fn reloaded(&mut self, seed: u64) -> Self {
        self.send(Event::Visible(false));
        let mut tab = self.sibling(seed, self.last_game.clone());
        if let Some(place) = self.place.clone() {
            tab.send(Event::Bookmarked(place));
        }
        tab
    }

    pub fn reload(&mut self) {
        *self = self.reloaded(self.number + 1);
        self.open("");
    }

    /// Another tab on the same storage, opening this one's game.
    pub fn twin(&self) -> Self {
        let mut twin =
            self.sibling(self.now + self.number, Some(self.app.nav.play.slot.id.clone()));
        twin.open("");
        twin
    }

    pub fn health(&self) -> Health {
        self.web.borrow().health
    }

    pub fn set_health(&mut self, health: Health) {
        self.web.borrow_mut().health = health;
        self.run_jobs();
    }

    /// Whether the last event asked for a game to be saved.
    pub fn has_just_saved(&self) -> bool {
        self.has_just_saved
    }

    pub fn is_saved(&self) -> bool {
        self.jobs.is_empty() && self.web.borrow().journal.is_empty()
    }

    pub fn set_system_time(&mut self, by: i64) {
        self.clock_offset += by;
        self.send(Event::ClockOffset(self.clock_offset));
    }

    /// Whether the page would pass on a press, on the same spot as all others.
    pub fn lets_through(&mut self, command: &str) -> bool {
        self.gestures.begin(Press { x: 0.0, y: 0.0, time: self.now, meaning: command.to_owned() })
    }

    /// Hears from the database and from the other tabs.
    pub fn catch_up(&mut self) {
        self.run_jobs();
        let news = self.web.borrow().news[self.heard..].to_vec();
        self.heard += news.len();
        let number = self.number;
        news.into_iter().filter(|it| it.0 != number).for_each(|it| self.send(it.1));
    }

    fn run_jobs(&mut self) {
        while let Some(answer) =
            self.jobs.front().and_then(|job| browser::run(job, &self.disk, self.health()))
        {
            self.jobs.pop_front();
            self.act_on(Event::Stored(answer));
        }
    }

    pub fn attribute(&self, selector: &str, name: &str) -> Option<String> {
        self.app.view().0.0.into_iter().rev().find_map(|entry| match entry.1 {
            Content::Attribute(it, value) if entry.0 == selector && it == name => Some(value),
            _ => None,
        })?
    }

    /// What the buttons in the screen's lists ask for.
    pub fn row_commands(&self) -> Vec<String> {
        fn within(view: View, is_row: bool) -> Vec<String> {
            let commands = view.0.into_iter().flat_map(|entry| match entry.1 {
                Content::Rows(_, rows) => {
                    rows.into_iter().flat_map(|it| within(it, true)).collect()
                }
                Content::Attribute("data-command", Some(command)) if is_row => vec![command],
                _ => Vec::new(),
            });
            commands.collect()
        }
        within(self.app.view().0, false)
    }

    /// Returns its form.
    pub fn open_dialog(&mut self, id: &str) -> Fields {
        self.press(id);
        let form =
            |it: &Effect| if let Effect::Open(_, form) = it { Some(form.clone()) } else { None };
        self.effects.iter().rev().find_map(form).unwrap()
    }

    pub fn matchup(&self) -> &Matchup {
        &self.app.nav.play.matchup
    }

    pub fn moves(&self) -> String {
        gomoku::record::pos::write(&self.matchup().game)
    }

    pub fn text(&self, selector: &str) -> String {
        let texts = self.app.view().0.0.into_iter().filter(|entry| entry.0 == selector);
        texts
            .filter_map(|entry| if let Content::Text(text) = entry.1 { Some(text) } else { None })
            .collect()
    }

    pub fn input(&mut self, name: &str, value: &str) {
        self.send(Event::Input(name.to_owned(), value.to_owned()));
    }

    pub fn import(&mut self, text: &str) {
        self.send(Event::Import(Upload::of_text(text)));
    }

    /// The moves on the board, whatever the screen.
    pub fn shown(&self) -> String {
        gomoku::record::pos::write(&self.shown_game())
    }

    pub fn shown_game(&self) -> gomoku::game::Game {
        let App { nav, cx, .. } = &self.app;
        nav.screen().shared(cx).map_or(self.matchup().game.clone(), |it| it.1)
    }

    /// An attribute of one part of each row of a list.
    pub fn row_attributes(&self, list: &str, part: &str, name: &str) -> Vec<String> {
        let rows = self.app.view().0.0.into_iter().flat_map(|entry| match entry.1 {
            Content::Rows(_, rows) if entry.0 == list => rows,
            _ => Vec::new(),
        });
        let values = rows.flat_map(|row| row.0).filter_map(|entry| match entry.1 {
            Content::Attribute(it, value) if entry.0 == part && it == name => value,
            _ => None,
        });
        values.collect()
    }

    /// Each row of a list, as its texts with `|` between them.
    pub fn rows(&self, selector: &str) -> Vec<String> {
        let mut lists = self.app.view().0.0.into_iter().filter(|entry| entry.0 == selector);
        let rows =
            lists.find_map(|it| if let Content::Rows(_, rows) = it.1 { Some(rows) } else { None });
        let texts = |row: View| {
            row.0
                .into_iter()
                .filter_map(|it| if let Content::Text(text) = it.1 { Some(text) } else { None })
        };
        rows.unwrap().into_iter().map(|row| texts(row).collect::<Vec<_>>().join("|")).collect()
    }

    /// Presses a button that makes a file, and returns its content.
    pub fn file_from(&mut self, command: &str) -> String {
        self.press(command);
        let Some(Effect::Send(Parcel::File(_, text))) = self.effects.pop() else {
            panic!("no file")
        };
        text
    }

    pub fn send(&mut self, event: Event) {
        self.act_on(event);
        self.has_just_saved = self.jobs.iter().any(|job| matches!(job, Job::Save(_)));
        self.run_jobs();
        if let Some((reading, files)) = self.reading.take() {
            let files: Vec<_> = files.iter().map(|it| &**it).collect();
            self.send(Event::Read(Some(Read::Done(reader::read(&reading, &files, &|_, _| ())))));
        }
    }

    /// Without waiting for the database, or for files to be read.
    pub fn act_on(&mut self, event: Event) {
        for effect in self.app.update(event, self.now) {
            let mut web = self.web.borrow_mut();
            match effect {
                Effect::Ask(request) if !matches!(request, Request::Stop(_)) => {
                    self.requests.push(request);
                }
                Effect::Read(reading, files) => self.reading = Some((reading, files)),
                Effect::StopReading => self.reading = None,
                Effect::Store(job) => self.jobs.push_back(job),
                Effect::Journal(..) if web.health == Health::Blocked => {}
                Effect::Journal(name, Some(save)) => {
                    web.journal.insert(name, save.clone());
                    web.news.push((self.number, Event::SavingElsewhere(save)));
                }
                Effect::Journal(name, None) => _ = web.journal.remove(&name),
                Effect::TellOtherTabs => web.news.push((self.number, Event::ChangedElsewhere)),
                Effect::RememberPlace(place) => self.place = place,
                Effect::RememberGame(id) => {
                    (self.last_game, web.last_game) = (Some(id.clone()), Some(id));
                }
                Effect::Save(kept, json) => {
                    web.kept.retain(|it| it.0 != kept);
                    web.kept.push((kept, json.clone()));
                    web.news.push((self.number, Event::Loaded(kept, json.clone())));
                    self.effects.push(Effect::Save(kept, json));
                }
                other => self.effects.push(other),
            }
        }
    }

    pub fn press(&mut self, command: &str) {
        self.send(Event::Command(command.parse().unwrap()));
    }

    pub fn submit(&mut self, dialog: Dialog, fields: &[(&str, &str)]) {
        let form =
            fields.iter().fold(Fields::default(), |form, (name, value)| form.with(name, value));
        self.send(Event::Submitted(dialog, form));
    }

    pub fn tap(&mut self, at: Point, touch: bool) {
        self.tap_on(600.0, at, touch);
    }

    /// On a board that is `side` pixels wide.
    pub fn tap_on(&mut self, side: f64, at: Point, touch: bool) {
        let lines = self.app.scene(self.now).map(|it| it.size).unwrap_or_default();
        let geometry = Geometry { size: lines, side };
        let (x, y) = geometry.centre(at);
        for phase in [Phase::Down, Phase::Up] {
            self.send(Event::Pointer(Pointer { phase, touch, primary: true, x, y, side }));
        }
    }

    pub fn click(&mut self, points: &str) {
        points.split(' ').for_each(|at| self.tap(at.parse().unwrap(), false));
    }

    /// Lets time pass, ticking whenever the app asks.
    pub fn wait(&mut self, ms: Time) {
        let end = self.now + ms;
        while let Some(due) = self.app.next_tick().filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.send(Event::Tick);
        }
        self.now = end;
    }

    /// The worker answers everything that it was asked, stale or not.
    pub fn answer(&mut self) {
        for request in std::mem::take(&mut self.requests) {
            THINKER.with_borrow_mut(|thinker| {
                thinker.hear(request);
                while let Some(reply) = thinker.step(&|| 0) {
                    self.send(reply.into());
                }
            });
        }
    }

    /// The worker gives the latest move that was asked for, and no advice.
    pub fn answer_moves(&mut self) {
        let latest = self.requests.pop().filter(|it| matches!(it, Request::Think(_)));
        self.requests = Vec::from_iter(latest);
        self.answer();
    }

    /// The worker goes over a game or judges a move, if that is the last thing that it was asked.
    pub fn answer_coach(&mut self) {
        if matches!(self.requests.last(), Some(Request::Consult(it)) if matches!(it.task, Task::Review { .. } | Task::Judge(..)))
        {
            self.requests = Vec::from_iter(self.requests.pop());
            self.answer();
        }
    }

    pub fn let_computer_move(&mut self) {
        self.answer();
        self.wait(400);
    }
}

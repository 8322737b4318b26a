//! A pretend browser tab: it keeps the time, stores games and holds the worker's requests.

use crate::app::App;
use crate::app::effect::{Effect, Parcel};
use crate::app::event::{Dialog, Event, Time, Upload};
use crate::app::form::Fields;
use crate::app::geometry::Geometry;
use crate::app::pointer::{Phase, Pointer};
use crate::app::stored::SaveKind;
use crate::app::table::Table;
use crate::app::thinker::{Request, Thinker};
use crate::app::view::{Content, View};
use gomoku::rules::Point;
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

pub type Disk = Rc<RefCell<BTreeMap<String, String>>>;

thread_local!(static THINKER: RefCell<Thinker> = RefCell::new(Thinker::new()));

pub struct Tab {
    pub app: App,
    pub now: Time,
    pub disk: Disk,
    pub requests: Vec<Request>,
    /// The effects that this tab does not act out.
    pub effects: Vec<Effect>,
}

impl Tab {
    pub fn new(seed: u64) -> Self {
        let now = 1_000_000;
        Self {
            app: App::new(seed, now),
            now,
            disk: Disk::default(),
            requests: vec![],
            effects: vec![],
        }
    }

    pub fn at_link(link: &str) -> Self {
        let mut tab = Self::new(1);
        tab.send(Event::Address(link.to_owned()));
        tab
    }

    /// Another tab on the same storage, opening this one's game.
    pub fn twin(&self) -> Self {
        let mut twin = Self { disk: self.disk.clone(), ..Self::new(self.now) };
        let id = self.app.play.slot.id.clone();
        let json = self.disk.borrow()[&id].clone();
        twin.send(Event::GameLoaded(id, json));
        twin
    }

    pub fn table(&self) -> &Table {
        &self.app.play.table
    }

    pub fn moves(&self) -> String {
        gomoku::record::pos::write(&self.table().game)
    }

    pub fn text(&self, selector: &str) -> String {
        let texts = self.app.view().0.into_iter().filter(|entry| entry.0 == selector);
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
        gomoku::record::pos::write(&self.app.shown_game())
    }

    /// Each row of a list, as its texts with `|` between them.
    pub fn rows(&self, selector: &str) -> Vec<String> {
        let mut lists = self.app.view().0.into_iter().filter(|entry| entry.0 == selector);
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
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::Ask(request) if !matches!(request, Request::Stop) => {
                    self.requests.push(request);
                }
                Effect::SaveGame(save) => {
                    if save.is_allowed(self.disk.borrow().get(&save.id).map(String::as_str)) {
                        self.disk.borrow_mut().insert(save.id, save.json);
                    } else if save.kind == SaveKind::Change {
                        self.send(Event::SaveRefused(save.id));
                    }
                }
                Effect::PutGames(records) => self.disk.borrow_mut().extend(records),
                Effect::DeleteGame(id) => _ = self.disk.borrow_mut().remove(&id),
                Effect::LoadGames => {
                    let records = self.disk.borrow().clone().into_iter().collect();
                    self.send(Event::GamesLoaded(records));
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
        let geometry = Geometry { size: self.table().game.size(), side: 600.0 };
        let (x, y) = geometry.centre(at);
        for phase in [Phase::Down, Phase::Up] {
            self.send(Event::Pointer(Pointer { phase, touch, primary: true, x, y, side: 600.0 }));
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

    pub fn let_computer_move(&mut self) {
        self.answer();
        self.wait(400);
    }
}

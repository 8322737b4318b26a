//! Moving between screens, and between games.

use super::command::Command;
use super::editor::Editor;
use super::effect::Effect;
use super::event::Time;
use super::learn::Practice;
use super::library::Then;
use super::play::Play;
use super::replay::Replay;
use super::room::Room;
use super::route::Route;
use super::seat::Seat;
use super::shell::Offer;
use super::slot::Slot;
use super::store::Job;
use super::table::Table;
use super::text::Text;
use super::{App, Screen};
use gomoku::record::link;
use gomoku::rules::Position;

/// The browser goes back well within this, if it can at all.
const GOING_BACK_MS: Time = 1000;

impl App {
    /// The address changed under the app: by a link, or by the browser's Back or Forward.
    pub(super) fn follow_address(&mut self, hash: String) {
        (self.stepped, self.going_back) = (false, None);
        if matches!(self.screen, Screen::Starting) {
            self.screen = Screen::Play;
        }
        if let Some(route) = Route::of(&hash) {
            return self.show(route);
        }
        // A link is used once, so that a reload keeps the moves played since.
        self.switch(Route::Play);
        if self.shell.library.trouble.is_some() && self.play.kept().is_unfinished() {
            self.shell.offer(Text::ReplaceUnsaved, Text::OpenLink, Offer::OpenLink(hash));
        } else {
            self.open_link(&hash);
        }
    }

    pub(super) fn go(&mut self, route: Route) {
        if self.route() != route {
            self.stepped = true;
            self.shell.effects.push(Effect::Address { hash: route.to_string(), is_step: true });
            self.show(route);
        }
    }

    pub(super) fn back(&mut self) {
        let now = self.shell.now;
        if self.going_back.is_some_and(|since| now < since + GOING_BACK_MS) {
            return;
        }
        if self.stepped {
            self.going_back = Some(now);
            self.shell.effects.push(Effect::Back);
        } else {
            self.switch(Route::Play);
        }
    }

    /// Shows a screen without a step in the browser's history.
    pub(super) fn switch(&mut self, route: Route) {
        self.shell.effects.push(Effect::Address { hash: route.to_string(), is_step: false });
        self.show(route);
    }

    pub(super) fn route(&self) -> Route {
        match &self.screen {
            Screen::Starting | Screen::Play => Route::Play,
            Screen::Opening { id, .. } => Route::Replay(id.clone()),
            Screen::Games => Route::Games,
            Screen::Learn => Route::Learn,
            Screen::Room(room) => room.route(),
            Screen::Practice(practice) => Route::Practice(practice.exercise.clone()),
            Screen::Replay(replay) => Route::Replay(replay.slot.id.clone()),
            Screen::Editor(editor) => editor.route(),
        }
    }

    pub(super) fn show(&mut self, route: Route) {
        if self.route() == route {
            return;
        }
        let from = self.route();
        self.leave_screen();
        if let Some(mut room) = self.parked.take_if(|room| !room.lasts_into(&route)) {
            room.leave(&mut self.shell);
        }
        // Back from a game, the list is as it was left.
        let returns_to =
            Some(from).filter(|it| route == Route::Games && matches!(it, Route::Replay(_)));
        self.screen = match route {
            Route::Play => Screen::Play,
            Route::Learn => Screen::Learn,
            Route::Room(id) => Screen::Room(self.parked.take().unwrap_or_else(|| {
                Box::new(Room::enter(id, self.invitation.take(), &mut self.shell))
            })),
            Route::Practice(exercise) => Practice::new(exercise).map_or_else(
                || {
                    self.shell.remark(self.shell.language().say(Text::NoSuchExercise));
                    Screen::Learn
                },
                |practice| Screen::Practice(Box::new(practice)),
            ),
            Route::Games => {
                if returns_to.is_none() {
                    self.games.show_first_page();
                }
                Screen::Games
            }
            Route::Replay(id) => {
                if id != self.play.slot.id {
                    self.shell.ask_store(Job::Read(vec![id.clone()]), Then::Replay(id.clone()));
                }
                Screen::Opening { id, then: None }
            }
            Route::Editor(text) => {
                let setup = &self.shell.settings.setup;
                let position = link::read(&text)
                    .ok()
                    .filter(|_| !text.is_empty())
                    .map(|game| game.position().clone());
                Screen::Editor(Box::new(Editor::new(
                    position.unwrap_or(Position::new(setup.size, setup.rule)),
                )))
            }
        };
        if self.route() == Route::Replay(self.play.slot.id.clone()) {
            self.begin_replay(self.play.kept().clone(), self.play.slot.clone());
        }
        self.shell.effects.push(Effect::ScreenChanged(returns_to.map(|it| format!("go:{it}"))));
    }

    pub(super) fn begin_replay(&mut self, table: Table, slot: Slot) {
        let mut replay = Box::new(Replay::new(table, slot));
        // Coming back from Try again finds the review where it was.
        if let Some(review) = self.interrupted_review.take() {
            replay.resume_review(review, &mut self.shell);
        }
        self.screen = Screen::Replay(replay);
    }

    fn leave_screen(&mut self) {
        // A button on a notice belongs to the screen that offered it.
        self.shell.end_notices(|_| true);
        match std::mem::replace(&mut self.screen, Screen::Play) {
            Screen::Play => self.play.leave(&mut self.shell),
            Screen::Replay(mut replay) => {
                replay.leave(&mut self.shell);
                replay.dismiss_coach(&mut self.shell);
                // What was said of the record does not follow the player out.
                self.shell.notice = None;
                if replay.slot.id == self.play.slot.id && replay.has_saved() {
                    self.play.take_back(replay.table, replay.slot);
                }
            }
            Screen::Room(room) => self.parked = Some(room),
            Screen::Practice(mut practice) => practice.leave(&mut self.shell),
            // Nor does the report of an import.
            Screen::Games | Screen::Opening { .. } => self.shell.notice = None,
            Screen::Starting | Screen::Editor(_) | Screen::Learn => {}
        }
    }

    pub(super) fn open_link(&mut self, link: &str) {
        match Table::from_link(link, self.shell.wall_time()) {
            Ok(mut table) => {
                self.greet(&mut table.seats);
                let link = table.sitting.link.clone().unwrap_or_default();
                self.start(table);
                self.shell.ask_store(Job::Read(Vec::new()), Then::DropTwins(link));
            }
            Err(error) => {
                let language = self.language();
                self.shell.tell(language.fill(Text::BadLink, &[&language.read_error(&error)]));
            }
        }
    }

    /// Gives the people at a new game their names and switches.
    pub(super) fn greet(&mut self, seats: &mut [Seat; 2]) {
        let (people, table) = (&mut self.shell.settings.people, &self.play.table);
        if table.seats.iter().any(|seat| seat.threat_marks) && table.sitting.next_seats.is_none() {
            people.remember_marks(&table.seats);
        }
        people.greet(seats);
    }

    /// A new game as last chosen in New game.
    pub(super) fn table_as_set_up(&mut self) -> Table {
        let mut table = self.shell.settings.setup.table(self.shell.wall_time());
        self.greet(&mut table.seats);
        table
    }

    pub(super) fn start(&mut self, table: Table) {
        self.go(Route::Play);
        let mut slot = Slot::new(&mut self.shell);
        slot.save(&table, &mut self.shell);
        self.sit_at(table, slot);
        // For the score.
        self.shell.read_index();
    }

    pub(super) fn resume(&mut self, id: String) {
        self.shell.notice = None;
        if id == self.play.slot.id {
            self.go(Route::Play);
        } else {
            self.shell.ask_store(Job::Read(vec![id.clone()]), Then::Resume(id, self.route()));
        }
    }

    /// For a game that has been deleted.
    pub(super) fn clear_table(&mut self) {
        let (table, slot) = (self.table_as_set_up(), Slot::new(&mut self.shell));
        self.play.catch_up(table, slot, &mut self.shell);
    }

    pub(super) fn sit_at(&mut self, table: Table, slot: Slot) {
        self.shell.effects.push(Effect::RememberGame(slot.id.clone()));
        self.shell.drop_remark();
        self.play.leave(&mut self.shell);
        let left = std::mem::replace(&mut self.play, Play::new(table, slot, &self.shell));
        let (table, link) = (left.kept(), &self.play.table.sitting.link);
        if left.is_unsaved() || left.slot.id == self.play.slot.id {
            return;
        }
        if table.is_blank() || link.is_some() && *link == table.sitting.link {
            self.drop_game(left.slot.id.clone(), left.slot.stamp);
        } else if table.is_unfinished() {
            let resume = Offer::Command(Command::Resume(left.slot.id.clone()));
            self.shell.offer(Text::GameKept, Text::Resume, resume);
        }
    }
}

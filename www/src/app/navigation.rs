//! Moving between screens, and between games.

use super::command::Command;
use super::editor::Editor;
use super::effect::Effect;
use super::learn::Practice;
use super::library::Entry;
use super::play::Play;
use super::replay::Replay;
use super::room::Room;
use super::route::Route;
use super::shell::Offer;
use super::slot::Slot;
use super::table::Table;
use super::text::Text;
use super::{App, Errand, Screen};
use gomoku::record::link;
use gomoku::rules::Position;

impl App {
    /// The address changed under the app: by a link, or by the browser's Back or Forward.
    pub(super) fn follow_address(&mut self, hash: String) {
        self.stepped = false;
        if let Some(route) = Route::of(&hash) {
            return self.show(route);
        }
        // A link is used once, so that a reload keeps the moves played since.
        self.switch(Route::Play);
        if !self.shell.saving && self.play.table.is_unfinished() {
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
        if self.stepped {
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
            Screen::Play => Route::Play,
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
                    self.library.show_first_page();
                }
                self.with_library(None);
                Screen::Games
            }
            Route::Replay(id) if id == self.play.slot.id => Screen::Replay(Box::new(Replay::new(
                self.play.table.clone(),
                self.play.slot.clone(),
            ))),
            Route::Replay(id) => self.replay_screen(&id).unwrap_or_else(|| {
                self.with_library(Some(Errand::Replay(id)));
                Screen::Games
            }),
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
        // Coming back from Try again finds the review where it was.
        if let Screen::Replay(replay) = &mut self.screen
            && let Some(review) = self.interrupted_review.take()
        {
            replay.resume_review(review, &mut self.shell);
        }
        self.shell.effects.push(Effect::ScreenChanged(returns_to.map(|it| format!("go:{it}"))));
    }

    pub(super) fn replay_screen(&mut self, id: &str) -> Option<Screen> {
        let (table, slot) = self.library.get(id)?.open(&mut self.shell)?;
        Some(Screen::Replay(Box::new(Replay::new(table, slot))))
    }

    fn leave_screen(&mut self) {
        // A button on a notice belongs to the screen that offered it.
        self.shell.notice.take_if(|notice| notice.until.is_some());
        match std::mem::replace(&mut self.screen, Screen::Play) {
            Screen::Play => {
                self.play.leave(&mut self.shell);
                self.library.note(&self.play.table, &self.play.slot);
            }
            Screen::Replay(mut replay) => {
                self.left = replay.is_unsaved().then(|| {
                    replay.leave(&mut self.shell);
                    (replay.table.clone(), replay.slot.clone())
                });
                replay.dismiss_coach(&mut self.shell);
                // What was said of the record does not follow the player out.
                self.shell.notice = None;
                self.library.note(&replay.table, &replay.slot);
                if replay.slot.id == self.play.slot.id {
                    self.play.table.study.clone_from(&replay.table.study);
                    self.play.slot = replay.slot.clone();
                }
            }
            Screen::Room(room) => self.parked = Some(room),
            Screen::Practice(mut practice) => practice.leave(&mut self.shell),
            // Nor does the report of an import.
            Screen::Games => self.shell.notice = None,
            Screen::Editor(_) | Screen::Learn => {}
        }
    }

    pub(super) fn open_link(&mut self, link: &str) {
        match Table::from_link(link, self.shell.now) {
            Ok(table) => self.start(table),
            Err(error) => {
                let language = self.language();
                self.shell.tell(language.fill(Text::BadLink, &[&language.read_error(&error)]));
            }
        }
    }

    pub(super) fn start(&mut self, table: Table) {
        self.go(Route::Play);
        // Reusing a blank game's record keeps storage free of them.
        let mut slot = if self.play.table.is_blank() {
            self.play.slot.clone()
        } else {
            Slot::new(&mut self.shell)
        };
        slot.save(&table, &mut self.shell);
        self.sit_at(table, slot);
    }

    pub(super) fn resume(&mut self, id: &str) {
        self.go(Route::Play);
        self.shell.notice = None;
        if let Some(entry) = self.library.get(id).filter(|_| id != self.play.slot.id).cloned() {
            self.take_up(&entry);
        }
    }

    pub(super) fn take_up(&mut self, entry: &Entry) {
        if let Some((table, slot)) = entry.open(&mut self.shell) {
            self.sit_at(table, slot);
        }
    }

    fn sit_at(&mut self, table: Table, slot: Slot) {
        self.shell.effects.push(Effect::RememberGame(slot.id.clone()));
        self.play.leave(&mut self.shell);
        let Play { table, slot, .. } = std::mem::replace(&mut self.play, Play::new(table, slot));
        if slot.id != self.play.slot.id {
            // My games reads finished games from storage, so they need not pile up here.
            if table.is_unfinished() || !self.shell.saving {
                self.library.note(&table, &slot);
            }
            if table.is_unfinished() {
                self.shell.offer(
                    Text::GameKept,
                    Text::Resume,
                    Offer::Command(Command::Resume(slot.id)),
                );
            }
        }
    }
}

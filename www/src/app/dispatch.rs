//! The events and commands that concern the whole page rather than one screen.

use super::command::Command;
use super::event::Event;
use super::play::Play;
use super::route::Route;
use super::shell::Offer;
use super::slot::Slot;
use super::{App, Errand, Screen};
use gomoku::game::Game;
use gomoku::record::{Record, link};

impl App {
    /// Hands back what is for the screen.
    pub(super) fn handle(&mut self, event: Event) -> Option<Event> {
        match event {
            Event::Command(command) => return self.command(command).map(Event::Command),
            Event::Edited(dialog, form) => self.edit(dialog, &form),
            Event::Submitted(dialog, form) => self.submit(dialog, &form),
            Event::Sent(delivery) => self.report_delivery(delivery),
            Event::Address(hash) => {
                self.follow_address(hash);
                self.rejoin_room();
            }
            Event::AddressIsStep => self.stepped = true,
            Event::Import(files) => self.with_library(Some(Errand::Import(files))),
            Event::Input(name, rule) if name == "read-as" => self.change_rule(rule.parse().ok()?),
            Event::Device(device) => self.shell.device = device,
            Event::Visible(visible) => {
                self.shell.visible = visible;
                if visible && matches!(self.screen, Screen::Games) {
                    self.with_library(None);
                }
                return Some(event);
            }
            _ => return self.hear_storage(event),
        }
        None
    }

    fn command(&mut self, command: Command) -> Option<Command> {
        match command {
            Command::Open(dialog) => self.open_dialog(dialog),
            Command::Go(route) => self.go(route),
            Command::Switch(route) => self.switch(route),
            Command::Back => self.back(),
            Command::Why => {
                self.interrupted_review = None;
                if let Screen::Room(room) = &self.screen {
                    let (table, slot) = room.finished_game()?;
                    // Where nothing can be stored, this is the only copy.
                    self.library.note(table, slot);
                    self.with_library(Some(Errand::Review(slot.id.clone())));
                    return None;
                }
                self.go(Route::Replay(self.play.slot.id.clone()));
                return Some(Command::Review);
            }
            Command::Retry => {
                let Screen::Replay(replay) = &self.screen else { return None };
                let exercise = replay.exercise()?;
                self.interrupted_review = replay.finished_review();
                self.go(Route::Practice(exercise));
            }
            Command::Share(format) => self.share.as_mut()?.send(format, &mut self.shell),
            Command::Choose(index) => self.choose(index),
            Command::PlayAgain if self.play.table.is_over() => {
                self.start(self.play.table.rematch(self.shell.now));
            }
            Command::ReplayThis => self.go(Route::Replay(self.play.slot.id.clone())),
            Command::PlayFromHere => self.propose(self.shown_game()),
            Command::EditPosition => {
                let position = Game::from_position(self.shown_game().position().clone());
                self.go(Route::Editor(link::write(&position)));
            }
            Command::Keep => _ = self.keep(&Record::from_game(&self.shown_game()), Self::go),
            Command::Resume(id) => self.resume(&id),
            Command::Delete(ref id) if *id == self.play.slot.id => {
                self.play = Play::new(
                    self.shell.settings.setup.table(self.shell.now),
                    Slot::new(&mut self.shell),
                );
                return Some(command);
            }
            Command::Delete(ref id) if self.shell.identity.note_deleted(id) => {
                self.shell.save_identity();
                return Some(command);
            }
            Command::LeaveRoom => self.parked.take()?.quit(&mut self.shell),
            Command::Dismiss => self.shell.notice = None,
            Command::NoticeAction => match self.shell.notice.take()?.action?.1 {
                Offer::Command(command) => return self.command(command),
                Offer::OpenLink(link) => self.open_link(&link),
            },
            _ => return Some(command),
        }
        None
    }
}

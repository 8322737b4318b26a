//! The events and commands that concern the whole page rather than one screen.

use super::command::Command;
use super::dialogs::OpenDialog;
use super::event::Event;
use super::route::Route;
use super::shell::Offer;
use super::{App, Screen};
use gomoku::game::Game;
use gomoku::record::link;

impl App {
    /// Hands back what is for the screen.
    pub(super) fn handle(&mut self, event: Event) -> Option<Event> {
        match event {
            Event::Command(command) => return self.command(command).map(Event::Command),
            Event::Edited(dialog, form) => self.edit(dialog, &form),
            Event::Submitted(dialog, form) => self.submit(dialog, &form),
            Event::DialogClosed(dialog) => _ = self.dialog.take_if(|it| it.id() == dialog),
            Event::Sent(delivery) => self.report_delivery(delivery),
            Event::Address(hash) => {
                self.follow_address(hash);
                self.rejoin_room();
            }
            Event::AddressIsStep => self.stepped = true,
            Event::Import(files) => self.import(files),
            Event::ClockOffset(offset) => self.shell.clock_offset = offset,
            Event::Input(name, rule) if name == "read-as" => self.change_rule(rule.parse().ok()?),
            Event::Device(device) => self.shell.device = device,
            Event::Visible(visible) => {
                self.shell.visible = visible;
                // A tab that slept may have missed the news of other tabs.
                self.shell.library.mark_stale();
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
                let slot = match &self.screen {
                    Screen::Room(room) => room.finished_game()?.1,
                    _ => &self.play.slot,
                };
                self.go(Route::Replay(slot.id.clone()));
                if let Screen::Opening { then, .. } = &mut self.screen {
                    *then = Some(Command::Review);
                }
                return Some(Command::Review);
            }
            Command::Retry => {
                let Screen::Replay(replay) = &self.screen else { return None };
                let exercise = replay.exercise()?;
                self.interrupted_review = replay.finished_review();
                self.go(Route::Practice(exercise));
            }
            Command::Share(format) => {
                if let Some(OpenDialog::Share(share)) = &mut self.dialog {
                    share.send(format, &mut self.shell);
                }
            }
            Command::Choose(index) => self.choose(index),
            Command::PlayAgain if self.play.table.is_over() => {
                self.start(self.play.table.rematch(self.shell.wall_time()));
            }
            Command::ReplayThis => self.go(Route::Replay(self.play.slot.id.clone())),
            Command::PlayFromHere => self.propose(self.shown_game()),
            Command::EditPosition => {
                let position = Game::from_position(self.shown_game().position().clone());
                self.go(Route::Editor(link::write(&position)));
            }
            Command::Keep => self.keep_position(),
            Command::Resume(id) => self.resume(id),
            Command::Delete(id) => self.delete(id),
            Command::Undelete => self.restore(),
            Command::LeaveRoom => self.parked.take()?.quit(&mut self.shell),
            Command::Dismiss => (self.shell.notice, self.shell.undo) = (None, None),
            Command::NoticeAction => match self.shell.take_offer()? {
                Offer::Command(command) => return self.command(command),
                Offer::OpenLink(link) => self.open_link(&link),
            },
            _ => return Some(command),
        }
        None
    }
}

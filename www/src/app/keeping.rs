//! What comes back from storage.

use super::command::Command;
use super::effect::{Effect, Kept};
use super::event::Event;
use super::learn::Progress;
use super::library::Entry;
use super::room::Identity;
use super::route::Route;
use super::settings::Settings;
use super::text::Text;
use super::{App, Errand, Screen};

impl App {
    /// Hands back any event that is not from storage.
    pub(super) fn hear_storage(&mut self, event: Event) -> Option<Event> {
        let shell = &mut self.shell;
        match event {
            Event::Loaded(kept, json) => {
                let (read, warning) = match kept {
                    Kept::Settings => (
                        Settings::read(&json).map(|it| shell.settings = it),
                        Text::SettingsSetAside,
                    ),
                    Kept::Progress => (
                        Progress::read(&json).map(|it| shell.progress = it),
                        Text::ProgressSetAside,
                    ),
                    Kept::Identity => (
                        Identity::read(&json).map(|it| shell.identity = it),
                        Text::IdentitySetAside,
                    ),
                };
                if read.is_err() {
                    shell.effects.push(Effect::SetAside(kept));
                    shell.warn(warning);
                }
            }
            // It comes late when no game was expected, and must not replace one begun meanwhile.
            Event::GameLoaded(id, _) if !self.play.table.is_blank() || id == self.play.slot.id => {}
            Event::GameLoaded(id, json) => {
                if let Some(entry) =
                    Entry::read(id, &json, shell).filter(|it| it.stored.is_played_here())
                {
                    self.take_up(&entry);
                }
            }
            Event::GamesLoaded(records) => {
                self.library.load(records, shell);
                for errand in std::mem::take(&mut self.errands) {
                    self.run(errand);
                }
            }
            Event::Saved => (shell.saving, self.left) = (true, None),
            Event::SaveRefused(id) if self.left.as_ref().is_some_and(|it| it.1.id == id) => {
                let (table, mut slot) = self.left.take()?;
                slot.fork(&table, shell);
                self.with_library(None);
            }
            Event::StorageBlocked | Event::SaveFailed => {
                // Once is enough: every move would fail the same way.
                if std::mem::take(&mut shell.saving) {
                    let blocked = matches!(event, Event::StorageBlocked);
                    shell.warn(if blocked { Text::StorageBlocked } else { Text::SaveFailed });
                }
            }
            _ => return Some(event),
        }
        None
    }

    /// Reads the stored games afresh, as another tab may have changed them, then runs the errand.
    pub(super) fn with_library(&mut self, errand: Option<Errand>) {
        self.errands.extend(errand);
        self.shell.effects.push(Effect::LoadGames);
    }

    fn run(&mut self, errand: Errand) {
        match errand {
            Errand::Replay(id) if matches!(self.screen, Screen::Games) => {
                if let Some(screen) = self.replay_screen(&id) {
                    self.screen = screen;
                } else {
                    self.switch(Route::Games);
                    if self.shell.notice.is_none() {
                        self.shell.warn(Text::NoSuchGame);
                    }
                }
            }
            Errand::Review(id) if matches!(self.screen, Screen::Room(_)) => {
                self.go(Route::Replay(id));
                if let Screen::Replay(replay) = &mut self.screen {
                    replay.update(&Event::Command(Command::Review), &mut self.shell);
                }
            }
            Errand::Replay(_) | Errand::Review(_) => {}
            Errand::Import(files) => self.import(files),
        }
    }
}

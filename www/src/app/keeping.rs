//! What comes back from storage, and what is imported into it.

use super::command::Command;
use super::effect::{Effect, Kept};
use super::event::{Dialog, Event};
use super::form::Fields;
use super::learn::Progress;
use super::library::{Entry, Import, Source};
use super::room::Identity;
use super::route::Route;
use super::settings::Settings;
use super::text::Text;
use super::{App, Errand, Screen};
use gomoku::record::{Note, Record};
use gomoku::rules::Rule;
use std::rc::Rc;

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

    fn import(&mut self, files: Vec<Vec<u8>>) {
        self.shell.notice = None;
        self.offered.clear();
        self.sources.clear();
        for bytes in files {
            match self.library.import(&bytes, None, &mut self.shell) {
                Import::Nothing => {}
                Import::Restored(ids) => self.show_restored(&ids),
                Import::Games(records) => {
                    self.typed.clear();
                    let bytes: Rc<[u8]> = bytes.into();
                    self.sources.extend(
                        (0..records.len()).map(|index| Source { bytes: bytes.clone(), index }),
                    );
                    self.offered.extend(records);
                }
            }
        }
        match self.offered.len() {
            0 => {}
            1 => self.choose(Some(0)),
            _ => self.shell.effects.push(Effect::Open(Dialog::Choose, Fields::default())),
        }
    }

    fn show_restored(&mut self, ids: &[String]) {
        let notice = self.shell.notice.take();
        self.typed.clear();
        // The game on the table may have gone further on the other device.
        let further =
            self.library.get(&self.play.slot.id).filter(|it| ids.contains(&it.id)).cloned();
        self.go(Route::Games);
        if let Some(entry) = further {
            self.take_up(&entry);
        }
        self.shell.notice = notice;
    }

    /// Keeps one of the offered games and opens it, or keeps them all.
    pub(super) fn choose(&mut self, index: Option<usize>) {
        let offered = std::mem::take(&mut self.offered);
        if let Some((record, source)) =
            index.and_then(|it| offered.get(it).zip(self.sources.get(it).cloned()))
        {
            self.open_record(record, source, Self::go);
        } else {
            let (language, earlier) = (self.language(), self.shell.notice.take());
            let (_, new) = self.library.add(&offered, &mut self.shell);
            self.go(Route::Games);
            let is_cut = |it: &&Record| it.notes.iter().any(|it| matches!(it, Note::Cut { .. }));
            let cut = offered.iter().filter(is_cut).count();
            let mut notes = vec![language.fill(Text::Imported, &[&new, &(offered.len() - new)])];
            notes.extend((cut > 0).then(|| language.fill(Text::GamesCut, &[&cut])));
            notes.extend(earlier.map(|notice| notice.text));
            self.shell.tell(notes.join(" "));
        }
        self.sources.clear();
    }

    /// Stores a game and opens it by `arrive`. Returns its entry if it was new.
    pub(super) fn keep(&mut self, record: &Record, arrive: fn(&mut Self, Route)) -> Option<Entry> {
        let (mut ids, new) = self.library.add(std::slice::from_ref(record), &mut self.shell);
        let id = ids.pop()?;
        let entry = self.library.get(&id).filter(|_| new > 0).cloned();
        arrive(self, Route::Replay(id));
        entry
    }

    fn open_record(&mut self, record: &Record, source: Source, arrive: fn(&mut Self, Route)) {
        let earlier = self.shell.notice.take().map(|notice| notice.text);
        self.just_imported = self.keep(record, arrive).map(|entry| (entry, source));
        let language = self.language();
        let notes: Vec<_> = earlier
            .into_iter()
            .chain(record.notes.iter().take(3).map(|it| language.note(it)))
            .collect();
        if !notes.is_empty() {
            self.shell.tell(notes.join(" "));
        }
    }

    /// Reads the imported game in replay again. A rule can cut moves off, so the result replaces
    /// the first reading only while the file is at hand and nothing has been added.
    pub(super) fn change_rule(&mut self, rule: Rule) {
        let Screen::Replay(replay) = &mut self.screen else { return };
        replay.leave(&mut self.shell);
        let (id, study) = (replay.slot.id.clone(), replay.table.study.clone().unwrap_or_default());
        let untouched = self
            .just_imported
            .take()
            .filter(|(it, _)| it.id == id && it.stored.study.as_ref() == Some(&study))
            .map(|(_, source)| source);
        let source =
            untouched.clone().unwrap_or(Source { bytes: study.into_bytes().into(), index: 0 });
        self.shell.notice = None;
        if let Import::Games(records) =
            self.library.import(&source.bytes, Some(rule), &mut self.shell)
            && let Some(record) = records.get(source.index)
        {
            self.open_record(record, source, Self::switch);
            if untouched.is_some() && self.route() != Route::Replay(id.clone()) {
                self.library.discard(&id, &mut self.shell);
            }
        }
    }
}

//! From files and pasted text to games on the screen.

use super::effect::Effect;
use super::event::{Dialog, Upload};
use super::form::Fields;
use super::library::{Entry, Import, Source};
use super::route::Route;
use super::text::Text;
use super::{App, Screen};
use gomoku::record::{Limit, Note, ReadError, Record};
use gomoku::rules::Rule;
use std::{collections::HashSet, mem::discriminant, rc::Rc};

/// A notice has room for so many refused files.
const NAMED: usize = 2;

impl App {
    /// A file that cannot be read keeps none of the others out.
    pub(super) fn import(&mut self, files: Vec<(String, Upload)>) {
        self.shell.notice = None;
        self.offered.clear();
        self.sources.clear();
        let (language, is_alone) = (self.language(), files.len() == 1);
        let mut refusals = Vec::new();
        for (name, upload) in files {
            let cause = match upload {
                Upload::Bytes(bytes) => self.take_in(&name, bytes.into()).err(),
                Upload::TooLarge => Some(language.read_error(&ReadError::TooLarge(Limit::Bytes))),
                Upload::Unreadable => Some(language.say(Text::FileUnreadable)),
            };
            refusals.extend(cause.map(|cause| {
                if is_alone {
                    language.fill(Text::BadFile, &[&cause])
                } else {
                    language.fill(Text::BadFileNamed, &[&name, &cause])
                }
            }));
        }
        if refusals.len() > NAMED {
            let more = refusals.drain(NAMED..).len();
            refusals.push(language.fill(Text::MoreBadFiles, &[&more]));
        }
        if !refusals.is_empty() {
            refusals.extend(self.shell.notice.take().map(|notice| notice.text));
            self.shell.tell(refusals.join(" "));
        }
        match self.offered.len() {
            0 => {}
            1 => self.choose(Some(0)),
            _ => self.shell.effects.push(Effect::Open(Dialog::Choose, Fields::default())),
        }
    }

    /// Offers a file's games, or says why it cannot.
    fn take_in(&mut self, name: &str, bytes: Rc<[u8]>) -> Result<(), String> {
        match self.library.import(&bytes, None, &mut self.shell)? {
            Import::Restored(ids) => self.show_restored(&ids),
            Import::Games(mut records) => {
                // Without this, a folder of nameless records would all be called Black v White.
                if let [only] = &mut records[..]
                    && only.title.is_empty()
                    && only.players.iter().all(String::is_empty)
                {
                    name.clone_into(&mut only.title);
                }
                self.typed.clear();
                let sources = std::iter::repeat_n(bytes, records.len()).enumerate();
                self.sources.extend(sources.map(|(index, bytes)| Source { bytes, index }));
                self.offered.extend(records);
            }
        }
        Ok(())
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
            let count = |is_meant: fn(&Note) -> bool, text| {
                let count = offered.iter().filter(|it| it.notes.iter().any(is_meant)).count();
                (count > 0).then(|| language.fill(text, &[&count]))
            };
            let mut notes = vec![language.fill(Text::Imported, &[&new, &(offered.len() - new)])];
            notes.extend(count(|it| matches!(it, Note::RuleAssumed(_)), Text::RulesAssumed));
            notes.extend(count(|it| matches!(it, Note::Cut { .. }), Text::GamesCut));
            notes.extend(other_notes(&offered).into_iter().map(|it| language.note(it)));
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
        let notes: Vec<_> =
            earlier.into_iter().chain(record.notes.iter().map(|it| language.note(it))).collect();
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
        if let Ok(Import::Games(records)) =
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

/// What is not told by a count of games: one note of each kind.
fn other_notes(records: &[Record]) -> Vec<&Note> {
    let kind = |note: &Note| {
        let part = if let Note::LeftOut(part) = note { Some(discriminant(part)) } else { None };
        (discriminant(note), part)
    };
    let mut kinds = HashSet::new();
    let notes = records.iter().flat_map(|record| &record.notes);
    notes
        .filter(|it| !matches!(it, Note::RuleAssumed(_) | Note::Cut { .. }))
        .filter(|it| kinds.insert(kind(it)))
        .collect()
}

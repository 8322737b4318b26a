//! From files and pasted text to games on the screen, and what is said of them.

use super::dialogs::OpenDialog;
use super::event::{Dialog, Upload};
use super::form::Fields;
use super::library::import::{Arrival, Arrivals, Candidates, Origin, Source};
use super::library::{Entry, Then, backup};
use super::route::Route;
use super::slot::Slot;
use super::store::{Job, Records};
use super::stored::{Stamp, Unreadable, to_json};
use super::text::Text;
use super::{App, Screen};
use gomoku::game::Outcome;
use gomoku::record::{self, Note, ReadOptions, Record};
use gomoku::rules::Rule;
use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;
use std::rc::Rc;

/// A notice has room for so many refused files.
const NAMED: usize = 2;

#[derive(Default)]
pub struct Importer {
    /// Text from the Import dialog, kept until it has been read so that a slip can be mended.
    pub typed: String,
    /// What has been said of the latest import. Its steps end one by one, and share a notice.
    said: Vec<String>,
    /// The id of the game that came in last, and its file.
    latest: Option<(String, Source)>,
}

/// What some files hold.
#[derive(Default)]
struct Contents {
    backed_up: Option<Vec<Option<Entry>>>,
    records: Vec<(Record, Source)>,
}

impl App {
    /// A file that cannot be read keeps none of the others out.
    pub(super) fn import(&mut self, files: Vec<(String, Upload)>) {
        self.begin_report();
        let (language, is_alone) = (self.language(), files.len() == 1);
        let (mut contents, mut refusals) = (Contents::default(), Vec::new());
        for (name, upload) in files {
            let cause = match upload {
                Upload::Bytes(bytes) => self.read_file(&name, &bytes.into(), &mut contents).err(),
                Upload::TooLarge { limit_mb } => Some(language.fill(Text::TooLarge, &[&limit_mb])),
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
        if refusals.is_empty() {
            self.importer.typed.clear();
        } else if refusals.len() > NAMED {
            let more = refusals.drain(NAMED..).len();
            refusals.push(language.fill(Text::MoreBadFiles, &[&more]));
        }
        if let Some(games) = contents.backed_up {
            let unreadable = games.iter().filter(|it| it.is_none()).count();
            self.go(Route::Games);
            self.take_in(Arrivals::Backup(games.into_iter().flatten().collect(), unreadable));
        }
        self.report(refusals);
        match contents.records.len() {
            0 => {}
            1 => self.choose_from(contents.records, Some(0)),
            _ => self.open_with(OpenDialog::Choose(contents.records), Fields::default()),
        }
    }

    /// An error is the cause, in the player's language.
    fn read_file(&self, name: &str, bytes: &Rc<[u8]>, into: &mut Contents) -> Result<(), String> {
        let language = self.language();
        if let Some(text) = backup::recognise(bytes) {
            let games = backup::read(text).map_err(|why| match why {
                Unreadable::Newer => language.say(Text::BackupFromNewerVersion),
                Unreadable::Damaged => language.say(Text::BackupDamaged),
            })?;
            into.backed_up.get_or_insert_default().extend(games);
            return Ok(());
        }
        let records = record::read(bytes, &ReadOptions::default())
            .map_err(|error| language.read_error(&error))?;
        let name = if records.len() == 1 { name } else { "" };
        let source = |index| Source { name: name.to_owned(), bytes: bytes.clone(), index };
        into.records.extend(records.into_iter().zip((0..).map(source)));
        Ok(())
    }

    /// Keeps one of the offered games and opens it, or keeps them all.
    pub(super) fn choose(&mut self, index: Option<usize>) {
        let offer = self.dialog.take_if(|it| it.id() == Dialog::Choose);
        if let Some(OpenDialog::Choose(offered)) = offer {
            self.choose_from(offered, index);
        }
    }

    fn choose_from(&mut self, offered: Vec<(Record, Source)>, index: Option<usize>) {
        if let Some(index) = index {
            if let Some((record, source)) = offered.into_iter().nth(index) {
                let title = source.name.clone();
                self.keep(record, &title, Some(source), Origin::Outside);
            }
            return;
        }
        // A millisecond apart, so that the list has them in their file's order.
        let times = (0..).map(|place| self.shell.wall_time().saturating_sub(place));
        let games = offered.into_iter().zip(times);
        let games = games.map(|((record, source), time)| Arrival::new(record, &source.name, time));
        let games = games.collect();
        self.go(Route::Games);
        self.take_in(Arrivals::Several(games));
    }

    /// Keeps the editor's position.
    pub(super) fn keep_position(&mut self) {
        self.begin_report();
        self.keep(Record::from_game(&self.shown_game()), "", None, Origin::Outside);
    }

    fn keep(&mut self, record: Record, title: &str, source: Option<Source>, origin: Origin) {
        let game = Box::new(Arrival::new(record, title, self.shell.wall_time()));
        self.take_in(Arrivals::One { game, source, from: self.route(), origin });
    }

    /// Reads the imported game in replay again. A rule can cut moves off, so the result replaces
    /// the first reading only while the file is at hand and nothing has been added.
    pub(super) fn change_rule(&mut self, rule: Rule) {
        let Screen::Replay(replay) = &mut self.screen else { return };
        replay.leave(&mut self.shell);
        let (id, table) = (replay.slot.id.clone(), replay.table.clone());
        let is_untouched = table.updated == table.created;
        let file = self.importer.latest.take().filter(|it| it.0 == id && is_untouched);
        let read_again = |bytes: &[u8], index| {
            record::read(bytes, &ReadOptions { rule: Some(rule) }).ok()?.into_iter().nth(index)
        };
        self.begin_report();
        if let Some((_, source)) = file {
            if let Some(record) = read_again(&source.bytes, source.index) {
                let title = source.name.clone();
                self.keep(record, &title, Some(source), Origin::Reread(Some(id)));
            }
        } else if let Some(mut record) =
            table.study.as_ref().and_then(|it| read_again(it.as_bytes(), 0))
        {
            // A five that the new rule does not allow takes its result with it.
            if matches!(table.game.outcome(), Some(Outcome::Five { .. })) {
                record.result = record.main_game().outcome().map(Into::into);
            }
            let language = self.language();
            let title = format!("{} ({})", language.pairing(&table), language.rule_name(rule));
            self.keep(record, &title, None, Origin::Reread(None));
        }
    }

    fn take_in(&mut self, arrivals: Arrivals) {
        self.shell.read_index();
        self.shell.ask_store(Job::Read(Vec::new()), Then::Compare(arrivals));
    }

    pub(super) fn compare(&mut self, arrivals: Arrivals) {
        let ids = self.shell.library.candidates(&arrivals);
        self.shell.ask_store(Job::Read(ids.clone()), Then::Merge(arrivals, ids));
    }

    /// `stored` holds the games that the arrivals may be.
    pub(super) fn merge(&mut self, arrivals: Arrivals, stored: Records) {
        let language = self.language();
        let counted = |text, count: usize| (count > 0).then(|| language.fill(text, &[&count]));
        let (entries, known, more): (Vec<_>, _, _) = match arrivals {
            Arrivals::One { game, source, from, origin } => {
                return self.merge_one(*game, source, &from, origin, &Candidates::new(stored));
            }
            Arrivals::Backup(games, unreadable) => {
                let merged = backup::merge(games, stored, &mut self.shell.rng);
                let entries = merged.to_write.into_iter().map(|(id, stored)| Entry { id, stored });
                let more = vec![
                    counted(Text::GamesUpdated, merged.updated),
                    counted(Text::Unreadable, unreadable),
                ];
                (entries.collect(), [merged.added, merged.known], more)
            }
            Arrivals::Several(games) => {
                let (candidates, mut ids, all) =
                    (Candidates::new(stored), BTreeSet::new(), games.len());
                let noted = |is_meant: fn(&Note) -> bool| {
                    games.iter().filter(|it| it.record.notes.iter().any(is_meant)).count()
                };
                let mut more = vec![
                    counted(Text::RulesAssumed, noted(|it| matches!(it, Note::RuleAssumed(_)))),
                    counted(Text::GamesCut, noted(|it| matches!(it, Note::Cut { .. }))),
                ];
                more.extend(other_notes(&games).into_iter().map(|it| Some(language.note(it))));
                let is_new =
                    |it: &Arrival| candidates.find(it).is_none() && ids.insert(it.entry.id.clone());
                let new: Vec<_> = games.into_iter().filter(is_new).map(|it| it.entry).collect();
                let added = new.len();
                (new, [added, all - added], more)
            }
        };
        let first = language.fill(Text::Imported, &[&known[0], &known[1]]);
        let words = std::iter::once(first).chain(more.into_iter().flatten());
        let words = words.collect::<Vec<_>>().join(" ");
        if entries.is_empty() {
            return self.report(vec![words]);
        }
        let records = entries.iter().map(|it| (it.id.clone(), to_json(&it.stored))).collect();
        self.shell.ask_store(Job::Put(records), Then::Added(entries, words));
    }

    fn merge_one(
        &mut self,
        game: Arrival,
        source: Option<Source>,
        from: &Route,
        origin: Origin,
        candidates: &Candidates,
    ) {
        let (language, known) = (self.language(), candidates.find(&game));
        let id = known.as_ref().map_or(&game.entry.id, |it| &it.0).clone();
        let mut words: Vec<_> = game.record.notes.iter().map(|it| language.note(it)).collect();
        match (known, &origin, game.entry.stored.table()) {
            (Some((_, true)), ..) => words = vec![language.say(Text::AlreadyHereEdited)],
            (Some(_), ..) => words = vec![language.say(Text::AlreadyHere)],
            (None, _, Ok(table)) => {
                let slot = Slot::existing(id.clone(), Stamp::default(), &mut self.shell);
                slot.save_if_new(&table, &mut self.shell);
                self.importer.latest = source.map(|source| (id.clone(), source));
                if matches!(origin, Origin::Reread(None)) {
                    words.insert(0, language.say(Text::ReadAsCopy));
                }
            }
            (None, _, Err(_)) => return self.report(vec![language.say(Text::DamagedGame)]),
        }
        match origin {
            _ if self.route() != *from => {}
            Origin::Outside => self.go(Route::Replay(id)),
            Origin::Reread(first) => {
                self.switch(Route::Replay(id.clone()));
                if let Some(first) = first.filter(|first| *first != id) {
                    self.drop_game(first, Stamp::default());
                }
            }
        }
        self.report(words);
    }

    fn begin_report(&mut self) {
        self.importer.said.clear();
        self.shell.notice = None;
    }

    /// Adds to the notice about the latest import, the newest news first.
    pub(super) fn report(&mut self, words: Vec<String>) {
        self.importer.said.splice(..0, words);
        if !self.importer.said.is_empty() {
            self.shell.tell(self.importer.said.join(" "));
        }
    }
}

/// What is not told by a count of games: one note of each kind.
fn other_notes(games: &[Arrival]) -> Vec<&Note> {
    let kind = |note: &Note| {
        let part = if let Note::LeftOut(part) = note { Some(discriminant(part)) } else { None };
        (discriminant(note), part)
    };
    let mut kinds = HashSet::new();
    let notes = games.iter().flat_map(|game| &game.record.notes);
    notes
        .filter(|it| !matches!(it, Note::RuleAssumed(_) | Note::Cut { .. }))
        .filter(|it| kinds.insert(kind(it)))
        .collect()
}

//! From files and pasted text to games on the screen, and what is said of them.

use super::navigation::Navigator;
use crate::context::Context;
use crate::context::library::import::{Arrival, Arrivals, Candidates, Origin, Source};
use crate::context::library::{Entry, Then, backup};
use crate::context::save_slot::SaveSlot;
use crate::io::event::Upload;
use crate::io::route::Route;
use crate::model::matchup::Matchup;
use crate::model::store::{Job, Records};
use crate::model::stored::{Stamp, Unreadable};
use crate::text::Language;
use crate::text::Text;
use gomoku::game::Outcome;
use gomoku::record::{self, Limits, Note, ReadOptions, Record};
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
    backups: Vec<backup::Contents>,
    records: Vec<(Record, Source)>,
}

impl Contents {
    /// An error is the cause, in the player's language.
    fn read(&mut self, name: &str, bytes: &Rc<[u8]>, language: Language) -> Result<(), String> {
        if let Some(text) = backup::recognise(bytes) {
            let backup = backup::read(text).map_err(|why| match why {
                Unreadable::Newer => language.say(Text::BackupFromNewerVersion),
                Unreadable::Damaged => language.say(Text::BackupDamaged),
            })?;
            self.backups.push(backup);
            return Ok(());
        }
        let records = record::read(bytes, &ReadOptions::default())
            .map_err(|error| language.read_error(&error))?;
        let name = if records.len() == 1 { name } else { "" };
        let source = |index| Source { name: name.to_owned(), bytes: bytes.clone(), index };
        self.records.extend(records.into_iter().zip((0..).map(source)));
        Ok(())
    }
}

impl Importer {
    /// Takes in backups, and returns the games of other files. One that cannot be read keeps none
    /// of the others out.
    pub fn read(
        &mut self,
        files: Vec<(String, Upload)>,
        nav: &mut Navigator,
        cx: &mut Context,
    ) -> Vec<(Record, Source)> {
        self.begin_report(cx);
        let (language, is_alone) = (cx.language(), files.len() == 1);
        let (mut contents, mut refusals) = (Contents::default(), Vec::new());
        for (name, upload) in files {
            let cause = match upload {
                Upload::Bytes(bytes) => contents.read(&name, &bytes.into(), language).err(),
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
            self.typed.clear();
        } else if refusals.len() > NAMED {
            let more = refusals.drain(NAMED..).len();
            refusals.push(language.fill(Text::MoreBadFiles, &[&more]));
        }
        if !contents.backups.is_empty() {
            nav.go(Route::Games, cx);
            refusals.extend(restore(contents.backups, cx));
        }
        self.report(refusals, cx);
        contents.records
    }

    /// Keeps the editor's position.
    pub fn keep_position(&mut self, record: Record, nav: &mut Navigator, cx: &mut Context) {
        self.begin_report(cx);
        keep(record, "", None, Origin::Outside, nav, cx);
    }

    /// Reads the imported game in replay again. A rule can cut moves off, so the result replaces
    /// the first reading only while the file is at hand and nothing has been added.
    pub fn reread(
        &mut self,
        id: String,
        matchup: &Matchup,
        rule: Rule,
        nav: &mut Navigator,
        cx: &mut Context,
    ) {
        let is_untouched = matchup.updated == matchup.created;
        let file = self.latest.take().filter(|it| it.0 == id && is_untouched);
        let read_again = |bytes: &[u8], index| {
            let options = ReadOptions { rule: Some(rule), limits: Limits::LARGE };
            record::read(bytes, &options).ok()?.into_iter().nth(index)
        };
        self.begin_report(cx);
        if let Some((_, source)) = file {
            if let Some(record) = read_again(&source.bytes, source.index) {
                let title = source.name.clone();
                keep(record, &title, Some(source), Origin::Reread(Some(id)), nav, cx);
            }
        } else if let Some(mut record) =
            matchup.study.as_ref().and_then(|it| read_again(it.as_bytes(), 0))
        {
            // A five that the new rule does not allow takes its result with it.
            if matches!(matchup.game.outcome(), Some(Outcome::Five { .. })) {
                record.result = record.main_game().outcome().map(Into::into);
            }
            let language = cx.language();
            let title = format!("{} ({})", language.pairing(matchup), language.rule_name(rule));
            keep(record, &title, None, Origin::Reread(None), nav, cx);
        }
    }

    /// `stored` holds the games that the arrivals may be.
    pub fn merge(
        &mut self,
        arrivals: Arrivals,
        stored: Records,
        nav: &mut Navigator,
        cx: &mut Context,
    ) {
        let language = cx.language();
        let counted = |text, count: usize| (count > 0).then(|| language.fill(text, &[&count]));
        let (entries, known, more): (Vec<_>, _, _) = match arrivals {
            Arrivals::One { game, source, from, origin } => {
                let known = Candidates::new(stored).find(&game);
                let (id, words) = self.keep_one(&game, known, source, &origin, cx);
                open(id, &from, origin, nav, cx);
                return self.report(words, cx);
            }
            Arrivals::Backup(games, unreadable) => {
                let merged = backup::merge(games, stored, &mut cx.rng);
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
            return self.report(vec![words], cx);
        }
        let records = entries.iter().map(Entry::record).collect();
        cx.ask_store(Job::Put(records), Then::Added(entries, words));
    }

    /// Returns the id that the game has here, and what to say of it.
    fn keep_one(
        &mut self,
        game: &Arrival,
        known: Option<(String, bool)>,
        source: Option<Source>,
        origin: &Origin,
        cx: &mut Context,
    ) -> (String, Vec<String>) {
        let language = cx.language();
        let id = known.as_ref().map_or(&game.entry.id, |it| &it.0).clone();
        let mut words: Vec<_> = game.record.notes.iter().map(|it| language.note(it)).collect();
        match (known, game.entry.stored.matchup()) {
            (Some((_, true)), ..) => words = vec![language.say(Text::AlreadyHereEdited)],
            (Some(_), ..) => words = vec![language.say(Text::AlreadyHere)],
            (None, Ok(matchup)) => {
                let slot = SaveSlot::existing(id.clone(), Stamp::default(), cx);
                slot.save_if_new(&matchup, cx);
                self.latest = source.map(|source| (id.clone(), source));
                if matches!(origin, Origin::Reread(None)) {
                    words.insert(0, language.say(Text::ReadAsCopy));
                }
            }
            (None, Err(_)) => words = vec![language.say(Text::DamagedGame)],
        }
        (id, words)
    }

    fn begin_report(&mut self, cx: &mut Context) {
        self.said.clear();
        cx.notice = None;
    }

    /// Adds to the notice about the latest import, the newest news first.
    pub fn report(&mut self, words: Vec<String>, cx: &mut Context) {
        self.said.splice(..0, words);
        if !self.said.is_empty() {
            cx.tell(self.said.join(" "));
        }
    }
}

/// Returns what to say of their progress and settings. The games are told of once they are stored.
fn restore(backups: Vec<backup::Contents>, cx: &mut Context) -> Vec<String> {
    let (before, mut games, mut words) = (cx.progress.clone(), Vec::new(), Vec::new());
    let mut settings = None;
    for backup in backups {
        games.extend(backup.games);
        match backup.progress {
            Some(Ok(progress)) => cx.progress.merge(progress),
            Some(Err(_)) => words.push(Text::ProgressNotTaken),
            None => {}
        }
        words.extend(matches!(backup.settings, Some(Err(_))).then_some(Text::SettingsNotTaken));
        settings = backup.settings.and_then(Result::ok).or(settings);
    }
    if cx.progress != before {
        cx.save_progress();
        words.push(Text::ProgressTaken);
    }
    if let Some(settings) = settings {
        cx.take_settings(settings);
    }
    let unreadable = games.iter().filter(|it| it.is_none()).count();
    take_in(Arrivals::Backup(games.into_iter().flatten().collect(), unreadable), cx);
    words.into_iter().map(|it| cx.language().say(it)).collect()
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

/// Stores a game and opens it, once it is known whether it is new.
fn keep(
    record: Record,
    title: &str,
    source: Option<Source>,
    origin: Origin,
    nav: &Navigator,
    cx: &mut Context,
) {
    let game = Box::new(Arrival::new(record, title, cx.wall_time()));
    take_in(Arrivals::One { game, source, from: nav.route(), origin }, cx);
}

fn take_in(arrivals: Arrivals, cx: &mut Context) {
    cx.read_index();
    cx.ask_store(Job::Read(Vec::new()), Then::Compare(arrivals));
}

fn open(id: String, from: &Route, origin: Origin, nav: &mut Navigator, cx: &mut Context) {
    match origin {
        _ if nav.route() != *from => {}
        Origin::Outside => nav.go(Route::Replay(id), cx),
        Origin::Reread(first) => {
            nav.switch(Route::Replay(id.clone()), cx);
            if let Some(first) = first.filter(|first| *first != id) {
                cx.drop_game(first, Stamp::default());
            }
        }
    }
}

/// Keeps one of the offered games and opens it, or keeps them all.
pub fn choose(
    offered: Vec<(Record, Source)>,
    index: Option<usize>,
    nav: &mut Navigator,
    cx: &mut Context,
) {
    if let Some(index) = index {
        if let Some((record, source)) = offered.into_iter().nth(index) {
            let title = source.name.clone();
            keep(record, &title, Some(source), Origin::Outside, nav, cx);
        }
        return;
    }
    // A millisecond apart, so that the list has them in their file's order.
    let times = (0..).map(|place| cx.wall_time().saturating_sub(place));
    let games = offered.into_iter().zip(times);
    let games = games.map(|((record, source), time)| Arrival::new(record, &source.name, time));
    let games = games.collect();
    nav.go(Route::Games, cx);
    take_in(Arrivals::Several(games), cx);
}

//! From files and pasted text to games on the screen, and what is said of them.

use super::navigation::Navigator;
use super::reading::Batch;
use crate::context::Context;
use crate::context::library::import::{Arrivals, Candidates, Origin, Source};
use crate::context::library::shelf::Shelf;
use crate::context::library::{Entry, Then, merging};
use crate::context::save_slot::SaveSlot;
use crate::io::event::Upload;
use crate::io::route::Route;
use crate::model::backup;
use crate::model::matchup::Matchup;
use crate::model::participant::tidy_text;
use crate::model::progress::Progress;
use crate::model::settings::Settings;
use crate::model::store::{Job, Records};
use crate::model::stored::Stamp;
use crate::text::Text;
use crate::worker::reader::{Arrival, Contents, LIMITS};
use gomoku::game::Outcome;
use gomoku::record::{self, ReadOptions, Record};
use gomoku::rules::Rule;
use std::collections::BTreeSet;

/// A notice has room for so many refused files.
const NAMED: usize = 2;
/// Storing more games than this takes long enough to be told.
const QUICKLY_STORED: usize = 1000;

#[derive(Default)]
pub struct Importer {
    /// Text from the Import dialog, kept until it has been read so that a slip can be mended.
    pub typed: String,
    /// What has been said of the latest import. Its steps end one by one, and share a notice.
    said: Vec<String>,
    /// The id of the game that came in last, and its file.
    latest: Option<(String, Source)>,
}

/// The games of some files, to choose from.
pub struct Offered {
    pub games: Vec<Arrival>,
    notes: Vec<String>,
    batch: Batch,
}

impl Importer {
    /// Takes in what has been read, and returns the games if there are several.
    pub fn take(
        &mut self,
        batch: Batch,
        contents: Option<Contents>,
        nav: &mut Navigator,
        cx: &mut Context,
    ) -> Option<Offered> {
        self.begin_report(cx);
        let language = cx.language();
        let Some(Contents { backups, games, notes, refused }) = contents else {
            self.report(vec![language.say(Text::ReaderFailed)], cx);
            return None;
        };
        let refusal = |(file, cause): (usize, String)| {
            let (name, upload) = batch.files.get(file)?;
            let cause = match upload {
                Upload::Bytes(_) => cause,
                Upload::TooLarge { limit_mb } => language.fill(Text::TooLarge, &[limit_mb]),
                Upload::Unreadable => language.say(Text::FileUnreadable),
            };
            Some(if batch.files.len() == 1 {
                language.fill(Text::BadFile, &[&cause])
            } else {
                language.fill(Text::BadFileNamed, &[name, &cause])
            })
        };
        let mut words: Vec<_> = refused.into_iter().filter_map(refusal).collect();
        if words.is_empty() {
            self.typed.clear();
        } else if words.len() > NAMED {
            let more = words.drain(NAMED..).len();
            words.push(language.fill(Text::MoreBadFiles, &[&more]));
        }
        if !backups.is_empty() {
            nav.go(Route::Games, cx);
            words.extend(restore(backups, cx));
        }
        self.report(words, cx);
        let offered = Offered { games, notes, batch };
        if offered.games.len() > 1 {
            return Some(offered);
        }
        offered.choose(Some(0), nav, cx);
        None
    }

    /// Keeps the editor's position.
    pub fn keep_position(&mut self, record: Record, nav: &mut Navigator, cx: &mut Context) {
        self.begin_report(cx);
        keep(record, "", Origin::Outside, nav, cx);
    }

    /// Reads the imported game in replay again. A rule can cut moves off, so the result replaces
    /// the first reading only while the file is at hand and nothing has been added. That file is
    /// then returned, to be read.
    pub fn reread(
        &mut self,
        id: String,
        matchup: &Matchup,
        rule: Rule,
        nav: &Navigator,
        cx: &mut Context,
    ) -> Option<Batch> {
        self.begin_report(cx);
        let is_untouched = matchup.updated == matchup.created;
        if let Some((_, Source { name, bytes, index })) =
            self.latest.take().filter(|it| it.0 == id && is_untouched)
        {
            let files = vec![(name, Upload::Bytes(bytes))];
            return Some(Batch { files, from: nav.route(), again: Some((id, index, rule)) });
        }
        if matchup.bulk.is_some() {
            cx.warn(Text::ImportAgain);
            return None;
        }
        let options = ReadOptions { rule: Some(rule), limits: LIMITS };
        let mut record = record::read(matchup.study.as_ref()?.as_bytes(), &options).ok()?.pop()?;
        // A five that the new rule does not allow takes its result with it.
        if matches!(matchup.game.outcome(), Some(Outcome::Five { .. })) {
            record.result = record.main_game().outcome().map(Into::into);
        }
        let language = cx.language();
        let title = format!("{} ({})", language.pairing(matchup), language.rule_name(rule));
        keep(record, &title, Origin::Reread(None), nav, cx);
        None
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
                let merged = merging::merge(games, stored, &mut cx.rng);
                let entries = merged.to_write.into_iter().map(|(id, stored)| Entry { id, stored });
                let more = vec![
                    counted(Text::GamesUpdated, merged.updated),
                    counted(Text::Unreadable, unreadable),
                ];
                (entries.collect(), [merged.added, merged.known], more)
            }
            Arrivals::Several(games, notes) => {
                let (candidates, mut ids, all) =
                    (Candidates::new(stored), BTreeSet::new(), games.len());
                let more = notes.into_iter().map(Some).collect();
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
        if entries.len() > QUICKLY_STORED {
            cx.tell(language.fill(Text::AddingGames, &[&entries.len()]));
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
        let mut words = game.notes.clone();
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
        match backup.progress.as_deref().map(Progress::read) {
            Some(Ok(progress)) => cx.progress.merge(progress),
            Some(Err(_)) => words.push(Text::ProgressNotTaken),
            None => {}
        }
        let read = backup.settings.as_deref().map(Settings::read);
        words.extend(matches!(read, Some(Err(_))).then_some(Text::SettingsNotTaken));
        settings = read.and_then(Result::ok).or(settings);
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

/// Stores a game and opens it, once it is known whether it is new.
fn keep(record: Record, title: &str, origin: Origin, nav: &Navigator, cx: &mut Context) {
    let game = Box::new(Arrival::new(record, title, cx.language(), cx.wall_time()));
    take_in(Arrivals::One { game, source: None, from: nav.route(), origin }, cx);
}

fn take_in(arrivals: Arrivals, cx: &mut Context) {
    cx.read_cards();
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

impl Offered {
    /// Keeps one of the games and opens it, or keeps them all as a collection.
    pub fn choose(self, index: Option<usize>, nav: &mut Navigator, cx: &mut Context) {
        let Self { mut games, notes, batch } = self;
        if let Some(index) = index {
            let Some(game) = games.into_iter().nth(index) else { return };
            let ((file, index), Batch { files, again, .. }) = (game.place, &batch);
            let source = files.get(file).map(|it| Source {
                name: it.0.clone(),
                bytes: batch.bytes(file),
                index,
            });
            let origin =
                again.as_ref().map_or(Origin::Outside, |it| Origin::Reread(Some(it.0.clone())));
            return take_in(
                Arrivals::One { game: Box::new(game), source, from: batch.from, origin },
                cx,
            );
        }
        let name = match &batch.files[..] {
            [(name, _)] => tidy_text(name.rsplit_once('.').map_or(name, |it| it.0)),
            _ => String::new(),
        };
        let name = if name.is_empty() {
            cx.language().fill(Text::AddedOn, &[&cx.language().date(&cx.today())])
        } else {
            name
        };
        for (game, place) in games.iter_mut().zip(0..) {
            // A millisecond apart, so that the list has them in their file's order.
            let (stored, time) = (&mut game.entry.stored, cx.wall_time().saturating_sub(place));
            (stored.created, stored.updated) = (time, time);
            stored.imported.iter_mut().for_each(|file| file.collection.clone_from(&name));
        }
        cx.shelf = Some(Shelf::Collection(name));
        nav.go(Route::Games, cx);
        take_in(Arrivals::Several(games, notes), cx);
    }
}

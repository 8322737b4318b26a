//! Files into games that are ready to be stored. It runs in a worker of its own, which is ended to
//! cancel it and to give its memory back.

use crate::model::backup;
use crate::model::matchup::{Bulk, Matchup};
use crate::model::stored::{Entry, Stamp, StoredGame, Unreadable, fingerprint};
use crate::model::time::Time;
use crate::text::{Language, Text};
use gomoku::record::{self, Limits, Note, ReadOptions, Record, sgf};
use gomoku::rules::Rule;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::mem::discriminant;

/// Above the largest opening libraries, and RenjuNet's database.
pub const LIMITS: Limits = Limits { bytes: 100 << 20, nodes: 10_000_000, games: 200_000 };
/// A notice has room for so many games that are cut short.
const NAMED: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    /// Of the files, whose bytes come beside this.
    pub names: Vec<String>,
    /// The one game that is wanted, by its index, and the rule to read it under.
    pub again: Option<(usize, Rule)>,
    pub language: Language,
    pub now: Time,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Read {
    /// So many games of so many are ready.
    Progress(usize, usize),
    Done(Contents),
}

/// Words are in the player's language.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Contents {
    pub backups: Vec<backup::Contents>,
    pub games: Vec<Arrival>,
    /// What to say of those, if all are added.
    pub notes: Vec<String>,
    /// Files by their index, each with the cause.
    pub refused: Vec<(usize, String)>,
}

/// A game from a file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arrival {
    pub entry: Entry,
    /// What was assumed or left out.
    pub notes: Vec<String>,
    /// Its title is only its file's name.
    pub is_untitled: bool,
    /// The index of its file, and its own in that.
    pub place: (usize, usize),
}

impl Arrival {
    /// Without `fallback_title`, a folder of nameless records would all be called Black v White.
    pub fn new(mut record: Record, fallback_title: &str, language: Language, now: Time) -> Self {
        let mut bulk = Bulk::of(&record);
        // The same game gets the same id, whatever its file is called.
        let content = bulk.as_ref().map_or_else(|| sgf::write(&record), Bulk::content);
        let is_untitled = record.title.is_empty() && record.players.iter().all(String::is_empty);
        if is_untitled {
            fallback_title.clone_into(&mut record.title);
            if let Some(bulk) = &mut bulk {
                bulk.take_head(&record);
            }
        }
        let mut matchup = Matchup { bulk, ..Matchup::from_record(&record, now) };
        matchup.take_study(&record);
        let (id, stored) =
            (format!("0-{}", fingerprint(&content)), StoredGame::new(&matchup, Stamp::default()));
        let notes = record.notes.iter().map(|it| language.note(it)).collect();
        Self { entry: Entry { id, stored }, notes, is_untitled, place: (0, 0) }
    }
}

/// A file that cannot be read keeps none of the others out.
pub fn read(reading: &Reading, files: &[&[u8]], progress: &dyn Fn(usize, usize)) -> Contents {
    let Reading { names, again, language, now } = reading;
    let (mut contents, mut records) = (Contents::default(), Vec::new());
    let options = ReadOptions { rule: again.map(|it| it.1), limits: LIMITS };
    for (file, (bytes, name)) in files.iter().zip(names).enumerate() {
        let read = if let Some(text) = backup::recognise(bytes) {
            backup::read(text).map(|it| contents.backups.push(it)).map_err(|why| match why {
                Unreadable::Newer => language.say(Text::BackupFromNewerVersion),
                Unreadable::Damaged => language.say(Text::BackupDamaged),
            })
        } else {
            record::read(bytes, &options).map_err(|it| language.read_error(&it)).map(|found| {
                let title = if found.len() == 1 { name } else { "" };
                let wanted =
                    found.into_iter().zip(0..).filter(|it| again.is_none_or(|only| only.0 == it.1));
                records.extend(wanted.map(|(record, index)| (record, title, (file, index))));
            })
        };
        contents.refused.extend(read.err().map(|cause| (file, cause)));
    }
    let is_cut =
        |it: &&(Record, &str, _)| it.0.notes.iter().any(|note| matches!(note, Note::Cut { .. }));
    let cut: Vec<_> = records
        .iter()
        .filter(is_cut)
        .take(NAMED)
        .map(|it| format!("{} #{}", names[it.2.0], it.2.1 + 1))
        .collect();
    contents.notes = notes_on(&records.iter().map(|it| &it.0).collect::<Vec<_>>(), &cut, *language);
    let count = records.len();
    for (done, (record, title, place)) in records.into_iter().enumerate() {
        if done % 500 == 499 {
            progress(done, count);
        }
        contents.games.push(Arrival { place, ..Arrival::new(record, title, *language, *now) });
    }
    contents
}

/// Counts of the usual notes, and one of each other kind. `cut` names the first games that are.
fn notes_on(records: &[&Record], cut: &[String], language: Language) -> Vec<String> {
    let is_assumed: fn(&Note) -> bool = |it| matches!(it, Note::RuleAssumed(_));
    let is_cut: fn(&Note) -> bool = |it| matches!(it, Note::Cut { .. });
    let counts =
        [(Text::RulesAssumed, is_assumed), (Text::GamesCut, is_cut)].map(|(text, is_meant)| {
            let count = records.iter().filter(|it| it.notes.iter().any(is_meant)).count();
            (count > 0).then(|| language.fill(text, &[&count]))
        });
    let kind = |note: &Note| {
        let part = if let Note::LeftOut(part) = note { Some(discriminant(part)) } else { None };
        (discriminant(note), part)
    };
    let mut kinds = HashSet::new();
    let others =
        records.iter().flat_map(|it| &it.notes).filter(|it| !is_assumed(it) && !is_cut(it));
    let others = others.filter(|it| kinds.insert(kind(it))).map(|it| language.note(it));
    let cut = (!cut.is_empty()).then(|| format!("({})", cut.join(", ")));
    counts.into_iter().flatten().chain(cut).chain(others).collect()
}

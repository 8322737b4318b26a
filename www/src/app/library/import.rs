//! Files and pasted text, on their way into My games.

use super::{Entry, Library, backup, fingerprint};
use crate::app::shell::Shell;
use crate::app::stored::{Stamp, StoredGame};
use crate::app::table::Table;
use crate::app::text::Text;
use crate::app::view::View;
use gomoku::record::{self, ReadOptions, Record, sgf};
use gomoku::rules::Rule;
use std::{collections::BTreeSet, rc::Rc};

/// The chooser lists this many games of a file. Add all takes the rest too.
const LISTED: usize = 500;

/// The text that a game was read from, so that it can be read again under another rule.
#[derive(Clone, Debug)]
pub struct Source {
    pub bytes: Rc<[u8]>,
    pub index: usize,
}

/// What came of reading something.
pub enum Import {
    /// A backup, which changed the games with these ids.
    Restored(Vec<String>),
    Games(Vec<Record>),
}

impl Library {
    /// An error is the cause, in the player's language.
    pub fn import(
        &mut self,
        bytes: &[u8],
        rule: Option<Rule>,
        shell: &mut Shell,
    ) -> Result<Import, String> {
        if let Some(text) = backup::recognise(bytes) {
            return Ok(Import::Restored(self.restore(text, shell)));
        }
        let read = record::read(bytes, &ReadOptions { rule });
        read.map(Import::Games).map_err(|error| shell.language().read_error(&error))
    }

    /// Stores the records that are new. Returns every record's id, and how many were new.
    pub fn add(&mut self, records: &[Record], shell: &mut Shell) -> (Vec<String>, usize) {
        let mut known: BTreeSet<_> = self.entries.iter().map(|entry| entry.id.clone()).collect();
        let (mut ids, mut new) = (Vec::new(), Vec::new());
        for (record, place) in records.iter().zip(0..) {
            let study = sgf::write(record);
            // The same game gets the same id, however often it is imported.
            let id = format!("0-{}", fingerprint(&study));
            if known.insert(id.clone()) {
                // A millisecond apart, so that the list has them in their file's order.
                let table = Table::from_record(record, study, shell.now.saturating_sub(place));
                new.push(Entry {
                    id: id.clone(),
                    stored: StoredGame::new(&table, Stamp::default()),
                });
            }
            ids.push(id);
        }
        let count = new.len();
        self.store(new, shell);
        (ids, count)
    }
}

impl Import {
    /// The dialog that chooses among a file's games.
    pub fn view_choices(records: &[Record], shell: &Shell, view: &mut View) {
        let language = shell.language();
        view.text("#choose-all", language.fill(Text::AddAll, &[&records.len()]));
        view.rows(
            "#choices",
            "choice-row",
            records.iter().take(LISTED).enumerate(),
            |row, (index, record)| {
                let table = Table::from_record(record, String::new(), shell.now);
                let details = [
                    language.result(&table),
                    language.move_count(table.game.moves().count()),
                    record.date.clone(),
                ];
                let details: Vec<_> = details.into_iter().filter(|it| !it.is_empty()).collect();
                row.attribute("", "data-command", &format!("choose:{index}"))
                    .text(".players", format!("{}. {}", index + 1, language.pairing(&table)))
                    .text(".details", details.join(" · "))
            },
        );
    }
}

//! A game's variations and comments, which stay apart from what was played.

use super::bulk::with_tree;
use super::{Bulk, Matchup};
use crate::model::stored::fingerprint;
use gomoku::record::{self, Limits, ReadOptions, Record, Tree, sgf};

/// An export that is older than so many revisions is merged instead of recognised.
const REVISIONS_KEPT: usize = 32;

impl Matchup {
    /// Whether this is a position or a library rather than somebody's game, so that any line may
    /// become its main one.
    pub fn is_study(&self) -> bool {
        let is_nameless = self.seats.iter().all(|seat| seat.name.is_empty());
        self.imported.as_ref().is_some_and(|it| it.is_study || it.result.is_empty() && is_nameless)
    }

    /// The game with its variations and comments. The main line is what was played.
    pub fn record(&self) -> Record {
        let plain = Record::from_game(&self.game);
        let whole = self.bulk.as_ref().and_then(Bulk::record);
        let studied = whole.or_else(|| self.study.as_deref().and_then(read));
        let mut record = studied.unwrap_or_else(|| plain.clone());
        let moves = self.game.moves();
        let end = moves.fold(Tree::ROOT, |node, (_, action)| record.tree.add(node, action));
        if !self.is_study() {
            record.tree.end_at(end);
        }
        if self.imported.is_none() {
            (record.result, record.won_by, record.opening) =
                (plain.result, plain.won_by, plain.opening);
        }
        record
    }

    /// Takes a record's notes, and an imported game its main line and details too. With a
    /// [`Bulk`], the edits that made the record must be added to that.
    pub fn annotate(&mut self, record: &Record) {
        if self.imported.is_some() {
            let was_study = self.is_study();
            self.game = record.main_game();
            self.take_details(record);
            if was_study && !self.is_study() {
                self.imported.iter_mut().for_each(|file| file.is_study = true);
            }
        }
        self.take_study(record);
    }

    pub fn take_study(&mut self, record: &Record) {
        self.study = Some(if self.bulk.is_some() {
            let mut line = Tree::new();
            record.main_line().fold(Tree::ROOT, |node, action| line.add(node, action));
            sgf::write(&with_tree(record, line))
        } else {
            sgf::write(record)
        });
    }

    /// Remembers notes that today's supersede, so that an export of them is known to be older.
    pub fn supersede(&mut self, study: Option<&str>) {
        if let Some(mark) = study.map(fingerprint).filter(|it| !self.revisions.contains(it)) {
            self.revisions.insert(0, mark);
            self.revisions.truncate(REVISIONS_KEPT);
        }
    }

    fn has_seen(&self, study: Option<&str>) -> bool {
        study.is_none_or(|it| {
            self.study.as_deref() == Some(it) || self.revisions.contains(&fingerprint(it))
        })
    }

    /// Takes the later of the two games' notes, or both where neither came from the other.
    /// Returns false if they cannot be one, as two libraries that were edited in two ways.
    pub fn merge_notes(&mut self, other: &Self) -> bool {
        match (&self.bulk, &other.bulk) {
            (None, None) => self.merge_studies(other),
            (Some(own), Some(theirs)) => {
                own.id == theirs.id && own.edits.starts_with(&theirs.edits)
            }
            (own, _) => own.is_some() && self.has_seen(other.study.as_deref()),
        }
    }

    fn merge_studies(&mut self, other: &Self) -> bool {
        if self.has_seen(other.study.as_deref()) {
            return true;
        }
        if other.has_seen(self.study.as_deref()) {
            (self.study, self.revisions) = (other.study.clone(), other.revisions.clone());
            return true;
        }
        // One of them has been turned or shifted.
        if self.game.start() != other.game.start() {
            return false;
        }
        let mut record = self.record();
        record.tree.graft(&other.record().tree);
        for study in [self.study.clone(), other.study.clone()] {
            self.supersede(study.as_deref());
        }
        self.study = Some(sgf::write(&record));
        true
    }

    /// Whether every move, comment and mark of a tree is here already.
    pub fn holds(&self, tree: &Tree) -> bool {
        let own = self.record().tree;
        let mut both = own.clone();
        both.graft(tree);
        both == own
    }
}

/// A library's SGF can be several times the size of the file that it came from.
pub(super) fn read(study: &str) -> Option<Record> {
    record::read(study.as_bytes(), &ReadOptions { rule: None, limits: Limits::LARGE }).ok()?.pop()
}

//! A game's variations and comments, which stay apart from what was played.

use super::Matchup;
use crate::model::stored::fingerprint;
use gomoku::record::{self, Limits, ReadOptions, Record, Tree, sgf};

/// An export that is older than so many revisions is merged instead of recognised.
const REVISIONS_KEPT: usize = 32;

impl Matchup {
    /// Whether this is a position or a library rather than somebody's game, so that any line may
    /// become its main one.
    pub fn is_study(&self) -> bool {
        self.imported.as_ref().is_some_and(|file| file.result.is_empty())
            && self.seats.iter().all(|seat| seat.name.is_empty())
    }

    /// The game with its variations and comments. The main line is what was played.
    pub fn record(&self) -> Record {
        let plain = Record::from_game(&self.game);
        let mut record = self.study.as_deref().and_then(read).unwrap_or_else(|| plain.clone());
        let moves = self.game.moves();
        let end = moves.fold(Tree::ROOT, |node, (_, action)| record.tree.add(node, action));
        // A file's main line may go on where no rule here can follow it, as under Caro.
        if self.imported.is_none() {
            record.tree.end_at(end);
        } else if !self.is_study() {
            let stated = record.tree.line_end(Tree::ROOT);
            record.tree.end_at(if record.is_caro { stated } else { end });
        }
        if self.imported.is_none() {
            (record.result, record.won_by, record.opening) =
                (plain.result, plain.won_by, plain.opening);
        }
        record
    }

    pub fn annotate(&mut self, record: &Record) {
        if self.is_study() {
            self.game = record.main_game();
        }
        self.study = Some(sgf::write(record));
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
    pub fn merge_notes(&mut self, other: &Self) {
        if self.has_seen(other.study.as_deref()) {
            return;
        }
        if other.has_seen(self.study.as_deref()) {
            (self.study, self.revisions) = (other.study.clone(), other.revisions.clone());
            return;
        }
        let mut record = self.record();
        record.tree.graft(&other.record().tree);
        for study in [self.study.clone(), other.study.clone()] {
            self.supersede(study.as_deref());
        }
        self.study = Some(sgf::write(&record));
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
fn read(study: &str) -> Option<Record> {
    record::read(study.as_bytes(), &ReadOptions { rule: None, limits: Limits::LARGE }).ok()?.pop()
}

//! A library too large to write at every edit: the tree as it came in, and the edits since.

use crate::model::edit::Edit;
use crate::model::stored::{SEARCHED, fingerprint};
use gomoku::record::{Record, Tree, sgf};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Up to this many moves, saving a tree as SGF is not felt.
const MOST_UNPACKED: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bulk {
    /// The fingerprint of the tree, under which the database holds it apart from the game.
    pub id: String,
    /// The record without its moves, as SGF.
    head: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tree: Option<Rc<String>>,
    pub edits: Vec<Edit>,
    /// The first of the tree's, for searching.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comments: String,
}

impl Bulk {
    /// None for a record that is small enough without.
    pub fn of(record: &Record) -> Option<Self> {
        (record.tree.moves_added() > MOST_UNPACKED).then(|| {
            let comments =
                record.tree.walk().map(|it| record.tree.comment(it)).filter(|it| !it.is_empty());
            let comments = comments.flat_map(|it| it.chars().chain([' '])).take(SEARCHED).collect();
            let tree = record.tree.pack();
            Self {
                id: fingerprint(&tree),
                head: head(record),
                tree: Some(Rc::new(tree)),
                edits: Vec::new(),
                comments,
            }
        })
    }

    /// The player's own first, the latest of them first.
    pub fn comments(&self) -> String {
        let own = self
            .edits
            .iter()
            .rev()
            .filter_map(|it| if let Edit::Comment(_, text) = it { Some(text) } else { None });
        own.chain([&self.comments]).flat_map(|it| it.chars().chain([' '])).take(SEARCHED).collect()
    }

    pub fn take_head(&mut self, record: &Record) {
        self.head = head(record);
    }

    /// A short text that differs if the library does.
    pub fn content(&self) -> String {
        format!("{}{}", self.head, self.id)
    }

    pub fn record(&self) -> Option<Record> {
        let mut record = super::notes::read(&self.head)?;
        record.tree = Tree::unpack(self.tree.as_ref()?, record.start.board.size())?;
        for edit in &self.edits {
            edit.apply(&mut record);
        }
        Some(record)
    }
}

fn head(record: &Record) -> String {
    sgf::write(&with_tree(record, Tree::new()))
}

/// Without copying the tree that it has.
pub fn with_tree(record: &Record, tree: Tree) -> Record {
    let mut copy = Record::new(record.start.clone());
    (copy.tree, copy.opening, copy.players) =
        (tree, record.opening.clone(), record.players.clone());
    (copy.title, copy.date) = (record.title.clone(), record.date.clone());
    (copy.result, copy.won_by) = (record.result, record.won_by);
    copy
}

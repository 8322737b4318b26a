//! The stored record that an open game is written to.

use super::library::Library;
use super::shell::Shell;
use super::store::{Save, SaveKind};
use super::stored::{Stamp, StoredGame, to_json};
use super::table::Table;

#[derive(Clone, Debug)]
pub struct Slot {
    pub id: String,
    pub stamp: Stamp,
    /// This tab's mark in stamps.
    writer: u32,
    /// The stored states that this tab began from.
    read_as: Vec<Stamp>,
}

impl Slot {
    pub fn new(shell: &mut Shell) -> Self {
        Self::existing(shell.new_id(), Stamp::default(), shell)
    }

    pub fn existing(id: String, stamp: Stamp, shell: &mut Shell) -> Self {
        // The database may not have caught up with the state that was read.
        let mut read_as = shell.library.unsaved(&id).map_or(Vec::new(), |it| it.follows.clone());
        read_as.push(stamp);
        Self { id, stamp, writer: shell.rng.u32(1..), read_as }
    }

    pub fn save(&mut self, table: &Table, shell: &mut Shell) {
        self.stamp = Stamp(self.writer, self.stamp.1.wrapping_add(1));
        self.write(table, SaveKind::Change, shell);
    }

    /// Gives way to any other tab, and keeps the stamp, so that a tab that was only looked at
    /// never counts as a rival.
    pub fn save_time(&self, table: &Table, shell: &mut Shell) {
        self.write(table, SaveKind::Time, shell);
    }

    pub fn save_if_new(&self, table: &Table, shell: &mut Shell) {
        self.write(table, SaveKind::FirstCopy, shell);
    }

    /// Goes on under the copy's id, if the save that clashed was this slot's.
    pub fn follow_copy(&mut self, clashed: &Save) -> bool {
        let is_own = self.id == clashed.id && self.writer == clashed.own_stamp().0;
        if is_own {
            self.id = clashed.own_id();
        }
        is_own
    }

    fn write(&self, table: &Table, kind: SaveKind, shell: &mut Shell) {
        let json = to_json(&StoredGame::new(table, self.stamp));
        let follows = [&self.read_as[..], &[Stamp(self.writer, self.stamp.1)]].concat();
        Library::save(Save::new(self.id.clone(), json, follows, kind), shell);
    }
}

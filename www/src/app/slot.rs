//! The stored record that an open game is written to.

use super::effect::Effect;
use super::shell::Shell;
use super::stored::{Save, SaveKind, Stamp, StoredGame, to_json};
use super::table::Table;
use super::text::Text;

#[derive(Clone, Debug)]
pub struct Slot {
    pub id: String,
    writer: u32,
    read_as: Stamp,
    pub stamp: Stamp,
}

impl Slot {
    pub fn new(shell: &mut Shell) -> Self {
        Self::existing(shell.new_id(), Stamp::default(), shell)
    }

    pub fn existing(id: String, stamp: Stamp, shell: &mut Shell) -> Self {
        Self { id, writer: shell.rng.u32(1..), read_as: stamp, stamp }
    }

    pub fn save(&mut self, table: &Table, shell: &mut Shell) {
        self.stamp = Stamp(self.writer, self.stamp.1.wrapping_add(1));
        self.write(table, SaveKind::Change, shell);
    }

    /// Carries on under a new id, because another tab has written to this one.
    pub fn fork(&mut self, table: &Table, shell: &mut Shell) {
        *self = Self::new(shell);
        self.save(table, shell);
        shell.warn(Text::ChangedElsewhere);
    }

    /// Gives way to any other tab, and keeps the stamp, so that a tab that was only looked at
    /// never counts as a rival.
    pub fn save_unless_changed(&self, table: &Table, shell: &mut Shell) {
        self.write(table, SaveKind::Time, shell);
    }

    pub fn save_if_new(&self, table: &Table, shell: &mut Shell) {
        self.write(table, SaveKind::FirstCopy, shell);
    }

    fn write(&self, table: &Table, kind: SaveKind, shell: &mut Shell) {
        let json = to_json(&StoredGame::new(table, self.stamp));
        let Self { writer, read_as, .. } = *self;
        shell.effects.push(Effect::SaveGame(Save {
            id: self.id.clone(),
            json,
            writer,
            read_as,
            kind,
        }));
    }
}

//! Which state of the game on the table is stored. A finished game is a fact: Undo only looks back
//! through it, until a different move is made.

use super::Play;
use crate::app::effect::Effect;
use crate::app::shell::Shell;
use crate::app::slot::Slot;
use crate::app::stored::Stamp;
use crate::app::table::Table;

impl Play {
    /// The game as it is stored.
    pub fn kept(&self) -> &Table {
        self.ended.as_ref().unwrap_or(&self.table)
    }

    /// Whether nothing has happened at this table yet.
    pub fn is_unsaved(&self) -> bool {
        self.slot.stamp == Stamp::default() && self.table.is_blank()
    }

    pub fn is_timed(&self) -> bool {
        self.kept().clock.is_some() && !self.kept().is_over()
    }

    /// Takes the game as another tab or device left it.
    pub fn catch_up(&mut self, table: Table, slot: Slot, shell: &mut Shell) {
        self.hinting.clear(shell);
        self.computer.stop(shell);
        *self = Self::new(table, slot, shell);
        self.is_elsewhere = self.is_timed();
    }

    /// Takes the stored game back from a replay, which has added to it.
    pub fn take_back(&mut self, table: Table, slot: Slot) {
        self.slot = slot;
        if self.ended.is_some() {
            (self.table.study, self.table.revisions) =
                (table.study.clone(), table.revisions.clone());
            self.ended = Some(table);
        } else {
            self.board.reset(&table.game, table.to_move().is_some_and(|it| it.level().is_none()));
            self.table = table;
        }
    }

    /// The engine has helped with the position on the table.
    pub fn count_hint(&mut self, shell: &mut Shell) {
        self.table.count_hint();
        if self.ended.is_none() {
            self.save(true, shell);
        }
    }

    /// Returns whether the table holds something that is not stored.
    pub(super) fn leave_or_return_to_ending(&mut self, shell: &mut Shell) -> bool {
        let Some(ended) = self.ended.take() else { return true };
        let (played, shown) = (ended.game.actions(), self.table.game.actions());
        if played == shown {
            self.table = ended;
        } else if played.starts_with(shown) {
            self.ended = Some(ended);
        } else {
            self.table.help.hints = self.table.help.hints.max(ended.sitting.reviewed.into());
            (self.table.sitting.reviewed, self.table.sitting.next_seats) = (false, None);
            // Two people who take a result back mean to replace it.
            if ended.humans() < 2 || self.table.humans() < 2 {
                self.slot = Slot::new(shell);
                self.table.created = shell.wall_time();
            }
            return true;
        }
        false
    }

    pub(super) fn save(&mut self, by_person: bool, shell: &mut Shell) {
        self.table.touch(by_person, shell.wall_time());
        self.slot.save(&self.table, shell);
        self.clock_saved = self.clock_saved.map(|_| shell.now);
        shell.effects.push(Effect::RememberGame(self.slot.id.clone()));
    }
}

//! Which state of the game on the table is stored. A finished game is a fact: Undo only looks back
//! through it, until a different move is made.

use super::Play;
use crate::context::Context;
use crate::context::save_slot::SaveSlot;
use crate::io::effect::Effect;
use crate::model::matchup::Matchup;
use crate::model::stored::Stamp;
use gomoku::rules::Board;

impl Play {
    /// The game as it is stored.
    pub fn kept(&self) -> &Matchup {
        self.ended.as_ref().unwrap_or(&self.matchup)
    }

    /// Whether nothing has happened at this table yet.
    pub fn is_unsaved(&self) -> bool {
        self.slot.stamp == Stamp::default() && self.matchup.is_blank()
    }

    pub fn is_timed(&self) -> bool {
        self.kept().clock.is_some() && !self.kept().is_over()
    }

    /// Takes the game as another tab or device left it.
    pub fn catch_up(&mut self, matchup: Matchup, slot: SaveSlot, cx: &mut Context) {
        self.hinting.clear(cx);
        self.computer.stop(cx);
        *self = Self::new(matchup, slot, cx);
        self.is_elsewhere = self.is_timed();
    }

    /// Takes the stored game back from a replay, which has added to it.
    pub fn take_back(&mut self, matchup: Matchup, slot: SaveSlot) {
        self.slot = slot;
        if self.ended.is_some() {
            (self.matchup.study, self.matchup.revisions) =
                (matchup.study.clone(), matchup.revisions.clone());
            self.matchup.name.clone_from(&matchup.name);
            self.ended = Some(matchup);
        } else {
            self.board
                .reset(&matchup.game, matchup.to_move().is_some_and(|it| it.level().is_none()));
            self.matchup = matchup;
        }
    }

    /// Analysing the position on the table is help with it, whichever game it is reached in.
    pub fn notice_help(&mut self, id: &str, board: &Board, cx: &mut Context) {
        let Matchup { game, help, .. } = &self.matchup;
        if id != self.slot.id
            && help.hints == 0
            && self.matchup.is_unfinished()
            && board == game.board()
        {
            self.count_hint(cx);
        }
    }

    /// The engine has helped with the position on the table.
    pub fn count_hint(&mut self, cx: &mut Context) {
        self.matchup.count_hint();
        if self.ended.is_none() {
            self.save(true, cx);
        }
    }

    /// Returns whether the table holds something that is not stored.
    pub(super) fn leave_or_return_to_ending(&mut self, cx: &mut Context) -> bool {
        let Some(ended) = self.ended.take() else { return true };
        let (played, shown) = (ended.game.actions(), self.matchup.game.actions());
        if played == shown {
            self.matchup = ended;
        } else if played.starts_with(shown) {
            self.ended = Some(ended);
        } else {
            self.matchup.help.hints = self.matchup.help.hints.max(ended.sitting.reviewed.into());
            (self.matchup.sitting.reviewed, self.matchup.sitting.next_seats) = (false, None);
            // Two people who take a result back mean to replace it.
            if ended.humans() < 2 || self.matchup.humans() < 2 {
                self.slot = SaveSlot::new(cx);
                self.matchup.created = cx.wall_time();
            }
            return true;
        }
        false
    }

    pub(super) fn save(&mut self, by_person: bool, cx: &mut Context) {
        self.matchup.touch(by_person, cx.wall_time());
        self.slot.save(&self.matchup, cx);
        self.clock_saved = self.clock_saved.map(|_| cx.now);
        cx.effects.push(Effect::RememberGame(self.slot.id.clone()));
    }
}

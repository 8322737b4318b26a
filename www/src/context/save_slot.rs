//! The stored record that an open game is written to.

use super::Context;
use super::library::Library;
use crate::model::matchup::Matchup;
use crate::model::store::{Save, SaveKind};
use crate::model::stored::{Stamp, StoredGame};

#[derive(Clone, Debug)]
pub struct SaveSlot {
    pub id: String,
    pub stamp: Stamp,
    /// This tab's mark in stamps.
    writer: u32,
    /// The stored states that this tab began from.
    read_as: Vec<Stamp>,
}

impl SaveSlot {
    pub fn new(cx: &mut Context) -> Self {
        Self::existing(cx.new_id(), Stamp::default(), cx)
    }

    pub fn existing(id: String, stamp: Stamp, cx: &mut Context) -> Self {
        // The database may not have caught up with the state that was read.
        let mut read_as = cx.library.unsaved(&id).map_or(Vec::new(), |it| it.follows.clone());
        read_as.push(stamp);
        Self { id, stamp, writer: cx.rng.u32(1..), read_as }
    }

    pub fn save(&mut self, matchup: &Matchup, cx: &mut Context) {
        self.stamp = Stamp(self.writer, self.stamp.1.wrapping_add(1));
        self.write(matchup, SaveKind::Change, cx);
    }

    /// The engine has been asked about the game, which may yet be played on. Returns whether that is news.
    pub fn count_hint(&mut self, matchup: &mut Matchup, cx: &mut Context) -> bool {
        let matters = matchup.is_played_here() && matchup.humans() > 0 && !matchup.sitting.reviewed;
        if matters {
            matchup.count_hint();
            matchup.sitting.link = None;
            self.save(matchup, cx);
        }
        matters
    }

    /// Gives way to any other tab, and keeps the stamp, so that a tab that was only looked at
    /// never counts as a rival.
    pub fn save_time(&self, matchup: &Matchup, cx: &mut Context) {
        self.write(matchup, SaveKind::Time, cx);
    }

    pub fn save_if_new(&self, matchup: &Matchup, cx: &mut Context) {
        self.write(matchup, SaveKind::FirstCopy, cx);
    }

    /// Goes on under the copy's id, if the save that clashed was this slot's.
    pub fn follow_copy(&mut self, clashed: &Save) -> bool {
        let is_own = self.id == clashed.id && self.writer == clashed.own_stamp().0;
        if is_own {
            self.id = clashed.own_id();
        }
        is_own
    }

    fn write(&self, matchup: &Matchup, kind: SaveKind, cx: &mut Context) {
        let game = StoredGame::new(matchup, self.stamp);
        let follows = [&self.read_as[..], &[Stamp(self.writer, self.stamp.1)]].concat();
        Library::save(Save::of(self.id.clone(), game, follows, kind), cx);
    }
}

//! Deleting games, and bringing them back.

use super::{Entry, Library, Then};
use crate::context::Context;
use crate::io::command::{Command, GamesCommand};
use crate::io::effect::Effect;
use crate::model::store::{Job, Records, Save, SaveKind, Trouble};
use crate::model::stored::Stamp;
use crate::text::Text;
use std::collections::BTreeMap;

impl Context {
    /// Deletes a game that holds nothing of the player's, unless another tab has played it.
    pub fn drop_game(&mut self, id: String, stamp: Stamp) {
        if !Library::withdraw(|save| save.id == id, self).is_empty() {
            self.library.forget(&[&*id].into());
        }
        self.ask_store(Job::Delete(vec![id.clone()], Some(stamp)), Then::Dropped(id));
    }

    /// Of the untouched games that a link has opened, the newest stays, and the one in play.
    pub fn drop_twins(&mut self, link: &str, in_play: &str) {
        let opened = self.library.summaries.iter();
        let opened = opened.filter(|entry| entry.stored.sitting.link.as_deref() == Some(link));
        let twins = opened.skip(1).filter(|entry| entry.id != in_play);
        for (id, stamp) in twins.map(|it| (it.id.clone(), it.stored.stamp)).collect::<Vec<_>>() {
            self.drop_game(id, stamp);
        }
    }

    pub fn delete_games(&mut self, ids: Vec<String>) {
        let saves = Library::withdraw(|save| ids.contains(&save.id), self);
        let unsaved = saves.iter().map(|save| (save.id.clone(), save.whole())).collect();
        self.ask_store(Job::Delete(ids.clone(), None), Then::Deleted(ids, unsaved));
    }

    /// Acts on the database's answer, and returns whether the games are gone.
    pub fn note_deletion(
        &mut self,
        ids: &[String],
        unsaved: Records,
        deleted: Result<Records, Trouble>,
    ) -> bool {
        let trouble = deleted.as_ref().err().filter(|it| **it != Trouble::Blocked).cloned();
        let latest: BTreeMap<_, _> = deleted.into_iter().flatten().chain(unsaved).collect();
        let entries = latest.into_iter().filter_map(|(id, json)| Entry::read(id, &json, self));
        let entries: Vec<_> = entries.collect();
        if let Some(trouble) = trouble {
            self.keep_trying(&entries);
            self.tell(self.language().because(Text::NotDeleted, &trouble));
            return false;
        }
        self.library.forget(&ids.iter().map(String::as_str).collect());
        self.effects.push(Effect::TellOtherTabs);
        if self.identity.note_deleted(ids) {
            self.save_identity();
        }
        if !entries.is_empty() {
            // Deletions in a row share one notice, so its button brings them all back.
            self.library.deleted.retain(|_| self.undo.is_some());
            self.library.deleted.extend(entries);
            let is_one = self.library.deleted.len() == 1;
            let text = if is_one { Text::GameDeleted } else { Text::GamesDeleted };
            self.offer_undo(text, Command::Games(GamesCommand::Undelete));
        }
        true
    }

    pub fn undelete_games(&mut self) {
        let entries = std::mem::take(&mut self.library.deleted);
        self.ask_store(
            Job::Put(entries.iter().map(Entry::record).collect()),
            Then::Restored(entries),
        );
    }

    /// Holds games that the database will not take, as any save that fails is held.
    pub fn keep_trying(&mut self, entries: &[Entry]) {
        for Entry { id, stored } in entries {
            let save = Save::of(id.clone(), stored.clone(), vec![stored.stamp], SaveKind::Change);
            Library::save(save, self);
        }
    }
}

//! Deleting games, and bringing them back.

use super::{Entry, Library, Then};
use crate::context::Context;
use crate::io::command::{Command, GamesCommand};
use crate::io::effect::Effect;
use crate::model::store::{Job, Records, Save, SaveKind, Trouble};
use crate::model::stored::{Stamp, to_json};
use crate::text::Text;

impl Context {
    /// Deletes a game that holds nothing of the player's, unless another tab has played it.
    pub fn drop_game(&mut self, id: String, stamp: Stamp) {
        if !Library::withdraw(|save| save.id == id, self).is_empty() {
            self.library.forget(&id);
        }
        self.ask_store(Job::Delete(id.clone(), Some(stamp)), Then::Dropped(id));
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

    pub fn delete_game(&mut self, id: String) {
        let unsaved = Library::withdraw(|save| save.id == id, self).pop();
        let then = Then::Deleted(id.clone(), unsaved.map(|save| save.json));
        self.ask_store(Job::Delete(id, None), then);
    }

    /// Acts on the database's answer, and returns whether the game is gone.
    pub fn note_deletion(
        &mut self,
        id: &str,
        unsaved: Option<String>,
        deleted: Result<Records, Trouble>,
    ) -> bool {
        let record = match deleted {
            Ok(mut stored) => unsaved.or(stored.pop().map(|it| it.1)),
            Err(Trouble::Blocked) => unsaved,
            Err(trouble) => {
                let unsaved = unsaved.and_then(|json| Entry::read(id.into(), &json, self));
                self.keep_trying(unsaved.as_slice());
                self.tell(self.language().because(Text::NotDeleted, &trouble));
                return false;
            }
        };
        self.library.forget(id);
        self.effects.push(Effect::TellOtherTabs);
        if self.identity.note_deleted(id) {
            self.save_identity();
        }
        if let Some(entry) = record.and_then(|json| Entry::read(id.into(), &json, self)) {
            // Deletions in a row share one notice, so its button brings them all back.
            self.library.deleted.retain(|_| self.undo.is_some());
            self.library.deleted.push(entry);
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
            let save = Save::new(id.clone(), to_json(stored), vec![stored.stamp], SaveKind::Change);
            Library::save(save, self);
        }
    }
}

//! The stored games by link. Each round is a game, and until it is over its summary is all of it.

use super::{Entry, Library};
use crate::context::Context;
use crate::context::save_slot::SaveSlot;
use crate::model::matchup::Matchup;
use crate::model::stored::{Stamp, fingerprint};
use gomoku::post::Correspondence;

impl Library {
    pub fn posts(&self) -> impl Iterator<Item = (&Entry, &Correspondence)> {
        self.summaries.iter().filter_map(|entry| Some((entry, entry.stored.post.as_deref()?)))
    }

    pub fn round(&self, id: u64, round: u32) -> Option<&Entry> {
        self.posts().find(|it| (it.1.id(), it.1.round()) == (id, round)).map(|it| it.0)
    }

    /// The latest round of the game with this id.
    pub fn post(&self, id: u64) -> Option<(&Entry, &Correspondence)> {
        self.posts()
            .filter(|it| it.1.id() == id)
            .max_by_key(|it| (it.1.round(), it.0.stored.updated))
    }
}

impl Context {
    /// In place of that round, unless it is over.
    pub fn save_post(&mut self, post: Correspondence) {
        let earlier = self.library.round(post.id(), post.round()).cloned();
        let id = format!("0-{}", fingerprint(&format!("post/{}/{}", post.id(), post.round())));
        let mut matchup = Matchup::by_link(post, self.wall_time());
        let mut slot = match earlier {
            Some(Entry { stored, .. }) if stored.open_post().is_none() => return,
            Some(Entry { id, stored }) => {
                (matchup.created, matchup.updated, matchup.name) =
                    (stored.created, stored.updated, stored.name);
                matchup.touch(true, self.wall_time());
                SaveSlot::existing(id, stored.stamp, self)
            }
            None => SaveSlot::existing(id, Stamp::default(), self),
        };
        slot.save(&matchup, self);
    }
}

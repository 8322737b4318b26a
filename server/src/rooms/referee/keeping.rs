//! Keeps the referee's room and the stored one the same. A write names the version that it
//! replaces, so of two at once one fails; its referee reads the room again and judges afresh.

use gomoku::room::{Refusal, Room};
use tracing::error;

use super::Referee;
use crate::rooms::visit::Denied;
use crate::store::{Failure, Presence, Stored};

/// How often a change may lose to other servers' before it is given up.
const TRIES: usize = 50;

/// What becomes of a change.
#[derive(Clone, Copy)]
pub(super) enum Keep {
    Stored,
    /// It goes only to other servers, if there can be any.
    Shared,
}

impl Referee<'_> {
    /// Lets `apply` change a copy of the room, and stores that if it says so.
    pub(super) async fn change(
        &mut self,
        apply: impl Fn(&Self, &mut Room) -> Result<bool, Refusal>,
    ) -> Result<(), Denied> {
        self.change_and(Keep::Stored, apply).await
    }

    pub(super) async fn change_and(
        &mut self,
        keep: Keep,
        apply: impl Fn(&Self, &mut Room) -> Result<bool, Refusal>,
    ) -> Result<(), Denied> {
        let began = self.now();
        for _ in 0..TRIES {
            let mut draft = self.room.clone();
            // If it can be stored, there is no more reason for a pause.
            match keep {
                _ if !draft.is_paused() => {}
                Keep::Stored => draft.reopen(began),
                Keep::Shared => return Err(Refusal::NotStored.into()),
            }
            draft.attend(self.keys(), self.patience_ms(), self.now());
            match apply(self, &mut draft) {
                Ok(true) => {}
                Ok(false) => return Ok(()),
                // The news of what would allow it may still be on its way.
                Err(_) if matches!(self.catch_up().await, Ok(true)) => continue,
                Err(refusal) => return Err(refusal.into()),
            }
            draft.attend(self.keys(), self.patience_ms(), self.now());
            let (store, presence) = (&self.rooms.store, self.presence_in(&draft));
            let kept = match keep {
                Keep::Stored => store.save(self.id, self.version, &draft, &presence).await,
                Keep::Shared => store.share(self.id, self.version, &draft, &presence).await,
            };
            match kept {
                Ok(version) => {
                    (self.room, self.version, self.presence) = (draft, version, presence);
                    (self.is_untold, self.is_unshared) = (true, false);
                    return Ok(());
                }
                Err(Failure::Conflict) => drop(self.catch_up().await?),
                Err(failure) => return Err(self.fail(failure, began)),
            }
        }
        Err(deny(Failure::Conflict))
    }

    /// Tells other servers who is here and how the clock stands, unless they know.
    pub(super) async fn share(&mut self, seen: Option<&(String, u32)>) {
        for _ in 0..TRIES {
            let (began, presence) = (self.now(), self.presence_in(&self.room));
            if self.room.is_paused() || (!self.is_unshared && presence == self.presence) {
                return;
            }
            match self.rooms.store.share(self.id, self.version, &self.room, &presence).await {
                Ok(version) => {
                    self.excuse_wait(began);
                    // That excuse goes with the next write, or a slow disk would never rest.
                    (self.version, self.presence, self.is_unshared) = (version, presence, false);
                }
                Err(Failure::Conflict) => drop(self.catch_up().await),
                Err(failure) => drop(self.fail(failure, began)),
            }
            self.tell(self.now(), seen);
        }
    }

    /// Takes over what other servers have done. Returns whether there was anything.
    pub(super) async fn catch_up(&mut self) -> Result<bool, Denied> {
        let began = self.now();
        match self.rooms.store.reload(self.id).await {
            Ok(stored) => Ok(stored.is_some_and(|it| self.adopt(it))),
            Err(Failure::Away { since, .. }) => {
                Err(self.fail(Failure::Away { since, is_unsure: false }, began))
            }
            Err(failure) => Err(self.fail(failure, began)),
        }
    }

    fn adopt(&mut self, Stored { version, room, presence, is_outdated }: Stored) -> bool {
        let mut is_news = version != self.version || presence != self.presence;
        // Of the same version, ours knows more: the time used up to a pause, or who has come since.
        if version != self.version || (is_news && is_outdated && !self.room.is_paused()) {
            let has_moved_on = room.is_ahead_of(&self.room);
            (self.room, self.is_unshared, is_news) = (room, is_outdated, true);
            if has_moved_on {
                self.allow_for_excuse();
            }
        }
        (self.version, self.presence) = (version, presence);
        self.is_untold |= is_news;
        is_news
    }

    /// Stops the clock as of when the trouble began, and says what a visitor is to be told.
    fn fail(&mut self, failure: Failure, began: u64) -> Denied {
        match failure {
            Failure::Away { since, .. } => self.pause(since.min(began)),
            _ if self.room.deadline().is_some_and(|deadline| deadline > began) => self.pause(began),
            _ => {}
        }
        self.retry_later();
        deny(failure)
    }

    /// What to store along with `room`. A server that has nothing left to do there drops out.
    fn presence_in(&self, room: &Room) -> Presence {
        let stays = !self.is_leaving && (!self.connections.is_empty() || room.deadline().is_some());
        let here = stays.then(|| self.connections.iter().map(|it| it.key.clone()).collect());
        Presence { here, elsewhere: self.presence.elsewhere.clone() }
    }
}

pub(super) fn deny(failure: Failure) -> Denied {
    match failure {
        // The store has logged it, once for all rooms.
        Failure::Away { is_unsure: true, .. } => return Denied::Unsure,
        Failure::Away { .. } => {}
        failure => error!(error = %failure, "cannot read or store the room"),
    }
    Refusal::NotStored.into()
}

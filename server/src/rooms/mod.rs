//! The rooms in use. Each has a task of its own while someone is in it or its clock runs;
//! the rest are only on disk.

mod referee;
mod task;
mod visit;

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, MissedTickBehavior, interval, interval_at};
use tracing::{Instrument, error, error_span, info};

use crate::options::Limits;
use crate::quota::Quota;
use crate::room_id::RoomId;
use crate::shutdown::Shutdown;
use crate::store::Store;
pub use visit::{Denied, Visit, Visitor};
use visit::{Event, Mailbox};

const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Rooms {
    live: Mutex<HashMap<RoomId, Mailbox>>,
    store: Store,
    /// Counts stored rooms, and who has made them today.
    space: Arc<Quota>,
    limits: Limits,
    shutdown: Shutdown,
}

impl Rooms {
    pub async fn new(store: Store, limits: Limits, shutdown: Shutdown) -> Result<Arc<Self>> {
        let space = Quota::new(limits.rooms, limits.rooms_per_address, store.count().await?);
        Ok(Arc::new(Self { live: Mutex::default(), store, space, limits, shutdown }))
    }

    /// Takes a visitor to a room, waking or making it first if need be.
    pub async fn join(self: &Arc<Self>, id: RoomId, visitor: Visitor) -> Result<Visit, Denied> {
        let (answer, answered) = oneshot::channel();
        {
            let mut live = self.live();
            let mailbox = live.entry(id).or_insert_with_key(|id| self.wake(id.clone()));
            let visitor = Box::new(visitor);
            mailbox.send(Event::Join { visitor, mailbox: mailbox.clone(), answer }).ok();
        }
        Ok(answered.await.or(Err(Denied::Stopping))??)
    }

    /// Whether games can go on.
    pub async fn can_store(&self) -> bool {
        self.store.can_write().await
    }

    /// Deletes idle rooms, and renews each address's daily allowance.
    pub async fn keep_tidy(&self) -> Infallible {
        let mut sweeps = interval(HOUR.min(self.limits.expire_after / 4));
        sweeps.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut days = interval_at(Instant::now() + DAY, DAY);
        loop {
            tokio::select! {
                _ = sweeps.tick() => self.expire().await,
                _ = days.tick() => self.space.forget_sources(),
            }
        }
    }

    async fn expire(&self) {
        let expired = {
            // Queued under the lock, so a room that wakes later is read after the sweep.
            let live = self.live();
            self.store.expire(self.limits.expire_after, live.keys().cloned().collect())
        };
        match expired.get().await {
            Ok(0) => {}
            Ok(count) => {
                self.space.release(count);
                info!(count, "rooms expired");
            }
            Err(error) => error!(%error, "cannot expire rooms"),
        }
    }

    fn wake(self: &Arc<Self>, id: RoomId) -> Mailbox {
        let (mailbox, events) = mpsc::unbounded_channel();
        // At this level, every line that is logged names its room.
        let span = error_span!(parent: None, "room", id = %id);
        tokio::spawn(self.shutdown.track(task::run(Arc::clone(self), id, events).instrument(span)));
        mailbox
    }

    /// Forgets a room's task, unless it has mail. Joins are posted under the same lock.
    fn retire(&self, id: &RoomId, events: &mpsc::UnboundedReceiver<Event>) -> bool {
        let mut live = self.live();
        events.is_empty() && live.remove(id).is_some()
    }

    fn live(&self) -> MutexGuard<'_, HashMap<RoomId, Mailbox>> {
        self.live.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! The rooms in use. Each has a task of its own while someone is in it or its clock runs;
//! the rest are only on disk.

mod referee;
mod task;
mod visit;

use std::collections::HashMap;
use std::convert::Infallible;
use std::future::pending;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, MissedTickBehavior, interval, interval_at};
use tracing::{Instrument, error, error_span, info};

use crate::metrics::METRICS;
use crate::options::Limits;
use crate::quota::Quota;
use crate::room_id::RoomId;
use crate::shutdown::Shutdown;
use crate::store::{News, Store};
pub use visit::{Denied, Visit, Visitor};
use visit::{Event, Mailbox};

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// By fingerprint, as news names them.
type Live = HashMap<String, (RoomId, Mailbox)>;

pub struct Rooms {
    live: Mutex<Live>,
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
            let (_, mailbox) =
                live.entry(id.fingerprint()).or_insert_with(|| (id.clone(), self.wake(id)));
            let visitor = Box::new(visitor);
            mailbox.send(Event::Join { visitor, mailbox: mailbox.clone(), answer }).ok();
        }
        answered.await.or(Err(Denied::Stopping))?
    }

    /// Whether games can go on.
    pub async fn can_store(&self) -> bool {
        self.store.can_write().await
    }

    pub async fn measure(&self) {
        METRICS.store_up.set(self.can_store().await.into());
        METRICS.rooms_open.set(self.live().len() as i64);
        METRICS.rooms_stored.set(self.space.total_used() as i64);
    }

    /// Tells the rooms what other servers have done.
    pub async fn pass_on_news(&self) -> Infallible {
        while let Some(news) = self.store.news().await {
            let live = self.live();
            let (rooms, version): (Vec<_>, _) = match news {
                News::Room(room, version) => (live.get(&room).into_iter().collect(), Some(version)),
                News::Everything => (live.values().collect(), None),
            };
            for (_, mailbox) in rooms {
                mailbox.send(Event::News(version)).ok();
            }
        }
        pending().await
    }

    /// Deletes idle rooms, counts those of other servers, and renews each address's daily allowance.
    pub async fn keep_tidy(&self) -> Infallible {
        let mut sweeps = interval(HOUR.min(self.limits.expire_after / 4));
        sweeps.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut counts = interval_at(Instant::now() + MINUTE, MINUTE);
        counts.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut days = interval_at(Instant::now() + DAY, DAY);
        loop {
            tokio::select! {
                _ = sweeps.tick() => self.expire().await,
                _ = counts.tick() => {
                    if let Ok(count) = self.store.count().await {
                        self.space.set_total_used(count);
                    }
                }
                _ = days.tick() => self.space.forget_sources(),
            }
        }
    }

    async fn expire(&self) {
        let expired = {
            // Queued under the lock, so a room that wakes later is read after the sweep.
            let live = self.live();
            self.store
                .expire(self.limits.expire_after, live.values().map(|it| it.0.clone()).collect())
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
        events.is_empty() && live.remove(&id.fingerprint()).is_some()
    }

    fn live(&self) -> MutexGuard<'_, Live> {
        self.live.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

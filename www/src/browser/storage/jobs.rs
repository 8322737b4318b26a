//! Runs the app's jobs on the database, one at a time and in order.

use super::database::Database;
use crate::browser::inbox::send;
use crate::io::event::Event;
use crate::model::store::{Done, Job, Trouble};
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// A job waits for as long as the database takes, but after this the player is told.
const SLOW_MS: u32 = 10_000;

#[derive(Clone)]
pub struct Jobs(Rc<RefCell<Queue>>);

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Job>,
    is_working: bool,
    database: Option<Database>,
}

impl Jobs {
    pub fn add(&self, job: Job) {
        let mut queue = self.0.borrow_mut();
        queue.waiting.push_back(job);
        if !std::mem::replace(&mut queue.is_working, true) {
            spawn_local(self.clone().work());
        }
    }

    /// Jobs that wait until the returned function is called.
    pub fn held() -> (Self, impl FnOnce()) {
        let jobs = Self(Rc::new(RefCell::new(Queue { is_working: true, ..Queue::default() })));
        (jobs.clone(), move || spawn_local(jobs.work()))
    }

    async fn work(self) {
        let mut database = self.0.borrow_mut().database.take();
        while let Some(job) = self.next() {
            // Thousands of games are slow on any device.
            let games = if let Job::Put(records) = &job { records.len() as u32 } else { 0 };
            let slow = Timeout::new(SLOW_MS + games, || send(Event::StorageSlow));
            let mut answer = attempt(&mut database, &job).await;
            // Browsers close the database of a tab in the background, and may not say so.
            if matches!(answer, Err(Trouble::Other(_))) {
                database = None;
                answer = attempt(&mut database, &job).await;
            }
            drop(slow);
            send(Event::Stored(answer));
        }
        *self.0.borrow_mut() = Queue { database, ..Queue::default() };
    }

    fn next(&self) -> Option<Job> {
        self.0.borrow_mut().waiting.pop_front()
    }
}

async fn attempt(database: &mut Option<Database>, job: &Job) -> Result<Done, Trouble> {
    let open = match database.take() {
        Some(open) => open,
        None => Database::open().await?,
    };
    database.insert(open).run(job).await
}

//! What the pretend tabs of one browser share: the database and web storage.

use crate::io::event::Event;
use crate::model::store::{Done, Job, Trouble, Verdict};
use crate::model::stored::{Kept, StoredGame, summarise};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

pub type Disk = Rc<RefCell<BTreeMap<String, String>>>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Health {
    #[default]
    Good,
    /// No job is answered for now.
    Late,
    /// It has been closed, and cannot be opened for now.
    Closed,
    Full,
    Blocked,
}

#[derive(Default)]
pub struct Web {
    pub health: Health,
    pub journal: BTreeMap<String, String>,
    pub kept: Vec<(Kept, String)>,
    pub last_game: Option<String>,
    /// What tabs have done that others hear of, each with its tab's number.
    pub news: Vec<(u64, Event)>,
}

/// None while the job must wait.
pub fn run(job: &Job, disk: &Disk, health: Health) -> Option<Result<Done, Trouble>> {
    let mut games = disk.borrow_mut();
    let all = || games.clone().into_iter();
    let records = match (job, health) {
        (_, Health::Late) => return None,
        (_, Health::Blocked) => return Some(Err(Trouble::Blocked)),
        (_, Health::Closed) => return Some(Err(Trouble::Other("UnknownError".to_owned()))),
        (Job::Save(_) | Job::Put(_), Health::Full) => return Some(Err(Trouble::Full)),
        (Job::ReadIndex, _) => all().map(|(id, json)| (id, summarise(&json))).collect(),
        (Job::Read(ids), _) => all().filter(|it| ids.contains(&it.0)).collect(),
        (Job::ReadNewest, _) => Vec::from_iter(all().next_back()),
        (Job::ReadAll, _) => all().collect(),
        (Job::Save(save), _) => {
            let verdict = save.verdict(games.get(&save.id).map(String::as_str));
            if verdict == Verdict::Write {
                games.insert(save.id.clone(), save.json.clone());
            }
            return Some(Ok(Done::Saved(verdict)));
        }
        (Job::Put(records), _) => {
            games.extend(records.iter().cloned());
            Vec::new()
        }
        (Job::Delete(id, stamp), _) => {
            let held = games.get(id).and_then(|json| StoredGame::read(json).ok());
            let is_meant = stamp.is_none() || held.map(|it| it.stamp) == *stamp;
            Vec::from_iter(is_meant.then(|| games.remove_entry(id)).flatten())
        }
        (Job::SetAside(id), _) => Vec::from_iter(games.remove_entry(id)),
    };
    Some(Ok(Done::Records(records)))
}

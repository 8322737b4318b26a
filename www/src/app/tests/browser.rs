//! What the pretend tabs of one browser share: the database and web storage.

use crate::io::event::Event;
use crate::model::card::Listing;
use crate::model::store::{Done, Job, Trouble, Verdict};
use crate::model::stored::{Kept, StoredGame};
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
        (Job::ReadIndex | Job::ReadCards, _) => {
            let listed = |(id, json): (String, String)| match (Listing::of(&id, &json), job) {
                (Listing::Summary(text), Job::ReadIndex)
                | (Listing::Card(text), Job::ReadCards) => Some((id, text)),
                _ => None,
            };
            all().filter_map(listed).collect()
        }
        (Job::Read(ids), _) => all().filter(|it| ids.contains(&it.0)).collect(),
        (Job::ReadNewest, _) => Vec::from_iter(all().next_back()),
        (Job::ReadAll, _) => all().collect(),
        (Job::Save(save), _) => {
            let verdict = save.verdict(games.get(&save.id).map(String::as_str));
            if verdict == Verdict::Write {
                games.insert(save.id.clone(), save.whole());
            }
            return Some(Ok(Done::Saved(verdict)));
        }
        (Job::Put(records), _) => {
            games.extend(records.iter().cloned());
            Vec::new()
        }
        (Job::Delete(ids, stamp), _) => {
            let has_stamp = |json: &str| {
                stamp.is_none() || StoredGame::read(json).ok().map(|it| it.stamp) == *stamp
            };
            let meant: Vec<_> =
                all().filter(|it| ids.contains(&it.0) && has_stamp(&it.1)).collect();
            games.retain(|id, _| meant.iter().all(|it| it.0 != *id));
            meant
        }
        (Job::SetAside(id), _) => Vec::from_iter(games.remove_entry(id)),
    };
    Some(Ok(Done::Records(records)))
}

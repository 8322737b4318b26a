//! Games from files and pasted text, compared with those that are stored.

use super::{Entry, Library, backup};
use crate::io::route::Route;
use crate::model::matchup::{Matchup, result_word};
use crate::model::stored::{Stamp, StoredGame, fingerprint};
use crate::model::time::Time;
use gomoku::record::{Record, sgf};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The file that a game was read from, so that it can be read again under another rule.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub bytes: Rc<[u8]>,
    pub index: usize,
}

/// A game from a file, and what it would be stored as.
pub struct Arrival {
    pub record: Record,
    pub entry: Entry,
}

pub enum Arrivals {
    /// With the count of those that could not be read.
    Backup(Vec<Entry>, usize),
    Several(Vec<Arrival>),
    /// It opens, unless the player has left the screen `from`.
    One {
        game: Box<Arrival>,
        source: Option<Source>,
        from: Route,
        origin: Origin,
    },
}

pub enum Origin {
    Outside,
    /// A replay's game under another rule, with the id of a first reading that it replaces.
    Reread(Option<String>),
}

impl Arrival {
    /// Without `fallback_title`, a folder of nameless records would all be called Black v White.
    pub fn new(record: Record, fallback_title: &str, now: Time) -> Self {
        // The same game gets the same id, whatever its file is called.
        let study = sgf::write(&record);
        let id = format!("0-{}", fingerprint(&study));
        let is_nameless = record.title.is_empty() && record.players.iter().all(String::is_empty);
        let matchup = if is_nameless && !fallback_title.is_empty() {
            let mut titled = record.clone();
            fallback_title.clone_into(&mut titled.title);
            Matchup::from_record(&titled, sgf::write(&titled), now)
        } else {
            Matchup::from_record(&record, study, now)
        };
        Self { record, entry: Entry { id, stored: StoredGame::new(&matchup, Stamp::default()) } }
    }

    /// Whether a stored game with the same moves says all that this one does.
    fn adds_nothing_to(&self, matchup: &Matchup) -> bool {
        let (record, stored) = (&self.record, matchup.record());
        let agrees = |given: &str, held: &str| given.is_empty() || given == held;
        // A game played here is sent out with a date, and with a name for the computer.
        let is_own = matchup.imported.is_none();
        let has_name = |index: usize| {
            let (given, seat) = (&record.players[index], &matchup.seats[index]);
            agrees(given, if is_own { &seat.name } else { &stored.players[index] })
                || seat.name.is_empty() && seat.player.level().is_some()
        };
        (0..2).all(has_name)
            && agrees(&record.title, &stored.title)
            && (is_own || agrees(&record.date, &stored.date))
            && agrees(&result_word(record.result), &matchup.result())
            && matchup.holds(&record.tree)
    }
}

/// The stored games that some arrivals may be.
pub struct Candidates {
    by_id: BTreeMap<String, Option<StoredGame>>,
    by_moves: BTreeMap<String, Vec<String>>,
}

impl Candidates {
    pub fn new(records: impl IntoIterator<Item = (String, String)>) -> Self {
        let by_id: BTreeMap<_, _> =
            records.into_iter().map(|(id, json)| (id, StoredGame::read(&json).ok())).collect();
        let by_moves = by_moves(by_id.iter().filter_map(|(id, it)| Some((id, it.as_ref()?))));
        Self { by_id, by_moves }
    }

    /// The id under which a game is here already, and whether it has been edited since it came.
    pub fn find(&self, game: &Arrival) -> Option<(String, bool)> {
        if let Some(stored) = self.by_id.get(&game.entry.id) {
            let is_edited = stored.as_ref().is_some_and(|it| it.updated != it.created);
            return Some((game.entry.id.clone(), is_edited));
        }
        let matchup = |id: &String| self.by_id[id].as_ref()?.matchup().ok();
        let twins = self.by_moves.get(&game.entry.stored.moves())?;
        let is_it = |id: &&String| matchup(id).is_some_and(|it| game.adds_nothing_to(&it));
        twins.iter().find(is_it).map(|id| (id.clone(), false))
    }
}

fn by_moves<'a>(
    games: impl Iterator<Item = (&'a String, &'a StoredGame)>,
) -> BTreeMap<String, Vec<String>> {
    let mut ids = BTreeMap::<_, Vec<_>>::new();
    games.for_each(|(id, game)| ids.entry(game.moves()).or_default().push(id.clone()));
    ids
}

impl Library {
    /// The ids that must be read to tell which of the arrivals are new.
    pub fn candidates(&self, arrivals: &Arrivals) -> Vec<String> {
        let games = match arrivals {
            Arrivals::Backup(games, _) => return games.iter().flat_map(backup::homes).collect(),
            Arrivals::Several(games) => games,
            Arrivals::One { game, .. } => std::slice::from_ref(&**game),
        };
        let mut known = by_moves(self.summaries.iter().map(|it| (&it.id, &it.stored)));
        let ids = games.iter().flat_map(|Arrival { entry, .. }| {
            known.remove(&entry.stored.moves()).into_iter().flatten().chain([entry.id.clone()])
        });
        ids.collect()
    }
}

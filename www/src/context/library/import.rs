//! Games from files and pasted text, compared with those that are stored.

use super::{Entry, Library, merging};
use crate::io::route::Route;
use crate::model::matchup::{Matchup, result_word};
use crate::model::stored::{StoredGame, moves};
use crate::worker::reader::Arrival;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// The file that a game was read from, so that it can be read again under another rule.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub bytes: Rc<[u8]>,
    pub index: usize,
}

pub enum Arrivals {
    /// With the count of those that could not be read.
    Backup(Vec<Entry>, usize),
    /// With what to say of them.
    Several(Vec<Arrival>, Vec<String>),
    /// It opens, unless the player has left the screen `from`.
    One { game: Box<Arrival>, source: Option<Source>, from: Route, origin: Origin },
}

pub enum Origin {
    Outside,
    /// A replay's game under another rule, with the id of a first reading that it replaces.
    Reread(Option<String>),
}

impl Arrival {
    /// Whether a stored game with the same moves says all that this one does.
    fn adds_nothing_to(&self, matchup: &Matchup) -> bool {
        let Ok(own) = self.entry.stored.matchup() else { return false };
        let (record, stored) = (own.record(), matchup.record());
        let agrees = |given: &str, held: &str| given.is_empty() || given == held;
        // A game played here is sent out with a date, and with a name for the computer.
        let is_own = matchup.imported.is_none();
        let has_name = |index: usize| {
            let (given, seat) = (&record.players[index], &matchup.seats[index]);
            agrees(given, if is_own { &seat.name } else { &stored.players[index] })
                || seat.name.is_empty() && seat.player.level().is_some()
        };
        (0..2).all(has_name)
            && (self.is_untitled
                || agrees(&record.title, &stored.title)
                || record.title == matchup.name)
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
            Arrivals::Backup(games, _) => return games.iter().flat_map(merging::homes).collect(),
            Arrivals::Several(games, _) => games,
            Arrivals::One { game, .. } => std::slice::from_ref(&**game),
        };
        // Many libraries begin alike, and comparing two takes seconds.
        let small = games.iter().map(|it| &it.entry.stored).filter(|it| it.bulk.is_none());
        let sought: BTreeSet<_> = small.map(StoredGame::moves).collect();
        let alike = self.cards().filter(|it| sought.contains(&moves(it.start, it.actions)));
        let ids: BTreeSet<_> =
            alike.map(|it| it.id).chain(games.iter().map(|it| &*it.entry.id)).collect();
        ids.into_iter().map(str::to_owned).collect()
    }
}

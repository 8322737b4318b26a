//! An export's games, merged into those that are here.

use crate::model::matchup::Matchup;
use crate::model::store::Records;
use crate::model::stored::{Entry, Stamp, StoredGame, fingerprint, to_json};
use fastrand::Rng;
use std::collections::BTreeMap;

/// A game's own id, and the one that it gets if the stored game of that id went another way.
pub fn homes(Entry { id, stored }: &Entry) -> [String; 2] {
    let way =
        stored.moves() + &stored.bulk.as_ref().map(|it| to_json(&it.edits)).unwrap_or_default();
    [id.clone(), format!("{}-{}", &id[..id.len().min(40)], fingerprint(&way))]
}

#[derive(Default)]
pub struct Merged {
    pub to_write: BTreeMap<String, StoredGame>,
    pub added: usize,
    pub updated: usize,
    pub known: usize,
}

/// `stored` holds whatever is at the games' [`homes`].
pub fn merge(games: Vec<Entry>, stored: Records, rng: &mut Rng) -> Merged {
    let stored: BTreeMap<_, _> = stored.into_iter().collect();
    let mut merged = Merged::default();
    for game in games {
        let held = |id: &String| match merged.to_write.get(id) {
            Some(it) => Some(Ok(it.clone())),
            None => stored.get(id).map(|json| StoredGame::read(json)),
        };
        let place = homes(&game).into_iter().find_map(|id| match held(&id) {
            None => Some((id, None)),
            Some(own) => {
                let own = own.ok()?;
                let both = combine(&own, &game.stored)?;
                Some((id, Some((own, both))))
            }
        });
        match place {
            Some((_, Some((own, both)))) if both == own => merged.known += 1,
            Some((id, Some((_, mut both)))) => {
                // A tab that has the game open must notice that it changed.
                both.stamp = Stamp(rng.u32(1..), 0);
                merged.to_write.insert(id, both);
                merged.updated += 1;
            }
            place => {
                let spare = || format!("0-{:016x}", rng.u64(..));
                merged.to_write.insert(place.map_or_else(spare, |it| it.0), game.stored);
                merged.added += 1;
            }
        }
    }
    merged
}

/// Two states of one game as one. None if their moves went two ways.
fn combine(own: &StoredGame, other: &StoredGame) -> Option<StoredGame> {
    if own == other {
        return Some(own.clone());
    }
    let (ours, theirs) = (own.matchup().ok()?, other.matchup().ok()?);
    let is_ours = match (own.leads_on_from(other), other.leads_on_from(own)) {
        // Its main line may have been turned, or changed for another.
        _ if ours.imported.is_some() && theirs.imported.is_some() => own.updated >= other.updated,
        (true, true) => own.updated >= other.updated,
        (false, false) => return None,
        (is_ours, _) => is_ours,
    };
    let (mut later, earlier): (Matchup, _) = if is_ours { (ours, theirs) } else { (theirs, ours) };
    later.merge_notes(&earlier).then(|| StoredGame::new(&later, own.stamp))
}

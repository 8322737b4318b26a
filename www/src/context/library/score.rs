//! The score between two players, which follows from the stored games.

use super::Library;
use crate::model::matchup::Matchup;
use crate::model::participant::{Participant, Person};
use crate::model::time::Time;
use gomoku::rules::Stone;
use std::cmp::Reverse;

/// Two people without names are taken for the same two until a break as long as this.
const BREAK_MS: Time = 6 * 60 * 60 * 1000;

impl Library {
    /// What Black and White at this table have won against each other in other games.
    pub fn score(&self, matchup: &Matchup, id: &str) -> [u32; 2] {
        let people = Participant::people(&matchup.seats);
        let others = self.summaries.iter().filter(|it| it.id != id && it.stored.is_played_here());
        let mut games: Vec<(Time, Option<Person>)> = (others.map(|entry| &entry.stored))
            .filter_map(|game| {
                let theirs = Participant::people(&game.seats);
                let winner = game.result.parse::<Stone>().ok().map(|it| theirs[it.index()].clone());
                people.iter().all(|it| theirs.contains(it)).then_some((game.created, winner))
            })
            .collect();
        if people.iter().all(Person::is_anonymous) {
            games.retain(|it| it.0 <= matchup.created);
            games.sort_by_key(|it| Reverse(it.0));
            let mut later = matchup.created;
            let follows = |time| std::mem::replace(&mut later, time) - time < BREAK_MS;
            let sitting = games.iter().map(|it| it.0).map(follows).take_while(|&it| it).count();
            games.truncate(sitting);
        }
        people.map(|person| games.iter().filter(|it| it.1.as_ref() == Some(&person)).count() as u32)
    }
}

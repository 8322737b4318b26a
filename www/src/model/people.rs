//! What belongs to a person rather than to a game: their name, and their threat marks.

use super::participant::{Participant, Person};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct People {
    /// Of whoever plays the computer.
    name: String,
    /// Who has threat marks on.
    marked: BTreeSet<String>,
}

impl People {
    pub fn remember_marks(&mut self, seats: &[Participant; 2]) {
        for (seat, key) in seats.iter().zip(keys(seats)).filter(|it| it.0.is_human()) {
            if seat.threat_marks {
                self.marked.insert(key);
            } else {
                self.marked.remove(&key);
            }
        }
    }

    pub fn remember(&mut self, seats: &[Participant; 2]) {
        self.remember_marks(seats);
        if let Some(you) = Participant::people(seats).iter().position(|it| *it == Person::You) {
            self.name.clone_from(&seats[you].name);
        }
    }

    /// Gives the people at a new game what is theirs.
    pub fn greet(&self, seats: &mut [Participant; 2]) {
        if let Some(you) = Participant::people(seats).iter().position(|it| *it == Person::You) {
            seats[you].name.clone_from(&self.name);
        }
        for (key, seat) in keys(seats).iter().zip(seats) {
            seat.threat_marks = seat.is_human() && self.marked.contains(key);
        }
    }
}

fn keys(seats: &[Participant; 2]) -> [String; 2] {
    let people = Participant::people(seats);
    [0, 1].map(|index| match &people[index] {
        Person::Named(name, None) => name.clone(),
        Person::Named(name, Some(end)) => format!("{name}#{end}"),
        Person::You | Person::Computer(..) => seats[index].name.to_lowercase(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::participant::Player;

    #[test]
    fn threat_marks_follow_a_name_to_the_other_colour() {
        let marks = |before: [&str; 2], after: [&str; 2]| {
            let [mut earlier, mut seats] =
                [before, after].map(|it| it.map(|name| Participant::new(Player::Human, name)));
            earlier[0].threat_marks = true;
            let mut people = People::default();
            people.remember(&earlier);
            people.greet(&mut seats);
            seats.map(|seat| seat.threat_marks)
        };
        assert_eq!(marks(["Kim", "Dad"], ["Dad", "Kim"]), [false, true]);
        assert_eq!(marks(["", ""], ["", ""]), [true, false]);
        assert_eq!(marks(["Kim", "Dad"], ["Ann", "Dad"]), [false, false]);
    }
}

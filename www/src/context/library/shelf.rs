//! The player's own games, and the collections that imports sit in.

use super::Library;
use crate::model::card::Card;
use crate::text::{Language, Text};
use std::collections::BTreeSet;
use std::{convert::Infallible, fmt, str::FromStr};

/// Games that came in one at a time stand among the player's own, until they are more than this.
const MOST_LOOSE: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Shelf {
    #[default]
    Own,
    /// The one without a name has the loose games, once they are too many.
    Collection(String),
}

/// Those that have games, the player's own always and first.
#[derive(Default)]
pub struct Shelves {
    pub all: Vec<Shelf>,
    are_loose_apart: bool,
}

impl Library {
    pub fn shelves(&self) -> Shelves {
        let (mut names, mut loose) = (BTreeSet::new(), 0);
        for card in self.cards() {
            loose += usize::from(is_loose(&card));
            names.extend((!card.collection.is_empty()).then_some(card.collection));
        }
        let are_loose_apart = loose > MOST_LOOSE;
        names.extend(are_loose_apart.then_some(""));
        let collections = names.into_iter().map(|it| Shelf::Collection(it.to_owned()));
        Shelves { all: [Shelf::Own].into_iter().chain(collections).collect(), are_loose_apart }
    }
}

fn is_loose(card: &Card) -> bool {
    card.players.is_none() && card.collection.is_empty() && !card.is_study
}

impl Shelves {
    /// Its index among them all.
    pub fn of(&self, card: &Card) -> usize {
        if card.collection.is_empty() && !(self.are_loose_apart && is_loose(card)) {
            return 0;
        }
        self.all.partition_point(
            |it| !matches!(it, Shelf::Collection(name) if **name >= *card.collection),
        )
    }

    /// The player's own, if that one has no games.
    pub fn find(&self, wanted: &Shelf) -> usize {
        self.all.iter().position(|it| it == wanted).unwrap_or(0)
    }
}

impl Shelf {
    pub fn name(&self, language: Language) -> String {
        match self {
            Self::Own => language.say(Text::OwnGames),
            Self::Collection(name) if name.is_empty() => language.say(Text::LooseGames),
            Self::Collection(name) => name.clone(),
        }
    }
}

/// As a control's value.
impl fmt::Display for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Collection(name) = self { write!(f, "/{name}") } else { Ok(()) }
    }
}

impl FromStr for Shelf {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.strip_prefix('/').map_or(Self::Own, |it| Self::Collection(it.to_owned())))
    }
}

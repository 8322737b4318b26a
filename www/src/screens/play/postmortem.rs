//! What decided a game against the computer. It is looked for without being asked.

use crate::context::Context;
use crate::context::reviews::Review;
use crate::model::matchup::Matchup;
use crate::text::{Language, Text};
use gomoku::coach::{Cause, Moment, Shape, winning_blow};
use gomoku::game::Game;

#[derive(Default)]
pub struct Postmortem {
    is_asked: bool,
    /// Only after a loss.
    told: Option<Told>,
}

#[derive(PartialEq)]
enum Told {
    /// With the shape that won, which takes no search.
    Looking(Option<Shape>),
    /// The player's simplest mistake.
    Moment(Moment),
    Cause(Cause),
}

impl Postmortem {
    pub fn follow(&mut self, matchup: &Matchup, cx: &mut Context) {
        let game = &matchup.game;
        let Some((you, outcome)) = matchup.you().zip(game.outcome()) else { return };
        if game.moves().nth(1).is_none() {
            return;
        }
        if !std::mem::replace(&mut self.is_asked, true) {
            cx.go_over(matchup, you);
        }
        let has_lost = outcome.winner() == Some(you.other());
        let told = cx.reviews.of(game, you).filter(|_| has_lost).and_then(|it| Told::of(it, game));
        if told != self.told {
            self.told = told;
            if !self.is_looking() {
                cx.announcement = self.sentence(matchup, cx.language()).unwrap_or_default();
            }
        }
    }

    /// A review that has failed or been dropped is asked for again on the player's return.
    pub fn pause(&mut self) {
        self.is_asked = false;
    }

    pub fn is_looking(&self) -> bool {
        matches!(self.told, Some(Told::Looking(_)))
    }

    pub fn moment(&self) -> Option<&Moment> {
        if let Some(Told::Moment(moment)) = &self.told { Some(moment) } else { None }
    }

    pub fn sentence(&self, matchup: &Matchup, language: Language) -> Option<String> {
        let foe = matchup.name(matchup.you()?.other(), language);
        Some(match self.told.as_ref()? {
            Told::Looking(Some(shape)) => {
                language.fill(Text::EndedBy, &[&foe, &language.a_shape(*shape)])
            }
            Told::Looking(None) => language.say(Text::LookingBack),
            Told::Moment(moment) => language.what_decided(moment, &foe),
            Told::Cause(cause) => language.verdict(*cause, &matchup.game, &foe),
        })
    }
}

impl Told {
    fn of(review: &Review, game: &Game) -> Option<Self> {
        let moment = review.found.moments.first().cloned().map(Self::Moment);
        let shape = || winning_blow(game).map(|it| it.1.shape).filter(|&it| it != Shape::Four);
        let looking = || review.is_running().then(|| Self::Looking(shape()));
        moment.or(review.found.cause.map(Self::Cause)).or_else(looking)
    }
}

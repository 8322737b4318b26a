//! What decided a game that was lost to the computer. It is looked for without being asked.

use crate::context::Context;
use crate::context::wish::ReviewToShow;
use crate::io::route::Route;
use crate::model::exercise::Exercise;
use crate::model::matchup::Matchup;
use crate::text::{Language, Text};
use crate::widgets::coach::{Adviser, most_telling};
use crate::worker::tasks::{Finding, Reviewed, Task};
use gomoku::coach::Moment;
use gomoku::game::Outcome;

#[derive(Default)]
pub struct Postmortem {
    adviser: Adviser,
    is_asked: bool,
    /// The review, and the index of its moment that is told.
    found: Option<(Reviewed, usize)>,
}

impl Postmortem {
    pub fn follow(&mut self, matchup: &Matchup, cx: &mut Context) {
        let loser =
            matchup.game.outcome().and_then(Outcome::winner).map(gomoku::rules::Stone::other);
        let has_lost =
            loser.is_some() && loser == matchup.you() && matchup.game.moves().nth(1).is_some();
        if has_lost && !std::mem::replace(&mut self.is_asked, true) {
            self.adviser.ask(&matchup.game, Task::Review { resigned: loser, is_brief: true }, cx);
        }
        if let Some(Finding::Review(found)) = self.adviser.hear(cx)
            && found.verdict.is_some()
        {
            let told = most_telling(&found, matchup);
            self.found = Some((found, told));
            cx.announcement = self.sentence(matchup, cx.language()).unwrap_or_default();
        }
    }

    /// Whatever has not been found yet is asked for again on the player's return.
    pub fn pause(&mut self, cx: &mut Context) {
        self.adviser.cancel(cx);
        self.is_asked = self.found.is_some();
    }

    pub fn clear(&mut self, cx: &mut Context) {
        self.found = None;
        self.pause(cx);
    }

    pub fn is_looking(&self) -> bool {
        self.adviser.is_busy()
    }

    /// The player's own mistake that matters most.
    pub fn moment(&self, matchup: &Matchup) -> Option<&Moment> {
        let (found, told) = self.found.as_ref()?;
        let is_own =
            |it: &&Moment| matchup.game.moves().nth(it.number - 1).map(|it| it.0) == matchup.you();
        found.moments.get(*told).filter(is_own)
    }

    pub fn sentence(&self, matchup: &Matchup, language: Language) -> Option<String> {
        if self.is_looking() {
            return Some(language.say(Text::LookingBack));
        }
        let (cause, winner) = self.found.as_ref()?.0.verdict?;
        Some(match self.moment(matchup) {
            Some(moment) => language.what_decided(moment, &matchup.name(winner?, language)),
            None => language.verdict(cause, winner, &matchup.game),
        })
    }

    /// Opens the review, at once if it is complete.
    pub fn review(&self, matchup: &Matchup, id: &str, cx: &mut Context) {
        cx.review(id);
        if let Some((found, told)) = self.found.clone().filter(|it| !it.0.chances.contains(&None)) {
            cx.review = Some(ReviewToShow::Kept(Box::new(matchup.game.clone()), found, told));
        }
    }

    /// Returns whether there is a move to try again.
    pub fn retry(&self, matchup: &Matchup, cx: &mut Context) -> bool {
        let exercise = self.moment(matchup).map(|moment| Exercise::retry(moment, &matchup.game));
        exercise.map(|it| cx.go(Route::Practice(it))).is_some()
    }
}

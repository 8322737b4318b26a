//! Reviews of games. One goes on whichever screen shows, so that the player's mistakes are kept
//! even if the next game begins at once.

use super::Context;
use super::consultations::End;
use crate::model::exercise::Exercise;
use crate::model::matchup::Matchup;
use crate::worker::tasks::{Finding, Reviewed, Task};
use gomoku::game::{Game, Outcome};
use gomoku::rules::Stone;

/// Enough to come back to one from a lesson, or from the other side's.
const KEPT: usize = 4;

#[derive(Default)]
pub struct Reviews(Vec<Review>);

pub struct Review {
    game: Game,
    side: Stone,
    /// Whether the side's mistakes are those of the person at this browser.
    is_own: bool,
    job: Option<u32>,
    pub found: Reviewed,
}

impl Review {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn has_failed(&self) -> bool {
        self.job.is_none() && self.found.cause.is_none()
    }

    fn is_of(&self, game: &Game, side: Stone) -> bool {
        (self.side, self.game.actions(), self.game.start()) == (side, game.actions(), game.start())
    }
}

impl Reviews {
    pub fn of(&self, game: &Game, side: Stone) -> Option<&Review> {
        self.0.iter().find(|it| it.is_of(game, side))
    }
}

impl Context {
    /// Starts a review, unless it is under way or done.
    pub fn go_over(&mut self, matchup: &Matchup, side: Stone) {
        let game = &matchup.game;
        self.reviews.0.retain(|it| !it.has_failed());
        if self.reviews.of(game, side).is_some() {
            return;
        }
        if self.reviews.0.len() == KEPT {
            self.reviews.0.remove(0).job.into_iter().for_each(|id| self.stop_consulting(id));
        }
        let winner =
            game.outcome().and_then(Outcome::winner).or_else(|| matchup.result().parse().ok());
        let job =
            Some(self.consult(game, Task::Review { side, resigned: winner.map(Stone::other) }));
        let is_own = matchup.imported.is_none() && matchup.seat(side).is_human();
        self.reviews.0.push(Review {
            game: game.clone(),
            side,
            is_own,
            job,
            found: Reviewed::default(),
        });
    }

    pub fn hear_reviews(&mut self) {
        let (now, mut mistakes) = (self.local_now(), Vec::new());
        for review in &mut self.reviews.0 {
            let Some(news) = review.job.map(|id| self.consultations.take_news(id)) else {
                continue;
            };
            if let Some(Finding::Review(found)) = news.finding {
                review.found = found;
            }
            review.job.take_if(|_| news.end.is_some());
            if news.end == Some(End::Done) && review.is_own {
                let seeable = review.found.moments.iter().filter(|it| it.is_seeable());
                mistakes.extend(seeable.map(|it| Exercise::retry(it, &review.game)));
            }
        }
        if !mistakes.is_empty() {
            for mistake in &mistakes {
                self.progress.add_mistake(mistake, now);
            }
            self.save_progress();
        }
    }
}

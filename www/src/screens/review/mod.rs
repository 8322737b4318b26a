//! The review screen: how the game ended, and then a few of the player's moves, a page each.

mod graph;
mod page;
mod panel;

use crate::context::save_slot::SaveSlot;
use crate::context::wish::Wish;
use crate::context::{Context, reviews};
use crate::io::command::{Command, ReviewCommand};
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::matchup::Matchup;
use crate::model::time::Time;
use crate::screens::Screen;
use crate::text::Text;
use crate::worker::tasks::Reviewed;
use gomoku::coach::{Figure, winning_blow};
use gomoku::game::Outcome;
use gomoku::rules::Stone;
use page::{Page, Topic};

pub struct Review {
    matchup: Matchup,
    slot: SaveSlot,
    /// Whose story it is.
    side: Stone,
    is_counted: bool,
    found: Reviewed,
    has_failed: bool,
    /// The shape that ended the game, with the number of its move.
    blow: Option<(usize, Figure)>,
    /// 0 is the ending. A later one may still be on its way from the coach.
    number: usize,
    page: Option<Page>,
    /// How many moves the graph has been set to, on page 0.
    look: Option<usize>,
}

impl Review {
    pub fn new(
        mut matchup: Matchup,
        mut slot: SaveSlot,
        side: Option<Stone>,
        number: usize,
        cx: &mut Context,
    ) -> Self {
        let winner = matchup
            .game
            .outcome()
            .and_then(Outcome::winner)
            .or_else(|| matchup.result().parse().ok());
        let side = side.or(matchup.you()).unwrap_or(winner.map_or(Stone::Black, Stone::other));
        cx.go_over(&matchup, side);
        cx.wishes.push(Wish::Consulted(slot.id.clone(), Box::new(matchup.game.board().clone())));
        let mut review = Self {
            is_counted: slot.count_hint(&mut matchup, cx),
            blow: winning_blow(&matchup.game),
            matchup,
            slot,
            side,
            found: Reviewed::default(),
            has_failed: false,
            number,
            page: None,
            look: None,
        };
        review.follow_coach(cx);
        let was_told = cx.told.take() == Some(review.route());
        review.page.iter_mut().for_each(|it| it.is_told = was_told);
        review.keep_address(cx);
        review
    }

    fn topics(&self) -> Vec<Topic> {
        let mistakes = self.found.moments.iter().cloned().map(Topic::Mistake);
        mistakes.chain(self.found.praise.clone().map(Topic::Praise)).collect()
    }

    fn is_complete(&self) -> bool {
        self.found.cause.is_some()
    }

    fn follow_coach(&mut self, cx: &mut Context) {
        let review = cx.reviews.of(&self.matchup.game, self.side);
        self.has_failed = review.is_none_or(reviews::Review::has_failed);
        self.found = review.map(|it| it.found.clone()).unwrap_or_default();
        if self.number > self.topics().len() && (self.is_complete() || self.has_failed) {
            self.turn_to(0, cx);
        }
        if self.page.is_none() {
            let topic =
                self.number.checked_sub(1).and_then(|index| self.topics().into_iter().nth(index));
            self.page = topic.and_then(|it| Page::new(it, &self.matchup.game));
        }
    }

    fn turn_to(&mut self, number: usize, cx: &mut Context) {
        self.page.take().into_iter().for_each(|mut it| it.stop(cx));
        (self.number, self.look) = (number, None);
        self.keep_address(cx);
    }

    /// So that a reload, or Back from a lesson, comes to the same page.
    fn keep_address(&self, cx: &mut Context) {
        cx.effects.push(Effect::Address { hash: self.route().to_string(), is_step: false });
    }
}

impl Screen for Review {
    fn route(&self) -> Route {
        Route::Review { id: self.slot.id.clone(), side: Some(self.side), page: self.number }
    }

    fn heading(&self) -> (&'static str, Text) {
        ("review", Text::Review)
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            &Event::Command(Command::Review(ReviewCommand::Page(number))) => {
                cx.go_over(&self.matchup, self.side);
                self.turn_to(number, cx);
            }
            Event::Input(name, moves) if name == "graph" => {
                let moves = moves.parse().unwrap_or(0);
                // A moment's dot opens that moment.
                let dot = self.topics().iter().position(|it| it.number() == moves);
                self.turn_to(dot.map_or(0, |index| index + 1), cx);
                self.look = dot.is_none().then_some(moves);
            }
            Event::Copied(save) if self.slot.follow_copy(save) => self.keep_address(cx),
            _ => self.page.iter_mut().for_each(|page| page.update(event, cx)),
        }
        self.follow_coach(cx);
    }

    fn view(&self, cx: &Context, view: &mut View) {
        self.show(cx, view);
    }

    fn scene(&self, cx: &Context, _: Time) -> Option<Scene> {
        Some(self.draw(cx))
    }

    fn leave(&mut self, cx: &mut Context) {
        self.page.iter_mut().for_each(|it| it.stop(cx));
        cx.told = self.page.as_ref().filter(|it| it.is_told).map(|_| self.route());
        if self.is_counted {
            cx.changed = Some((self.matchup.clone(), self.slot.clone()));
        }
    }
}

//! A room while another screen shows. Its player stays connected, and is called back when needed.

use super::{Room, proposal};
use crate::context::{Context, Offer};
use crate::io::command::AppCommand;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::screens::Screen;
use crate::text::{Language, Text};
use crate::widgets::live;
use gomoku::room::Proposal;
use gomoku::rules::Stone;

impl Room {
    /// Whether to stay in the room on the way to a screen.
    pub fn lasts_into(&self, route: &Route) -> bool {
        let (is_outside, is_seated) = (self.state.is_none(), self.matchup.you().is_some());
        let has_proposal = self.state.as_ref().is_some_and(|state| state.proposal.is_some());
        match route {
            _ if self.obstacle.is_some() || !(is_seated || is_outside && self.is_returning) => {
                false
            }
            Route::Room(id) => *id == self.id || self.is_live(),
            // A rematch may be asked for while the game is looked at.
            Route::Games | Route::Replay(_) | Route::Review { .. } | Route::Practice(..) => true,
            _ => is_outside || self.is_live() || has_proposal,
        }
    }

    pub fn is_live(&self) -> bool {
        self.matchup.you().is_some() && !self.matchup.is_over() && self.obstacle.is_none()
    }

    pub fn update_parked(&mut self, event: &Event, cx: &mut Context) {
        let (language, could_act) = (cx.language(), self.may_act());
        let before = self.news(language);
        self.listen(event, false, cx);
        self.reopen_board(could_act);
        if let Some(news) = self.news(language).filter(|news| Some(news) != before.as_ref()) {
            let words = language.fill(Text::OnlineNews, &[&news]);
            if self.obstacle.is_some() {
                return cx.tell(words);
            }
            cx.offer_in(words, Text::Return, Offer::app(AppCommand::Go(self.route())));
        }
    }

    pub(super) fn is_urgent(&self) -> bool {
        self.may_act() || self.question().is_some()
    }

    /// With the time left, if it is the player's move.
    pub(super) fn your_move(&self, cx: &Context) -> Option<String> {
        let words = self.may_act().then(|| cx.language().say(Text::YourMove))?;
        let seat = self.matchup.game.seat_to_act();
        let left = self.matchup.clock.map(|it| live::panel::time_left(it.left_ms(seat, cx.now)));
        Some(left.map_or(words.clone(), |left| format!("{words} {left}")))
    }

    /// What the opponent has asked.
    fn question(&self) -> Option<(Proposal, Stone)> {
        let state = self.state.as_ref().filter(|_| self.obstacle.is_none())?;
        state.proposal.filter(|&(_, by)| state.you == Some(by.other()))
    }

    /// What there is to come back for.
    fn news(&self, language: Language) -> Option<String> {
        match self.question() {
            Some(asked) => Some(proposal::words(asked, &self.matchup, language)),
            None if self.obstacle == Some(Text::RoomIsGone) => Some(language.say(Text::RoomIsGone)),
            None => (self.may_act() || self.matchup.is_over()).then(|| self.status(language)),
        }
    }
}

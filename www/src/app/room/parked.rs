//! A room while another screen shows. Its player stays connected, and is called back when needed.

use super::{Room, panel};
use crate::app::command::Command;
use crate::app::event::Event;
use crate::app::live;
use crate::app::route::Route;
use crate::app::shell::{Offer, Shell};
use crate::app::text::{Language, Text, clock_time};
use crate::app::view::View;

impl Room {
    /// Whether to stay in the room on the way to a screen.
    pub fn lasts_into(&self, route: &Route) -> bool {
        let has_proposal = self.state.as_ref().is_some_and(|state| state.proposal.is_some());
        match route {
            _ if self.obstacle.is_some() || self.table.you().is_none() => false,
            Route::Room(id) => *id == self.id,
            // A rematch may be asked for while the game is reviewed.
            Route::Replay(_) | Route::Practice(_) => true,
            _ => self.is_live() || has_proposal,
        }
    }

    pub fn is_live(&self) -> bool {
        self.table.you().is_some() && !self.table.is_over() && self.obstacle.is_none()
    }

    pub fn update_parked(&mut self, event: &Event, shell: &mut Shell) {
        let (language, could_act) = (shell.language(), self.may_act());
        let before = self.news(language);
        self.listen(event, shell);
        self.reopen_board(could_act);
        if let Some(news) = self.news(language).filter(|news| Some(news) != before.as_ref()) {
            let words = language.fill(Text::OnlineNews, &[&news]);
            shell.offer_in(words, Text::Return, Offer::Command(Command::Go(self.route())));
        }
    }

    /// The button by the title that leads back.
    pub fn view_parked(room: Option<&Self>, shell: &Shell, view: &mut View) {
        let (language, live) = (shell.language(), room.filter(|it| it.is_live()));
        let label = live.map(|room| {
            let game = &room.table.game;
            let left = room.table.clock.map(|it| it.left_ms(game.seat_to_act(), shell.now));
            match (room.may_act(), left) {
                (true, Some(ms)) => format!("{} {}", language.say(Text::YourMove), clock_time(ms)),
                (true, None) => language.say(Text::YourMove),
                (false, _) => language.say(Text::OnlineGame),
            }
        });
        view.text_if_any("#parked-room", label)
            .attribute(
                "#parked-room",
                "data-command",
                &format!("go:{}", room.map_or(Route::Play, Self::route)),
            )
            .flag("#parked-room", "data-urgent", room.is_some_and(Self::may_act))
            .shown("#leave-room", live.is_some());
    }

    /// What there is to come back for.
    fn news(&self, language: Language) -> Option<String> {
        match self.state.as_ref()?.proposal.filter(|&(_, by)| Some(by) != self.table.you()) {
            Some((proposal, by)) => Some(
                language.fill(panel::proposal_texts(proposal).1, &[&self.table.name(by, language)]),
            ),
            None => (self.may_act() || self.table.is_over())
                .then(|| live::panel::status(&self.table, language)),
        }
    }
}

//! A room while another screen shows. Its player stays connected, and is called back when needed.

use super::identity::Stage;
use super::{Room, proposal};
use crate::app::command::Command;
use crate::app::event::Event;
use crate::app::route::Route;
use crate::app::shell::{Offer, Shell};
use crate::app::text::{Language, Text, clock_time};
use crate::app::view::View;
use crate::app::{App, Screen, live};
use gomoku::room::Proposal;
use gomoku::rules::Stone;

impl App {
    /// Goes back into a game that is under way, as after a reload on another screen.
    pub(in crate::app) fn rejoin_room(&mut self) {
        let is_free = self.parked.is_none() && self.shown_room().is_none();
        let id = self.shell.identity.next_room(None, &[Stage::Playing]).map(str::to_owned);
        if let Some(id) = id.filter(|_| is_free && self.shell.device.server.is_some()) {
            self.parked = Some(Box::new(Room::enter(id, None, &mut self.shell)));
        }
    }

    /// The id of the room on the screen.
    pub(in crate::app) fn shown_room(&self) -> Option<&str> {
        if let Screen::Room(room) = &self.screen { Some(&room.id) } else { None }
    }

    /// The button by the title that leads back to a game.
    pub(in crate::app) fn view_parked(&self, view: &mut View) {
        let (shell, language) = (&self.shell, self.language());
        let parked = self.parked.as_deref().filter(|it| it.is_live() || it.question().is_some());
        let other = shell.identity.next_room(self.shown_room(), &[Stage::Playing]);
        let id = parked.map(|it| &*it.id).or(other.filter(|_| shell.device.server.is_some()));
        let label = match parked {
            Some(room) if room.may_act() => {
                let seat = room.table.game.seat_to_act();
                let left = room.table.clock.map(|it| clock_time(it.left_ms(seat, shell.now)));
                let words = language.say(Text::YourMove);
                left.map_or(words.clone(), |left| format!("{words} {left}"))
            }
            _ if self.shown_room().is_some() => language.say(Text::OtherGame),
            _ => language.say(Text::OnlineGame),
        };
        let route = id.map_or(Route::Play, |id| Route::Room(id.to_owned()));
        let is_urgent = parked.is_some_and(|it| it.may_act() || it.question().is_some());
        view.text_if_any("#parked-room", id.map(|_| label))
            .attribute("#parked-room", "data-command", &format!("go:{route}"))
            .flag("#parked-room", "data-urgent", is_urgent)
            .shown("#leave-room", parked.is_some_and(Room::is_live));
    }
}

impl Room {
    /// Whether to stay in the room on the way to a screen.
    pub fn lasts_into(&self, route: &Route) -> bool {
        let (is_outside, is_seated) = (self.state.is_none(), self.table.you().is_some());
        let has_proposal = self.state.as_ref().is_some_and(|state| state.proposal.is_some());
        match route {
            _ if self.obstacle.is_some() || !(is_seated || is_outside && self.is_returning) => {
                false
            }
            Route::Room(id) => *id == self.id,
            // A rematch may be asked for while the game is looked at.
            Route::Games | Route::Replay(_) | Route::Practice(_) => true,
            _ => is_outside || self.is_live() || has_proposal,
        }
    }

    pub fn is_live(&self) -> bool {
        self.table.you().is_some() && !self.table.is_over() && self.obstacle.is_none()
    }

    pub fn update_parked(&mut self, event: &Event, shell: &mut Shell) {
        let (language, could_act) = (shell.language(), self.may_act());
        let before = self.news(language);
        self.listen(event, false, shell);
        self.reopen_board(could_act);
        if let Some(news) = self.news(language).filter(|news| Some(news) != before.as_ref()) {
            let words = language.fill(Text::OnlineNews, &[&news]);
            if self.obstacle.is_some() {
                return shell.tell(words);
            }
            shell.offer_in(words, Text::Return, Offer::Command(Command::Go(self.route())));
        }
    }

    /// What the opponent has asked.
    fn question(&self) -> Option<(Proposal, Stone)> {
        let state = self.state.as_ref().filter(|_| self.obstacle.is_none())?;
        state.proposal.filter(|&(_, by)| state.you == Some(by.other()))
    }

    /// What there is to come back for.
    fn news(&self, language: Language) -> Option<String> {
        match self.question() {
            Some(asked) => Some(proposal::words(asked, &self.table, language)),
            None if self.obstacle == Some(Text::RoomIsGone) => Some(language.say(Text::RoomIsGone)),
            None => (self.may_act() || self.table.is_over())
                .then(|| live::panel::status(&self.table, language)),
        }
    }
}

//! What this browser keeps of a room: the seat, and the game.

use super::Room;
use crate::context::Context;
use crate::context::save_slot::SaveSlot;
use crate::io::route::Route;
use crate::model::identity::{Stage, Ticket, Unfinished, game_id};
use crate::model::matchup::Matchup;
use crate::model::stored::Stamp;
use crate::text::Text;
use gomoku::rules::Stone;

impl Room {
    /// Follows the server's last word.
    pub(super) fn keep(&mut self, cx: &mut Context) {
        self.save_ticket(cx);
        let Some(state) = self.state.as_ref().filter(|it| it.you.is_some()) else { return };
        if !self.matchup.is_over() || self.is_deleted(cx) {
            self.slot = None;
        } else if self.slot.is_none() {
            self.store(game_id(&self.id, state.round), cx);
            self.matchup.you().into_iter().for_each(|you| cx.go_over(&self.matchup, you));
        }
    }

    /// Follows what other tabs and My games have done to the ticket.
    pub(super) fn check_ticket(&mut self, cx: &mut Context) {
        if self.is_deleted(cx) {
            self.slot = None;
        }
        let Some(connection) = self.connection.as_mut().filter(|it| it.is_up()) else { return };
        match (self.matchup.you(), cx.identity.ticket(&self.id)) {
            // Another tab has written over it, at the moment that it was saved.
            (Some(_), None) if !self.matchup.is_over() => self.save_ticket(cx),
            (None, Some(ticket)) if ticket.token != connection.hello.token => {
                connection.hello.token.clone_from(&ticket.token);
                connection.call(cx);
            }
            _ => {}
        }
    }

    /// Leaves in mid-game, and is not called back.
    pub fn quit(&mut self, cx: &mut Context) {
        self.hang_up(cx);
        if let Some(ticket) = cx.identity.ticket(&self.id) {
            cx.identity.hold(Ticket { stage: Stage::Left, ..ticket.clone() });
            cx.save_identity();
        }
    }

    /// The server has no such room. What was played in it goes into My games.
    pub(super) fn salvage(&mut self, cx: &mut Context) {
        let ticket = cx.identity.forget(&self.id);
        cx.save_identity();
        // Another tab may have been first to the ticket.
        let copy = ticket.and_then(|it| Some((it.round, it.game?))).or_else(|| self.unfinished());
        let Some((round, Unfinished { terms, actions, names, you })) = copy else { return };
        let Some(game) = terms.game(&actions).filter(|_| !actions.is_empty()) else { return };
        self.matchup = Matchup::online(game, Some(you), &names.map(|it| (it, 0)), cx.now);
        // Under an id of its own, as a server that is restored may yet see the game finished.
        self.store(game_id(&format!("{}/{}", self.id, actions.len()), round), cx);
        self.obstacle = Some(Text::RoomIsGone);
    }

    fn save_ticket(&self, cx: &mut Context) {
        let (Some(state), Some(connection)) = (&self.state, &self.connection) else { return };
        let (token, held) = (&connection.hello.token, cx.identity.ticket(&self.id));
        let (room, game) = (self.id.clone(), self.unfinished().map(|it| it.1));
        let ticket =
            Ticket { room, token: token.clone(), round: state.round, stage: self.stage(cx), game };
        match state.you {
            Some(_) if held != Some(&ticket) => {
                if held.is_none() {
                    cx.identity.room = Some(self.id.clone());
                }
                cx.identity.hold(ticket);
            }
            None if held.is_some_and(|it| it.token == *token) => {
                cx.identity.forget(&self.id);
            }
            _ => return,
        }
        cx.save_identity();
    }

    fn stage(&self, cx: &Context) -> Stage {
        match (self.matchup.is_over(), self.is_waiting()) {
            (true, _) if self.is_deleted(cx) => Stage::Deleted,
            (true, _) => Stage::Over,
            (false, true) => Stage::Waiting,
            (false, false) => Stage::Playing,
        }
    }

    /// With its round.
    fn unfinished(&self) -> Option<(u32, Unfinished)> {
        let state = self.state.as_ref().filter(|_| !self.matchup.is_over())?;
        let names = Stone::BOTH.map(|stone| self.matchup.seat(stone).name.clone());
        let actions = state.actions.clone();
        Some((state.round, Unfinished { terms: state.terms, actions, names, you: state.you? }))
    }

    fn is_deleted(&self, cx: &Context) -> bool {
        let ticket = cx.identity.ticket(&self.id).zip(self.state.as_ref());
        ticket.is_some_and(|(it, state)| it.stage == Stage::Deleted && it.round == state.round)
    }

    /// A copy that has been annotated since an earlier visit is left be.
    fn store(&mut self, id: String, cx: &mut Context) {
        let (slot, mut matchup) =
            (SaveSlot::existing(id, Stamp::default(), cx), self.matchup.clone());
        matchup.sitting.was_left = self.state.as_ref().is_some_and(|it| it.abandoned_by.is_some());
        // It has no result.
        if self.is_called_off() {
            matchup.game = matchup.game.restarted();
            let played = self.matchup.game.actions().iter().filter(|it| !it.is_ending());
            played.for_each(|&action| _ = matchup.game.apply(action));
        }
        slot.save_if_new(&matchup, cx);
        self.slot = Some(slot).filter(|_| matchup.you().is_some());
    }

    /// A spectator's Games gets the game only now.
    pub(super) fn review(&mut self, cx: &mut Context) {
        if let Some(id) = self
            .state
            .as_ref()
            .filter(|_| self.is_watched_to_the_end())
            .map(|it| game_id(&self.id, it.round))
        {
            self.store(id.clone(), cx);
            cx.go(Route::review(&id));
        }
        self.slot.iter().for_each(|slot| cx.go(Route::review(&slot.id)));
    }

    pub(super) fn is_watched_to_the_end(&self) -> bool {
        self.matchup.you().is_none() && self.matchup.is_over()
    }
}

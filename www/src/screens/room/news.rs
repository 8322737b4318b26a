//! What the server says, and what the player is told of it.

use super::{Room, panel};
use crate::context::{Context, Offer};
use crate::io::command::AppCommand;
use crate::io::dialog::Dialog;
use crate::io::effect::{Effect, Sound};
use crate::io::event::Event;
use crate::io::route::Route;
use crate::model::form::Fields;
use crate::model::identity::Stage;
use crate::model::matchup::Matchup;
use crate::model::time::Time;
use crate::text::Text;
use crate::widgets::live::LiveBoard;
use gomoku::game::{self, Clock, Game};
use gomoku::room::{Refusal, Reply, State};
use gomoku::rules::Stone;

impl Room {
    /// `is_shown` is false behind another screen.
    pub(super) fn listen(&mut self, event: &Event, is_shown: bool, cx: &mut Context) {
        let (was_up, was_outside) = (self.is_up(), self.state.is_none());
        match self.connection.as_mut().and_then(|it| it.hear(event, cx)) {
            Some(Reply::State(state)) => self.take_state(&state, was_up, cx),
            Some(Reply::Refused { reason, .. }) => self.take_refusal(reason, cx),
            _ => {}
        }
        if is_shown && was_outside && self.state.is_some() {
            self.welcome(cx);
        }
        self.check_ticket(cx);
        self.asking = self.asking.filter(|&it| self.may(it));
    }

    fn take_refusal(&mut self, reason: Refusal, cx: &mut Context) {
        let text = panel::refusal(reason);
        if self.is_up() {
            self.outbox.note_refusal();
            cx.remark(cx.language().say(text));
            return cx.sound(Sound::Refusal);
        }
        // Nothing was asked but to come in, and a last move may well have been stored.
        self.obstacle = Some(if reason == Refusal::NotStored { Text::StoreAway } else { text });
        if matches!(
            reason,
            Refusal::NoSuchRoom
                | Refusal::Version
                | Refusal::RoomExists
                | Refusal::BadTerms
                | Refusal::BadToken
                | Refusal::BadName
                | Refusal::Malformed
        ) {
            self.hang_up(cx);
        }
        if reason == Refusal::NoSuchRoom {
            self.salvage(cx);
        }
    }

    fn take_state(&mut self, state: &State, was_up: bool, cx: &mut Context) {
        let Some(matchup) = matchup_of(state, cx.now) else {
            self.obstacle = Some(Text::RoomNeedsReload);
            return self.hang_up(cx);
        };
        let (before, earlier) =
            (self.state.replace(state.clone()), std::mem::replace(&mut self.matchup, matchup));
        (self.obstacle, self.heard) = (None, cx.now);
        self.hear_reactions(state, cx);
        if let Some(before) = before {
            let was_overtaken = self.outbox.settle(&before, state);
            self.report(&before, &earlier.game, state, cx);
            // On a line that has stayed up, a refusal says so.
            if was_overtaken && !was_up {
                cx.remark(cx.language().say(Text::GameMovedOn));
            }
        } else {
            self.board = LiveBoard::new(&self.matchup.game);
        }
        if let Some(connection) = self.connection.as_mut().filter(|_| !was_up) {
            // A room that has expired must not be made afresh by a tab left open.
            connection.hello.create = None;
            self.outbox.requests().iter().for_each(|request| connection.send(request, cx));
        }
        self.keep(cx);
    }

    fn welcome(&self, cx: &mut Context) {
        let (you, is_new) = (self.matchup.you(), !self.is_returning);
        if you.is_some() && self.is_waiting() {
            cx.effects.push(Effect::Open(Dialog::Invitation, Fields::default()));
        }
        let other = cx.identity.next_room(Some(&self.id), &[Stage::Playing]);
        if let Some(route) = other.filter(|_| is_new).map(|id| Route::Room(id.to_owned())) {
            cx.offer(Text::OtherGameGoesOn, Text::Return, Offer::app(AppCommand::Go(route)));
        } else if you.is_some() && cx.library.trouble.is_some() {
            cx.warn(Text::SeatNotRemembered);
        } else if let Some(you) = you
            && is_new
            && !self.is_waiting()
            && cx.identity.name.is_empty()
        {
            let text = cx.language().seated(you, &self.matchup.game);
            cx.offer_in(text, Text::AddName, Offer::app(AppCommand::Open(Dialog::Name)));
        }
    }

    /// Tells the player what has changed between two states, however much they missed between.
    fn report(&mut self, before: &State, earlier: &Game, state: &State, cx: &mut Context) {
        let (language, game) = (cx.language(), &self.matchup.game);
        let (was_waiting, is_waiting) = (before.players.contains(&None), self.is_waiting());
        if state.proposal.is_some() && state.proposal != before.proposal {
            // The answer to an earlier request would be taken for this one's.
            cx.notice.take_if(|notice| notice.until.is_some());
        }
        if state.revision != before.revision {
            self.board.reset(game, self.may_act());
            let gone = earlier.moves().count().saturating_sub(game.moves().count());
            if before.you.is_some() && state.you.is_none() {
                cx.warn(Text::Unseated);
            } else if is_waiting {
                cx.remark(language.say(Text::SeatFreed));
            } else if state.round != before.round {
                cx.remark(language.say(Text::RematchBegins));
            } else if game.actions().len() < earlier.actions().len() {
                let text = if gone > 1 { Text::MovesTakenBack } else { Text::TakenBack };
                cx.remark(language.fill(text, &[&gone]));
            } else {
                self.board.present(&self.matchup, cx);
            }
        }
        if was_waiting && !is_waiting && state.you.is_some() {
            cx.effects.push(Effect::Close(Dialog::Invitation));
            let joined = state.you.filter(|_| before.you.is_none());
            let seated = joined.map(|you| language.seated(you, &self.matchup.game));
            cx.remark(seated.unwrap_or(language.say(Text::FriendJoined)));
            cx.sound(Sound::Stone);
        }
        if let (Some((_, asker)), Some(by), Some(you)) =
            (before.proposal, state.declined_by, state.you)
            && by != you
        {
            let text = if by == asker { Text::Withdrew } else { Text::Declined };
            cx.remark(language.fill(text, &[&self.matchup.name(by, language)]));
        }
        if before.paused && !state.paused && state.revision == before.revision {
            cx.remark(language.say(Text::StoringAgain));
            cx.sound(Sound::Stone);
        }
    }
}

/// None if the server plays by rules that this page does not know.
fn matchup_of(state: &State, now: Time) -> Option<Matchup> {
    let game = state.terms.game(&state.actions)?;
    let player = |stone: Stone| state.players[stone.index()].as_ref();
    let players = Stone::BOTH.map(|stone| {
        player(stone).map(|it| (it.name.clone(), it.earlier_wins)).unwrap_or_default()
    });
    let clock = state.terms.clock.map(|control| {
        let left = |seat| player(game.colour_of(seat)).and_then(|it| it.left_ms);
        let mut clock = Clock::stopped_at(
            control,
            game::Seat::BOTH.map(|seat| left(seat).unwrap_or(control.main_ms())),
        );
        if state.running.is_some() {
            clock.run(&game, now);
        }
        clock
    });
    Some(Matchup { clock, ..Matchup::online(game, state.you, &players, now) })
}

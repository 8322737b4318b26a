//! What the server says, and what the player is told of it.

use super::identity::Stage;
use super::{Room, panel};
use crate::app::command::Command;
use crate::app::effect::{Effect, Sound};
use crate::app::event::{Dialog, Event, Time};
use crate::app::form::Fields;
use crate::app::live::LiveBoard;
use crate::app::route::Route;
use crate::app::seat::{Player, Seat};
use crate::app::shell::{Offer, Shell};
use crate::app::table::{Help, Table};
use crate::app::text::Text;
use gomoku::game::{self, Clock, Game};
use gomoku::room::{Refusal, Reply, State};
use gomoku::rules::Stone;

impl Room {
    /// `is_shown` is false behind another screen.
    pub(super) fn listen(&mut self, event: &Event, is_shown: bool, shell: &mut Shell) {
        let (was_up, was_outside) = (self.is_up(), self.state.is_none());
        match self.connection.as_mut().and_then(|it| it.hear(event, shell)) {
            Some(Reply::State(state)) => self.take_state(&state, was_up, shell),
            Some(Reply::Refused { reason, .. }) => self.take_refusal(reason, shell),
            _ => {}
        }
        if is_shown && was_outside && self.state.is_some() {
            self.welcome(shell);
        }
        self.check_ticket(shell);
        self.asking = self.asking.filter(|&it| self.may(it));
    }

    fn take_refusal(&mut self, reason: Refusal, shell: &mut Shell) {
        let text = panel::refusal(reason);
        if self.is_up() {
            self.outbox.note_refusal();
            shell.remark(shell.language().say(text));
            return shell.sound(Sound::Refusal);
        }
        self.obstacle = Some(text);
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
            self.leave(shell);
        }
        if reason == Refusal::NoSuchRoom {
            self.salvage(shell);
        }
    }

    fn take_state(&mut self, state: &State, was_up: bool, shell: &mut Shell) {
        let Some(table) = table_of(state, shell.now) else {
            self.obstacle = Some(Text::RoomNeedsReload);
            return self.leave(shell);
        };
        let (before, earlier) =
            (self.state.replace(state.clone()), std::mem::replace(&mut self.table, table));
        self.obstacle = None;
        if let Some(before) = before {
            let was_overtaken = self.outbox.settle(&before, state);
            self.report(&before, &earlier.game, state, shell);
            // On a line that has stayed up, a refusal says so.
            if was_overtaken && !was_up {
                shell.remark(shell.language().say(Text::GameMovedOn));
            }
        } else {
            self.board = LiveBoard::new(&self.table.game);
        }
        if let Some(connection) = self.connection.as_mut().filter(|_| !was_up) {
            // A room that has expired must not be made afresh by a tab left open.
            connection.hello.create = None;
            self.outbox.requests().iter().for_each(|request| connection.send(request, shell));
        }
        self.keep(shell);
    }

    fn welcome(&self, shell: &mut Shell) {
        let (you, is_new) = (self.table.you(), !self.is_returning);
        if you.is_some() && self.is_waiting() {
            shell.effects.push(Effect::Open(Dialog::Invitation, Fields::default()));
        }
        let other = shell.identity.next_room(Some(&self.id), &[Stage::Playing]);
        if let Some(route) = other.filter(|_| is_new).map(|id| Route::Room(id.to_owned())) {
            shell.offer(Text::OtherGameGoesOn, Text::Return, Offer::Command(Command::Go(route)));
        } else if you.is_some() && shell.library.trouble.is_some() {
            shell.warn(Text::SeatNotRemembered);
        } else if let Some(you) = you
            && is_new
            && !self.is_waiting()
            && shell.identity.name.is_empty()
        {
            let text = [Text::SeatedAsBlack, Text::SeatedAsWhite][you.index()];
            shell.offer(text, Text::AddName, Offer::Command(Command::Open(Dialog::Name)));
        }
    }

    /// Tells the player what has changed between two states, however much they missed between.
    fn report(&mut self, before: &State, earlier: &Game, state: &State, shell: &mut Shell) {
        let (language, game) = (shell.language(), &self.table.game);
        let (was_waiting, is_waiting) = (before.players.contains(&None), self.is_waiting());
        if state.proposal.is_some() && state.proposal != before.proposal {
            // The answer to an earlier request would be taken for this one's.
            shell.notice.take_if(|notice| notice.until.is_some());
        }
        if state.revision != before.revision {
            self.board.reset(game, self.may_act());
            let gone = earlier.moves().count().saturating_sub(game.moves().count());
            if before.you.is_some() && state.you.is_none() {
                shell.warn(Text::Unseated);
            } else if is_waiting {
                shell.remark(language.say(Text::SeatFreed));
            } else if state.round != before.round {
                shell.remark(language.say(Text::RematchBegins));
            } else if game.actions().len() < earlier.actions().len() {
                let text = if gone > 1 { Text::MovesTakenBack } else { Text::TakenBack };
                shell.remark(language.fill(text, &[&gone]));
            } else {
                self.board.present(&self.table, shell);
            }
        }
        if was_waiting && !is_waiting && state.you.is_some() {
            shell.effects.push(Effect::Close(Dialog::Invitation));
            let seated = state.you.map(|it| [Text::SeatedAsBlack, Text::SeatedAsWhite][it.index()]);
            let text = seated.filter(|_| before.you.is_none()).unwrap_or(Text::FriendJoined);
            shell.remark(language.say(text));
            shell.sound(Sound::Stone);
        }
        if let (Some((_, asker)), Some(by), Some(you)) =
            (before.proposal, state.declined_by, state.you)
            && by != you
        {
            let text = if by == asker { Text::Withdrew } else { Text::Declined };
            shell.remark(language.fill(text, &[&self.table.name(by, language)]));
        }
        if before.paused && !state.paused && state.revision == before.revision {
            shell.remark(language.say(Text::StoringAgain));
            shell.sound(Sound::Stone);
        }
    }
}

/// `players` are Black's and White's names and earlier wins.
pub fn online_table(
    game: Game,
    you: Option<Stone>,
    players: &[(String, u32); 2],
    now: Time,
) -> Table {
    let seats = Stone::BOTH.map(|stone| {
        let kind = if you == Some(stone) { Player::Human } else { Player::Online };
        let (name, earlier_wins) = &players[stone.index()];
        Seat { earlier_wins: *earlier_wins, ..Seat::new(kind, name) }
    });
    Table { help: Help::default(), ..Table::new(game, seats, now) }
}

/// None if the server plays by rules that this page does not know.
fn table_of(state: &State, now: Time) -> Option<Table> {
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
    Some(Table { clock, ..online_table(game, state.you, &players, now) })
}

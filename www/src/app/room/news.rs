//! What the server says, and what the player is told of it.

use super::{Room, panel};
use crate::app::command::Command;
use crate::app::effect::{Effect, Sound};
use crate::app::event::{Dialog, Event, Time};
use crate::app::form::Fields;
use crate::app::live::LiveBoard;
use crate::app::seat::{Player, Seat};
use crate::app::shell::{Offer, Shell};
use crate::app::slot::Slot;
use crate::app::stored::Stamp;
use crate::app::stored::fingerprint;
use crate::app::table::{Help, Table};
use crate::app::text::Text;
use gomoku::game::{self, Clock, Game};
use gomoku::room::{Refusal, Reply, Request, State};
use gomoku::rules::Stone;

impl Room {
    pub(super) fn listen(&mut self, event: &Event, shell: &mut Shell) {
        let was_up = self.is_up();
        match self.connection.as_mut().and_then(|it| it.hear(event, shell)) {
            Some(Reply::State(state)) => self.take_state(&state, was_up, shell),
            Some(Reply::Refused { reason, .. }) => self.take_refusal(reason, shell),
            _ => {}
        }
        self.is_resigning &= self.is_playing();
    }

    fn take_refusal(&mut self, reason: Refusal, shell: &mut Shell) {
        let text = panel::refusal(reason);
        if self.is_up() {
            self.pending = None;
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
        if reason == Refusal::NoSuchRoom
            && shell.identity.room.take_if(|id| *id == self.id).is_some()
        {
            shell.save_identity();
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
        self.pending.take_if(|(revision, _)| *revision != state.revision);
        if let (Some((revision, action)), false) = (self.pending, was_up) {
            self.send(&Request::Act { revision, action }, shell);
        }
        match before {
            None => self.arrive(shell),
            Some(before) => self.report(&before, &earlier.game, state, shell),
        }
        if !self.table.is_over() {
            self.slot = None;
        } else if self.slot.is_none() && self.table.you().is_some() {
            // The same id on every visit, and a copy that has been annotated since is left be.
            let id = format!("0-{}", fingerprint(&format!("{}/{}", self.id, state.round)));
            let slot = self.slot.insert(Slot::existing(id, Stamp::default(), shell));
            slot.save_if_new(&self.table, shell);
        }
    }

    fn arrive(&mut self, shell: &mut Shell) {
        // A room that has expired must not be made afresh by a tab left open.
        let made = self.connection.as_mut().and_then(|it| it.hello.create.take());
        self.board = LiveBoard::new(&self.table.game);
        let Some(you) = self.table.you() else { return };
        let is_new = shell.identity.room.replace(self.id.clone()).as_ref() != Some(&self.id);
        shell.save_identity();
        if self.is_waiting() {
            shell.effects.push(Effect::Open(Dialog::Invitation, Fields::default()));
        } else if is_new && made.is_none() && shell.identity.name.is_empty() {
            let text = [Text::SeatedAsBlack, Text::SeatedAsWhite][you.index()];
            shell.offer(text, Text::AddName, Offer::Command(Command::Open(Dialog::Name)));
        }
    }

    /// Tells the player what has changed between two states.
    fn report(&mut self, before: &State, earlier: &Game, state: &State, shell: &mut Shell) {
        let (language, game) = (shell.language(), &self.table.game);
        let opponent =
            state.you.map(|you| self.table.name(you.other(), language)).unwrap_or_default();
        if state.revision != before.revision {
            self.board.reset(game, self.may_act());
            if state.round != before.round {
                shell.remark(language.say(Text::RematchBegins));
            } else if game.actions().len() < earlier.actions().len() {
                shell.remark(language.say(Text::TakenBack));
            } else {
                self.board.present(&self.table, shell);
            }
        } else if before.players.contains(&None) && !self.is_waiting() {
            shell.effects.push(Effect::Close(Dialog::Invitation));
            shell.remark(language.say(Text::FriendJoined));
            shell.sound(Sound::Stone);
        } else if state.proposal.is_none()
            && before.proposal.is_some_and(|it| Some(it.1) == state.you)
        {
            shell.remark(language.fill(Text::Declined, &[&opponent]));
        } else if state.proposal != before.proposal {
            // The answer to an earlier request would be taken for this one's.
            shell.notice.take_if(|notice| notice.until.is_some());
        }
    }
}

/// None if the server plays by rules that this page does not know.
fn table_of(state: &State, now: Time) -> Option<Table> {
    let game = state.terms.game(&state.actions)?;
    let player = |stone: Stone| state.players[stone.index()].as_ref();
    let seats = Stone::BOTH.map(|stone| {
        let kind = if state.you == Some(stone) { Player::Human } else { Player::Online };
        let (name, earlier_wins) = player(stone).map_or(("", 0), |it| (&it.name, it.earlier_wins));
        Seat { earlier_wins, ..Seat::new(kind, name) }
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
    Some(Table { clock, help: Help::default(), ..Table::new(game, seats, now) })
}

//! The screen of an online room. The server is the referee: this shows its last word, and asks.

mod connection;
mod identity;
mod invitation;
mod panel;

pub use identity::Identity;

use super::command::Command;
use super::effect::{Effect, Parcel, Sound};
use super::event::{Dialog, Event, Time};
use super::form::Fields;
use super::library::fingerprint;
use super::live::{self, LiveBoard};
use super::seat::{Player, Seat};
use super::shell::{Offer, Shell};
use super::slot::Slot;
use super::stored::Stamp;
use super::table::{Help, Table};
use super::text::Text;
use connection::Connection;
use gomoku::game::{self, Action, Clock, Game};
use gomoku::room::{self, Hello, Invitation, Proposal, Refusal, Reply, Request, State};
use gomoku::rules::{Rule, Size, Stone};
use invitation::InviteLink;

pub struct Room {
    pub id: String,
    /// None if there was never anything to call.
    connection: Option<Connection>,
    /// Why the room cannot be entered, for good or for now.
    obstacle: Option<Text>,
    state: Option<State>,
    /// The state's game and players.
    table: Table,
    board: LiveBoard,
    /// A move that the server has yet to acknowledge, with the revision that it was made in.
    pending: Option<(u32, Action)>,
    /// Where the finished game is kept.
    slot: Option<Slot>,
    link: InviteLink,
    /// What came of sending the invitation.
    pub delivery: Option<Text>,
}

impl Room {
    pub fn enter(id: String, create: Option<Invitation>, shell: &mut Shell) -> Self {
        let connection =
            hello(&id, create, shell).map(|it| Connection::open(id.clone(), it, shell));
        let game = Game::new(Size::default(), Rule::default());
        Self {
            obstacle: connection.as_ref().err().copied(),
            connection: connection.ok(),
            state: None,
            board: LiveBoard::new(&game),
            table: Table::new(game, [(); 2].map(|()| Seat::new(Player::Online, "")), shell.now),
            pending: None,
            slot: None,
            link: InviteLink::new(&id, shell),
            delivery: None,
            id,
        }
    }

    pub fn update(&mut self, event: &Event, shell: &mut Shell) {
        let (was_up, could_act) = (self.is_up(), self.may_act());
        match self.connection.as_mut().and_then(|it| it.hear(event, shell)) {
            Some(Reply::State(state)) => self.take_state(&state, was_up, shell),
            Some(Reply::Refused { reason, .. }) => self.take_refusal(reason, shell),
            _ => {}
        }
        if let Some(action) = self.board.follow(event, &self.table.game, shell) {
            self.act(action, shell);
        }
        if let Event::Command(command) = event {
            self.command(command, shell);
        }
        if self.may_act() != could_act {
            self.board.open(&self.table.game, self.may_act());
        }
    }

    pub fn next_tick(&self, now: Time) -> Option<Time> {
        let call = self.connection.as_ref().and_then(Connection::due);
        call.into_iter().chain(live::panel::next_tick(&self.table, now)).min()
    }

    pub fn leave(&mut self, shell: &mut Shell) {
        self.connection.iter_mut().for_each(|it| it.end(shell));
    }

    pub fn rename(&mut self, shell: &mut Shell) {
        self.send(&Request::Rename { name: shell.identity.name.clone() }, shell);
    }

    pub fn finished_game(&self) -> Option<(&Table, &Slot)> {
        Some((&self.table, self.slot.as_ref()?))
    }

    fn is_up(&self) -> bool {
        self.connection.as_ref().is_some_and(Connection::is_up)
    }

    fn is_waiting(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.players.contains(&None))
    }

    /// Whether this visitor has a seat in a game that is going on, and the line is up.
    fn is_playing(&self) -> bool {
        self.is_up() && self.table.you().is_some() && !self.is_waiting() && !self.table.is_over()
    }

    fn may_act(&self) -> bool {
        self.is_playing() && self.pending.is_none() && self.table.to_move() == Some(Player::Human)
    }

    fn send(&mut self, request: &Request, shell: &mut Shell) {
        self.connection.iter_mut().for_each(|it| it.send(request, shell));
    }

    fn command(&mut self, command: &Command, shell: &mut Shell) {
        let Some(&State { revision, round, .. }) = self.state.as_ref() else { return };
        let request = match *command {
            Command::Act(action) => return self.act(action, shell),
            Command::SendInvitation => {
                return shell.effects.push(Effect::Send(Parcel::Link(self.link.address.clone())));
            }
            Command::Resign => Request::Resign { round },
            Command::Undo if self.is_playing() => {
                Request::Propose { revision, proposal: Proposal::TakeBack }
            }
            Command::Propose(proposal) => Request::Propose { revision, proposal },
            Command::Accept(proposal) => Request::Accept { revision, proposal },
            Command::Decline => {
                // So that its going is not reported as the opponent's answer.
                self.state.iter_mut().for_each(|state| state.proposal = None);
                Request::Decline
            }
            _ => return,
        };
        self.send(&request, shell);
    }

    fn act(&mut self, action: Action, shell: &mut Shell) {
        let Some(&State { revision, .. }) = self.state.as_ref().filter(|_| self.may_act()) else {
            return;
        };
        match self.table.game.allows(action) {
            Ok(()) => {
                self.pending = Some((revision, action));
                self.send(&Request::Act { revision, action }, shell);
            }
            Err(refusal) => self.board.refuse(refusal, shell),
        }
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
        if self.table.you().is_none() {
            return;
        }
        let is_new = shell.identity.room.replace(self.id.clone()).as_ref() != Some(&self.id);
        shell.save_identity();
        if self.is_waiting() {
            shell.effects.push(Effect::Open(Dialog::Invitation, Fields::default()));
        } else if is_new && made.is_none() && shell.identity.name.is_empty() {
            shell.offer(
                Text::SeatTaken,
                Text::AddName,
                Offer::Command(Command::Open(Dialog::Name)),
            );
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
        }
    }
}

/// The greeting, or why there is nobody to greet.
fn hello(id: &str, create: Option<Invitation>, shell: &mut Shell) -> Result<Hello, Text> {
    if shell.device.server.is_none() {
        return Err(Text::RoomNeedsServer);
    }
    if !room::is_secret(id) {
        return Err(Text::BadInvitation);
    }
    let fresh = || shell.device.secret.and_then(|secret| secret());
    let token = shell.identity.token.clone().or_else(fresh).ok_or(Text::NoSecret)?;
    // Before it is used, or a reload at the wrong moment would orphan the seat.
    shell.identity.token = Some(token.clone());
    shell.save_identity();
    Ok(Hello { version: room::VERSION, token, name: shell.identity.name.clone(), create })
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

//! The screen of an online room. The server is the referee: this shows its last word, and asks.

mod connection;
mod identity;
mod invitation;
mod keeping;
mod news;
mod outbox;
mod panel;
mod parked;
mod proposal;

pub use identity::Identity;
pub use invitation::id_in;

use super::command::Command;
use super::effect::{Effect, Parcel};
use super::event::{Event, Time};
use super::live::{self, LiveBoard, Question};
use super::route::Route;
use super::seat::{Player, Seat};
use super::shell::Shell;
use super::slot::Slot;
use super::table::Table;
use super::text::Text;
use connection::Connection;
use gomoku::game::{Action, Game, Step};
use gomoku::room::{self, Hello, Invitation, Proposal, Request, State};
use gomoku::rules::{Rule, Size};
use invitation::InviteLink;
use outbox::Outbox;

pub struct Room {
    id: String,
    /// None if there was never anything to call.
    connection: Option<Connection>,
    /// Why the room cannot be entered, for good or for now.
    obstacle: Option<Text>,
    /// Whether a seat was held here before.
    is_returning: bool,
    state: Option<State>,
    /// The state's game and players.
    table: Table,
    board: LiveBoard,
    outbox: Outbox,
    asking: Option<Question>,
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
            is_returning: shell.identity.ticket(&id).is_some(),
            state: None,
            board: LiveBoard::new(&game),
            table: Table::new(game, [(); 2].map(|()| Seat::new(Player::Online, "")), shell.now),
            outbox: Outbox::default(),
            asking: None,
            slot: None,
            link: InviteLink::new(&id, shell),
            delivery: None,
            id,
        }
    }

    pub fn update(&mut self, event: &Event, shell: &mut Shell) {
        let could_act = self.may_act();
        self.listen(event, true, shell);
        if let Some(action) = self.board.follow(event, &self.table.game, shell) {
            self.act(action, shell);
        }
        if let Event::Command(command) = event {
            self.command(command, shell);
        }
        self.reopen_board(could_act);
    }

    pub fn route(&self) -> Route {
        Route::Room(self.id.clone())
    }

    pub fn next_tick(&self, now: Time) -> Option<Time> {
        let call = self.connection.as_ref().and_then(Connection::due);
        call.into_iter().chain(live::panel::next_tick(&self.table, now)).min()
    }

    pub fn leave(&mut self, shell: &mut Shell) {
        self.connection.iter_mut().for_each(|it| it.end(shell));
    }

    pub fn rename(&mut self, shell: &mut Shell) {
        self.ask(&Request::Rename { name: shell.identity.name.clone() }, shell);
    }

    pub fn finished_game(&self) -> Option<(&Table, &Slot)> {
        Some((&self.table, self.slot.as_ref()?))
    }

    /// The game, once it cannot go on. Until then it does not leave the room, where the coach is off.
    pub fn finished_table(&self) -> Option<&Table> {
        Some(&self.table).filter(|it| it.is_over() || self.slot.is_some())
    }

    fn is_up(&self) -> bool {
        self.connection.as_ref().is_some_and(Connection::is_up)
    }

    fn is_waiting(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.players.contains(&None))
    }

    /// Whether this visitor has a seat in a game that is going on.
    fn is_playing(&self) -> bool {
        self.is_live() && !self.is_waiting()
    }

    fn may_act(&self) -> bool {
        self.is_up()
            && self.is_playing()
            && self.outbox.action().is_none()
            && self.table.to_move() == Some(Player::Human)
    }

    fn may(&self, question: Question) -> bool {
        match question {
            Question::Resign => self.is_playing(),
            Question::Pass => self.may_act() && self.table.game.step() == Step::Play,
            Question::FreeSeat => {
                self.obstacle.is_none() && self.state.as_ref().is_some_and(|it| it.may_free_seat)
            }
        }
    }

    fn reopen_board(&mut self, could_act: bool) {
        if self.may_act() != could_act {
            self.board.open(&self.table.game, self.may_act());
        }
    }

    fn ask(&mut self, request: &Request, shell: &mut Shell) {
        if self.outbox.add(request) {
            self.connection.iter_mut().for_each(|it| it.send(request, shell));
        }
    }

    fn command(&mut self, command: &Command, shell: &mut Shell) {
        let Some(&State { revision, round, .. }) = self.state.as_ref() else { return };
        self.asking = None;
        let request = match *command {
            Command::Act(action) => return self.act(action, shell),
            Command::SendInvitation => {
                return shell.effects.push(Effect::Send(Parcel::Link(self.link.address.clone())));
            }
            Command::Ask(question) => {
                return self.asking = Some(question).filter(|&it| self.may(it));
            }
            Command::Resign if self.is_playing() => Request::Resign { round },
            Command::Undo if self.is_playing() => {
                Request::Propose { revision, proposal: Proposal::TakeBack }
            }
            Command::Propose(proposal) => Request::Propose { revision, proposal },
            Command::Accept(proposal) => Request::Accept { revision, proposal },
            Command::Decline => Request::Decline,
            Command::FreeSeat => Request::FreeSeat { revision },
            Command::Sit => Request::Sit { name: shell.identity.name.clone() },
            _ => return,
        };
        self.ask(&request, shell);
    }

    fn act(&mut self, action: Action, shell: &mut Shell) {
        let Some(&State { revision, .. }) = self.state.as_ref().filter(|_| self.may_act()) else {
            return;
        };
        match self.table.game.allows(action) {
            Ok(()) => {
                self.asking = None;
                self.ask(&Request::Act { revision, action }, shell);
            }
            Err(refusal) => self.board.refuse(refusal, shell),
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
    let held = shell.identity.ticket(id).map(|it| it.token.clone());
    let fresh = || shell.device.secret.and_then(|secret| secret());
    let token = held.or(shell.identity.token.clone()).or_else(fresh).ok_or(Text::NoSecret)?;
    // Before it is used, or a reload at the wrong moment would orphan the seat.
    shell.identity.token.get_or_insert_with(|| token.clone());
    shell.save_identity();
    Ok(Hello { version: room::VERSION, token, name: shell.identity.name.clone(), create })
}

//! The screen of an online room. The server is the referee: this shows its last word, and asks.

mod absence;
mod connection;
mod invitation;
mod keeping;
mod news;
mod outbox;
mod panel;
mod parked;
mod proposal;
mod reactions;
mod rooms;

pub use rooms::Rooms;

use crate::context::Context;
use crate::context::save_slot::SaveSlot;
use crate::io::command::{BoardCommand, RoomCommand};
use crate::io::command::{Command, Question};
use crate::io::dialog::Dialog;
use crate::io::effect::{Effect, Parcel};
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::matchup::Matchup;
use crate::model::participant::{Participant, Player};
use crate::model::time::Time;
use crate::screens::Screen;
use crate::text::Text;
use crate::widgets::live::{self, LiveBoard};
use connection::Connection;
use gomoku::game::{Action, Game, Step};
use gomoku::record::Record;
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
    /// When that came.
    heard: Time,
    /// What Black and White have said: when by the server's time, the words, and until when they show.
    said: [Option<(u64, Text, Time)>; 2],
    /// The state's game and players.
    matchup: Matchup,
    board: LiveBoard,
    outbox: Outbox,
    asking: Option<Question>,
    /// Where the finished game is kept.
    slot: Option<SaveSlot>,
    link: InviteLink,
}

impl Room {
    pub fn enter(id: String, create: Option<Invitation>, cx: &mut Context) -> Self {
        let connection = hello(&id, create, cx).map(|it| Connection::open(id.clone(), it, cx));
        let game = Game::new(Size::default(), Rule::default());
        Self {
            obstacle: connection.as_ref().err().copied(),
            connection: connection.ok(),
            is_returning: cx.identity.ticket(&id).is_some(),
            state: None,
            heard: cx.now,
            said: [None; 2],
            board: LiveBoard::new(&game),
            matchup: Matchup::new(
                game,
                [(); 2].map(|()| Participant::new(Player::Online, "")),
                cx.now,
            ),
            outbox: Outbox::default(),
            asking: None,
            slot: None,
            link: InviteLink::new(&id, cx),
            id,
        }
    }

    fn hang_up(&mut self, cx: &mut Context) {
        self.connection.iter_mut().for_each(|it| it.end(cx));
    }

    /// The game, once it cannot go on. Until then it does not leave the room, where the coach is off.
    fn finished_matchup(&self) -> Option<&Matchup> {
        Some(&self.matchup).filter(|it| it.is_over() || self.slot.is_some())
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
            && self.matchup.to_move() == Some(Player::Human)
    }

    fn may(&self, question: Question) -> bool {
        match question {
            Question::Resign => self.is_playing(),
            Question::Pass => self.may_act() && self.matchup.game.step() == Step::Play,
            Question::Draw => false,
            Question::FreeSeat => {
                self.obstacle.is_none() && self.state.as_ref().is_some_and(|it| it.may_free_seat)
            }
        }
    }

    fn reopen_board(&mut self, could_act: bool) {
        if self.may_act() != could_act {
            self.board.open(&self.matchup.game, self.may_act());
        }
    }

    fn ask(&mut self, request: &Request, cx: &mut Context) {
        if self.outbox.add(request) {
            self.connection.iter_mut().for_each(|it| it.send(request, cx));
        }
    }

    fn board_command(&mut self, command: BoardCommand, cx: &mut Context) {
        self.asking = None;
        match (command, &self.state) {
            (BoardCommand::Act(action), _) => self.act(action, cx),
            (BoardCommand::Ask(question), _) => {
                self.asking = Some(question).filter(|&it| self.may(it));
            }
            (BoardCommand::Resign, &Some(State { round, .. })) if self.is_playing() => {
                self.ask(&Request::Resign { round }, cx);
            }
            (BoardCommand::Undo, _) if self.is_playing() => {
                self.command(RoomCommand::Propose(Proposal::TakeBack), cx);
            }
            (BoardCommand::Why, _) => self.review(cx),
            _ => {}
        }
    }

    fn command(&mut self, command: RoomCommand, cx: &mut Context) {
        let Some(&State { revision, .. }) = self.state.as_ref() else { return };
        self.asking = None;
        let request = match command {
            RoomCommand::SendInvitation => {
                return cx.effects.push(Effect::Send(Parcel::Link(self.link.address.clone())));
            }
            RoomCommand::Propose(proposal) => Request::Propose { revision, proposal },
            RoomCommand::Accept(proposal) => Request::Accept { revision, proposal },
            RoomCommand::Decline => Request::Decline,
            RoomCommand::FreeSeat => Request::FreeSeat { revision },
            RoomCommand::ClaimWin => Request::ClaimWin { revision },
            RoomCommand::CallOff => Request::CallOff { revision },
            RoomCommand::React(reaction) => return self.react(reaction, cx),
            RoomCommand::Mute => {
                cx.settings.mutes_reactions ^= true;
                return cx.save_settings();
            }
            RoomCommand::Sit => Request::Sit { name: cx.identity.name.clone() },
        };
        self.ask(&request, cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let Some(&State { revision, .. }) = self.state.as_ref().filter(|_| self.may_act()) else {
            return;
        };
        match self.matchup.game.allows(action) {
            Ok(()) => {
                self.asking = None;
                self.ask(&Request::Act { revision, action }, cx);
            }
            Err(refusal) => self.board.refuse(refusal, cx),
        }
    }
}

/// The greeting, or why there is nobody to greet.
fn hello(id: &str, create: Option<Invitation>, cx: &mut Context) -> Result<Hello, Text> {
    if cx.device.server.is_none() {
        return Err(Text::RoomNeedsServer);
    }
    if !room::is_secret(id) {
        return Err(Text::BadInvitation);
    }
    let held = cx.identity.ticket(id).map(|it| it.token.clone());
    let fresh = || cx.device.secret.and_then(|secret| secret());
    let token = held.or(cx.identity.token.clone()).or_else(fresh).ok_or(Text::NoSecret)?;
    // Before it is used, or a reload at the wrong moment would orphan the seat.
    cx.identity.token.get_or_insert_with(|| token.clone());
    cx.save_identity();
    Ok(Hello { version: room::VERSION, token, name: cx.identity.name.clone(), create })
}

impl Screen for Room {
    fn route(&self) -> Route {
        Route::Room(self.id.clone())
    }

    fn heading(&self) -> (&'static str, Text) {
        ("room", Text::OnlineGame)
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        let could_act = self.may_act();
        self.listen(event, true, cx);
        if let Some(action) = self.board.follow(event, &self.matchup.game, cx) {
            self.act(action, cx);
        }
        match *event {
            Event::Command(Command::Board(command)) => self.board_command(command, cx),
            Event::Command(Command::Room(command)) => self.command(command, cx),
            Event::Submitted(Dialog::Name, ref form) => {
                cx.identity.take_name(form);
                cx.save_identity();
                self.ask(&Request::Rename { name: cx.identity.name.clone() }, cx);
            }
            _ => {}
        }
        self.reopen_board(could_act);
    }

    fn view(&self, cx: &Context, view: &mut View) {
        self.show(cx, view);
    }

    fn scene(&self, cx: &Context, now: Time) -> Option<Scene> {
        Some(self.draw(cx, now))
    }

    fn is_animating(&self, cx: &Context, now: Time) -> bool {
        self.board.is_animating(&self.matchup.game, cx, now)
    }

    fn next_tick(&self, cx: &Context) -> Option<Time> {
        let call = self.connection.as_ref().and_then(Connection::due);
        let ends = self.said.iter().flatten().map(|it| it.2).chain(self.claim_from());
        call.into_iter()
            .chain(ends.filter(|&it| it > cx.now))
            .chain(live::panel::next_tick(&self.matchup, cx.now))
            .min()
    }

    fn shared(&self, cx: &Context) -> Option<(Record, Game)> {
        self.finished_matchup().map(|it| (cx.sign(it, it.record()), it.game.clone()))
    }

    fn keeps_awake(&self) -> bool {
        self.is_playing()
    }

    fn leave(&mut self, _: &mut Context) {
        self.asking = None;
    }
}

//! A game by link. The library has the game, since each link that is opened may bring a new tab.

mod letter;
mod panel;

use crate::context::Context;
use crate::io::command::{BoardCommand, Command, PostCommand, Question, RoomCommand};
use crate::io::dialog::Dialog;
use crate::io::effect::{Effect, Parcel};
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::matchup::Matchup;
use crate::model::time::Time;
use crate::screens::Screen;
use crate::text::Text;
use crate::widgets::live::LiveBoard;
use gomoku::game::{Action, Game, Step};
use gomoku::post::{Correspondence, Link, NotAllowed, Status};
use gomoku::record::Record;
use gomoku::room::Proposal;
use gomoku::rules::{Point, Rule, Size};
use letter::Letter;

pub struct Post {
    route: Route,
    /// A link that has been opened, until it is settled.
    letter: Option<Letter>,
    /// What is on the board, and the id under which it is stored.
    matchup: Matchup,
    stored_as: Option<String>,
    /// While a stone can still be changed: it, and the game without it.
    unsent: Option<(Point, Matchup)>,
    board: LiveBoard,
    asking: Option<Question>,
}

impl Post {
    pub fn new(route: Route, cx: &mut Context) -> Self {
        let game = Game::new(Size::default(), Rule::default());
        let letter = if let Route::Letter(text) = &route {
            Some(Letter::Unread(Link::find(text)))
        } else {
            None
        };
        cx.post.take().into_iter().for_each(|new| cx.save_post(new));
        Self {
            route,
            letter,
            board: LiveBoard::new(&game),
            matchup: Matchup::online(game, None, &Default::default(), cx.now),
            stored_as: None,
            unsent: None,
            asking: None,
        }
    }

    /// None while a link is in question.
    fn post(&self) -> Option<&Correspondence> {
        self.matchup.post.as_ref().filter(|_| self.letter.is_none())
    }

    fn status(&self) -> Option<Status> {
        self.post().map(Correspondence::status)
    }

    fn follow_library(&mut self, cx: &mut Context) {
        let (Route::Post(id), None) = (&self.route, &self.letter) else { return };
        let Some((entry, post)) = cx.library.post(*id) else {
            if cx.library.is_current() {
                self.letter = Some(Letter::Refused(Text::NoSuchGame));
            }
            return;
        };
        if self.matchup.post.as_ref() != Some(post) {
            let (id, post) = (entry.id.clone(), post.clone());
            self.matchup = entry.stored.matchup().unwrap_or(Matchup::by_link(post.clone(), cx.now));
            let mut earlier = post.clone();
            earlier.take_back();
            let stone = match post.game().actions().strip_prefix(earlier.game().actions()) {
                Some(&[Action::Place(at)])
                    if post.status() == Status::ToSend && !self.matchup.is_over() =>
                {
                    Some(at)
                }
                _ => None,
            };
            self.unsent = stone.map(|at| (at, Matchup::by_link(earlier, cx.now)));
            (self.stored_as, self.asking) = (Some(id), None);
            let game = &self.unsent.as_ref().map_or(&self.matchup, |it| &it.1).game;
            self.board.reset(game, post.status() == Status::YourTurn || self.unsent.is_some());
        }
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut Correspondence) -> Result<(), NotAllowed>,
        cx: &mut Context,
    ) {
        let Some(mut post) = self.post().cloned() else { return };
        let earlier = self.matchup.game.actions().to_vec();
        match change(&mut post) {
            Ok(()) if Some(&post) != self.post() => self.keep(post, &earlier, cx),
            Err(NotAllowed::Illegal(refusal)) => self.board.refuse(refusal, cx),
            _ => {}
        }
    }

    /// Stores and shows a state, with whatever has happened since the `earlier` actions.
    fn keep(&mut self, post: Correspondence, earlier: &[Action], cx: &mut Context) {
        let (id, is_news) = (post.id(), !earlier.starts_with(post.game().actions()));
        cx.save_post(post);
        self.turn_to(id, cx);
        if is_news {
            self.board.present(&self.matchup, cx);
        }
        if let Some(you) = self.matchup.you().filter(|_| self.status() == Some(Status::Over)) {
            cx.go_over(&self.matchup, you);
        }
    }

    /// A link is used once, so that a reload shows the game as it has gone on.
    fn turn_to(&mut self, id: u64, cx: &mut Context) {
        if std::mem::replace(&mut self.route, Route::Post(id)) != self.route {
            cx.effects.push(Effect::Address { hash: self.route.to_string(), is_step: false });
        }
        self.letter = None;
        self.follow_library(cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let replaces = self.unsent.is_some() && action.point().is_some();
        let act = |post: &mut Correspondence| {
            let offers_draw = post.draw_offered_by() == Some(post.seat());
            if replaces {
                post.take_back();
            }
            post.act(action)?;
            if replaces && offers_draw && post.game().outcome().is_none() {
                post.offer_draw()
            } else {
                Ok(())
            }
        };
        self.change(act, cx);
    }

    fn send(&mut self, cx: &mut Context) {
        self.change(|post| post.send().map(drop).ok_or(NotAllowed::OutOfTurn), cx);
        let parcel = if cx.device.address.is_some() { Parcel::Link } else { Parcel::Text };
        cx.effects.extend(self.sent_link(cx).map(|link| Effect::Send(parcel(link))));
    }

    /// What the friend was last sent, or may be sent again. A page on disk has no address to give.
    fn sent_link(&self, cx: &Context) -> Option<String> {
        let is_sent = |it: &&Correspondence| matches!(it.status(), Status::Waiting | Status::Over);
        let link = self.post().filter(is_sent)?.clone().send()?;
        Some(cx.device.address.as_ref().map_or(link.to_string(), |page| format!("{page}#{link}")))
    }

    fn may(&self, question: Question) -> bool {
        match question {
            Question::Resign => self.post().is_some() && !self.matchup.is_over(),
            Question::Pass => {
                self.status() == Some(Status::YourTurn) && self.matchup.game.step() == Step::Play
            }
            Question::Draw | Question::FreeSeat => false,
        }
    }

    fn command(&mut self, command: &Command, cx: &mut Context) {
        self.asking = None;
        match *command {
            Command::Post(PostCommand::Send) => self.send(cx),
            Command::Post(answer) => self.answer_letter(answer, cx),
            Command::Board(BoardCommand::Act(action)) => self.act(action, cx),
            Command::Board(BoardCommand::Ask(question)) => {
                self.asking = Some(question).filter(|&it| self.may(it));
            }
            Command::Board(BoardCommand::Resign) => self.change(Correspondence::resign, cx),
            Command::Board(BoardCommand::Why) if self.status() == Some(Status::Over) => {
                self.stored_as.iter().for_each(|id| cx.go(Route::review(id)));
            }
            Command::Board(BoardCommand::Undo)
            | Command::Room(RoomCommand::Propose(Proposal::TakeBack)) => {
                let take_back = |post: &mut Correspondence| {
                    post.take_back();
                    Ok(())
                };
                self.change(take_back, cx);
            }
            Command::Room(RoomCommand::Propose(Proposal::Draw)) => {
                self.change(Correspondence::offer_draw, cx);
            }
            Command::Room(RoomCommand::Accept(Proposal::Draw)) => {
                self.change(Correspondence::accept_draw, cx);
            }
            Command::Room(RoomCommand::Decline) => self.change(Correspondence::decline_draw, cx),
            Command::Room(RoomCommand::Propose(Proposal::Rematch)) => {
                if let Some(next) = self.post().and_then(Correspondence::rematch) {
                    self.keep(next, &[], cx);
                    cx.remark(cx.language().say(Text::RematchBegins));
                }
            }
            _ => {}
        }
    }
}

impl Screen for Post {
    fn route(&self) -> Route {
        self.route.clone()
    }

    fn heading(&self) -> (&'static str, Text) {
        ("post", Text::GameByLink)
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        cx.read_index();
        self.follow_library(cx);
        if cx.library.is_current() {
            self.read_letter(cx);
        }
        let game = &self.unsent.as_ref().map_or(&self.matchup, |it| &it.1).game;
        if let Some(action) = self.board.follow(event, game, cx) {
            self.act(action, cx);
        }
        match event {
            Event::Command(command) => self.command(command, cx),
            Event::Submitted(Dialog::Name, form) => {
                cx.identity.take_name(form);
                cx.save_identity();
                let name = cx.identity.name.clone();
                let rename = |post: &mut Correspondence| {
                    post.rename(&name);
                    Ok(())
                };
                self.change(rename, cx);
            }
            Event::Sent(delivery) => {
                let text = delivery
                    .text()
                    .map(|it| if it == Text::Copied { Text::MoveCopied } else { it });
                if let Some(text) = text {
                    cx.remark(cx.language().say(text));
                }
            }
            _ => {}
        }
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

    /// What was said of a link does not follow the player out.
    fn leave(&mut self, cx: &mut Context) {
        cx.notice.take_if(|_| cx.library.trouble.is_none());
    }

    fn shared(&self, cx: &Context) -> Option<(Record, Game)> {
        let matchup = Some(&self.matchup).filter(|_| self.status() == Some(Status::Over))?;
        Some((cx.sign(matchup, matchup.record()), matchup.game.clone()))
    }
}

//! A room's screen, with the core's referee in place of a server. Bo is the friend.

mod absence;
mod bad_line;
mod hurry;
mod proposals;
mod seats;
mod ways_back;

use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::effect::Effect;
use crate::io::event::Line;
use crate::io::event::{Device, Event};
use crate::io::view::Content;
use crate::model::stored::{Kept, to_json};
use gomoku::room::{Hello, Proposal, Refusal, Reply, Request, Room};

const IDENTITY: &str = include_str!("../../../../fixtures/online-v1.json");
const SEATS: &str = include_str!("../../../../fixtures/online-v1-seats.json");
const ID: &str = "newroomnewroomnewroomnew22";

struct Visit {
    tab: Tab,
    room: Option<Room>,
    /// The token that the open socket greeted with.
    token: Option<String>,
    /// Whether requests may cross, and so be refused.
    is_hurried: bool,
}

fn line(line: Line) -> Event {
    Event::Socket(ID.to_owned(), line)
}

fn message(json: String) -> Event {
    line(Line::Message(json))
}

/// The id of the room that a socket was last opened to.
fn last_called(tab: &Tab) -> String {
    let room = |it: &Effect| if let Effect::Connect(id) = it { Some(id.clone()) } else { None };
    tab.effects.iter().rev().find_map(room).unwrap_or(ID.to_owned())
}

fn open_last_called(tab: &mut Tab) {
    tab.send(Event::Socket(last_called(tab), Line::Opened));
}

fn visitor() -> Tab {
    visitor_with(IDENTITY)
}

fn visitor_with(identity: &str) -> Tab {
    let mut tab = Tab::new(1);
    let (server, secret) = (Some("http://host/".to_owned()), || Some(ID.to_owned()));
    tab.send(Event::Device(Device { server, secret: Some(secret), ..Device::default() }));
    tab.send(Event::Loaded(Kept::Identity, identity.to_owned()));
    tab
}

fn attribute(tab: &Tab, selector: &str, name: &str) -> Option<String> {
    let mut entries = tab.app.view().0.0.into_iter().filter(|entry| entry.0 == selector);
    let found = entries.find_map(|entry| match entry.1 {
        Content::Attribute(it, value) if it == name => Some(value),
        _ => None,
    });
    found.expect("the view says nothing of that")
}

fn is_shown(tab: &Tab, selector: &str) -> bool {
    attribute(tab, selector, "hidden").is_none()
}

fn is_enabled(tab: &Tab, selector: &str) -> bool {
    attribute(tab, selector, "disabled").is_none()
}

fn identity(tab: &Tab) -> String {
    to_json(&tab.app.cx.identity)
}

impl Visit {
    fn waiting() -> Self {
        let mut visit = Self { tab: visitor(), room: None, token: None, is_hurried: false };
        visit
            .tab
            .submit(Dialog::Invite, &[("name", "Ann"), ("colour", "black"), ("clock", "60+0")]);
        visit.serve();
        assert_eq!(visit.tab.text("#status"), "Waiting for your friend");
        visit
    }

    fn with_friend() -> Self {
        let mut visit = Self::waiting();
        visit.room.as_mut().unwrap().join("bo", "Bo").unwrap();
        visit.tell();
        visit
    }

    /// After h8 and Bo's i9.
    fn under_way() -> Self {
        let mut visit = Self::with_friend();
        visit.click("h8");
        visit.friend(&Request::Act { revision: 1, action: "i9".parse().unwrap() });
        visit
    }

    /// A guest with this identity opens the invitation to a room that Bo has made as Black.
    fn invited(identity: &str) -> Self {
        let invitation = serde_json::from_str(r#"{"terms": {}, "colour": "black"}"#).unwrap();
        let room = Room::new(invitation, "bo", "Bo").ok();
        let mut visit = Self { tab: visitor_with(identity), room, token: None, is_hurried: false };
        visit.tab.send(Event::Address(format!("room/{ID}")));
        visit
    }

    /// Leaves the network still to be served.
    fn reload_at(&mut self, address: &str) {
        let (disk, now) = (self.tab.disk.clone(), self.tab.now);
        self.tab = visitor_with(&identity(&self.tab));
        (self.tab.now, self.tab.disk) = (now, disk);
        self.tab.send(Event::Address(address.to_owned()));
    }

    /// What was sent is lost, and the page is left to notice.
    fn cut(&mut self) {
        self.tab.effects.clear();
        self.tab.wait(8000);
        assert_eq!(self.tab.text("#status"), "Reconnecting…");
    }

    fn reconnect(&mut self) {
        self.tab.send(line(Line::Closed));
        self.tab.send(Event::Online);
        self.serve();
    }

    /// Bo acts, and the tab is not told.
    fn friend_unheard(&mut self, request: &Request) {
        self.room.as_mut().unwrap().hear("bo", request, self.tab.now).unwrap();
    }

    fn notice(&self) -> String {
        self.tab.text("#notice-text")
    }

    /// Answers all that the tab has asked of the network.
    fn serve(&mut self) {
        while !self.tab.effects.is_empty() {
            match self.tab.effects.remove(0) {
                Effect::Connect(id) => {
                    assert_eq!(id, ID);
                    self.token = None;
                    self.tab.send(line(Line::Opened));
                }
                Effect::Transmit(_, json) => self.hear(&json),
                _ => {}
            }
        }
    }

    fn hear(&mut self, json: &str) {
        if let Some(token) = &self.token {
            let request = serde_json::from_str(json).unwrap();
            if let Err(refusal) = self.room.as_mut().unwrap().hear(token, &request, self.tab.now) {
                assert!(self.is_hurried, "{refusal}");
                self.tab.send(message(to_json(&Reply::from(refusal))));
            }
        } else {
            let Hello { token, name, create, .. } = serde_json::from_str(json).unwrap();
            assert_eq!(create.is_some(), self.room.is_none(), "a room is asked for only once");
            let make = || Room::new(create.unwrap(), &token, &name).unwrap();
            let room = self.room.get_or_insert_with(make);
            room.join(&token, &name).unwrap();
            room.arrive(&token, self.tab.now);
            self.token = Some(token);
        }
        self.tell();
    }

    fn tell(&mut self) {
        let (room, token) = (self.room.as_ref().unwrap(), self.token.as_deref().unwrap());
        let state = room.state(token, [token, "bo"].into_iter(), self.tab.now);
        self.tab.send(message(to_json(&Reply::State(state))));
    }

    fn friend(&mut self, request: &Request) {
        self.friend_unheard(request);
        self.tell();
    }

    fn click(&mut self, point: &str) {
        self.tab.click(point);
        self.serve();
    }

    fn press(&mut self, command: &str) {
        self.tab.press(command);
        self.serve();
    }

    fn expect(&self, status: &str, moves: &[&str]) {
        assert_eq!(self.tab.text("#status"), status);
        let rows = self.tab.rows("#moves");
        assert_eq!(rows.iter().map(|row| &row[2..]).collect::<Vec<_>>(), moves);
    }
}

#[test]
fn a_version_1_identity_opens_whole() {
    let mut tab = visitor();
    let room = tab.app.cx.identity.room.clone().unwrap();
    tab.press(&format!("go:room/{room}"));
    open_last_called(&mut tab);
    let Some(Effect::Transmit(_, hello)) = tab.effects.pop() else { panic!("no greeting") };
    assert_eq!(room, "roomroomroomroomroomroom22");
    assert_eq!(hello, r#"{"version":1,"token":"tokentokentokentokentoken2","name":"小明"}"#);
}

#[test]
fn a_move_shows_once_acknowledged_and_no_second_one_is_sent_meanwhile() {
    let mut visit = Visit::with_friend();
    visit.tab.click("h8 i9");
    visit.expect("Your move", &[]);
    visit.serve();
    visit.click("j10");
    visit.expect("Bo to move", &["h8"]);
}

#[test]
fn a_line_that_falls_silent_is_called_again_and_the_lost_move_resent() {
    let mut visit = Visit::with_friend();
    visit.tab.click("h8");
    visit.tab.effects.clear();
    visit.tab.wait(8000);
    visit.expect("Reconnecting…", &[]);
    visit.tab.wait(250);
    visit.serve();
    visit.expect("Bo to move", &["h8"]);
}

#[test]
fn a_move_whose_acknowledgement_was_lost_is_not_sent_twice() {
    let mut visit = Visit::with_friend();
    visit.tab.click("h8");
    let Some(Effect::Transmit(_, json)) = visit.tab.effects.pop() else { panic!("not sent") };
    let (request, token) = (serde_json::from_str(&json).unwrap(), visit.token.as_ref().unwrap());
    visit.room.as_mut().unwrap().hear(token, &request, visit.tab.now).unwrap();
    visit.tab.send(line(Line::Closed));
    visit.tab.send(Event::Online);
    visit.serve();
    visit.expect("Bo to move", &["h8"]);
}

#[test]
fn a_move_that_was_not_stored_can_be_made_again() {
    let mut visit = Visit::with_friend();
    visit.tab.click("h8");
    visit.tab.effects.clear();
    visit.tab.send(message(to_json(&Reply::from(Refusal::NotStored))));
    assert!(visit.tab.text("#notice-text").contains("could not save"));
    visit.click("i9");
    visit.expect("Bo to move", &["i9"]);
}

#[test]
fn proposals_are_put_and_their_answers_told() {
    let mut visit = Visit::with_friend();
    visit.click("h8");
    visit.press("propose:take-back");
    visit.friend(&Request::Decline);
    assert_eq!(visit.tab.text("#notice-text"), "Bo declined.");
    visit.friend(&Request::Propose { revision: 1, proposal: Proposal::Draw });
    visit.expect("Bo offers a draw", &["h8"]);
    visit.press("accept:draw");
    visit.expect("Draw by agreement", &["h8"]);
}

#[test]
fn only_the_server_calls_time() {
    let mut visit = Visit::with_friend();
    visit.click("h8");
    for _ in 0..61 {
        visit.tab.wait(1000);
        visit.serve();
    }
    visit.expect("Bo to move", &["h8"]);
    assert_eq!(visit.tab.text("#far-seat .time"), "0:00");
    assert!(visit.room.as_mut().unwrap().call_time(visit.tab.now));
    visit.tell();
    visit.expect("You win on time!", &["h8"]);
}

#[test]
fn the_coach_is_off_until_the_end_and_the_game_is_then_kept_once() {
    let mut visit = Visit::with_friend();
    for command in ["hint", "why", "review", "analyse"] {
        visit.press(command);
    }
    visit.click("h8");
    assert!(visit.tab.requests.is_empty() && visit.tab.disk.borrow().is_empty());
    visit.friend(&Request::Resign { round: 1 });
    visit.press("why");
    assert_eq!(
        (&*visit.tab.attribute("#board", "data-moves").unwrap(), visit.tab.requests.len()),
        ("h8", 1)
    );
    visit.tab.press_button("#to-replay");
    visit.tab.input("comment", "mine");
    visit.press(&format!("switch:room/{ID}"));
    let disk = visit.tab.disk.borrow().clone();
    let [(id, json)] = &Vec::from_iter(disk)[..] else { panic!("not one game") };
    assert!(json.contains("C[mine]"), "a second visit keeps the comment");

    let mut later = Tab::new(2);
    later.disk.borrow_mut().insert(id.clone(), json.clone());
    later.reload();
    assert_eq!(later.moves(), "", "it is never put on the table");
}

#[test]
fn a_room_that_cannot_be_entered_says_why_and_is_not_called_again() {
    let mut gone = visitor();
    gone.press("go:room/roomroomroomroomroomroom22");
    let refusal = Line::Message(to_json(&Reply::from(Refusal::NoSuchRoom)));
    gone.send(Event::Socket(last_called(&gone), refusal));
    assert_eq!(gone.app.cx.identity.room, None);
    let mut cut = visitor();
    cut.press("go:room/short");
    let offline = Tab::at_link("room/x");
    for (tab, words) in [(&gone, "expired"), (&cut, "incomplete"), (&offline, "no game server")] {
        assert!(tab.text("#mode").contains(words), "{words}");
        assert_eq!(tab.app.next_tick(), None);
    }
}

#[test]
fn resigning_is_asked_about_first() {
    let mut visit = Visit::with_friend();
    visit.press("ask:resign");
    visit.expect("Resign this game?", &[]);
    visit.press("play-on");
    visit.press("ask:resign");
    visit.click("h8");
    visit.expect("Bo to move", &["h8"]);
    visit.press("ask:resign");
    visit.press("resign");
    visit.expect("You resigned", &["h8"]);
}

#[test]
fn on_another_screen_a_player_is_called_back_and_the_ended_game_is_kept() {
    let mut visit = Visit::with_friend();
    visit.click("h8");
    visit.press("go:games");
    assert_eq!(visit.tab.text("#parked-room"), "Online game");
    visit.friend(&Request::Act { revision: 1, action: "i9".parse().unwrap() });
    assert_eq!(visit.tab.text("#notice-text"), "Online game: Your move");
    visit.tab.wait(2000);
    assert_eq!(visit.tab.text("#parked-room"), "Your move 0:58");
    visit.press("notice-action");
    visit.click("j10");
    visit.expect("Bo to move", &["h8", "i9", "j10"]);

    visit.press("go:games");
    visit.friend(&Request::Resign { round: 1 });
    assert_eq!(visit.tab.text("#notice-text"), "Online game: You win: Bo resigned");
    assert_eq!((visit.tab.rows("#game-list").len(), visit.tab.disk.borrow().len()), (1, 1));
}

#[test]
fn a_rematch_is_heard_of_during_the_review_but_not_once_the_player_has_moved_on() {
    let mut visit = Visit::with_friend();
    visit.click("h8");
    visit.friend(&Request::Resign { round: 1 });
    visit.press("why");
    visit.friend(&Request::Propose { revision: 2, proposal: Proposal::Rematch });
    assert_eq!(visit.tab.text("#notice-text"), "Online game: Bo asks for a rematch");
    visit.friend(&Request::Decline);
    visit.tab.press("go:learn");
    assert!(visit.tab.effects.iter().any(|it| matches!(it, Effect::Disconnect(_))));
}

#[test]
fn a_hello_that_finds_the_database_away_does_not_say_that_a_move_was_lost() {
    let mut visit = Visit::with_friend();
    visit.tab.send(Event::Socket(ID.to_owned(), Line::Closed));
    visit.tab.send(message(to_json(&Reply::from(Refusal::NotStored))));
    assert!(visit.tab.text("#mode").contains("keeps trying"), "{}", visit.tab.text("#mode"));
}

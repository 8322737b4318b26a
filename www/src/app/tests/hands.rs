//! What players do in several steps, and what they read off the page.

use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::effect::{Effect, Sound};
use crate::io::event::Event;
use crate::io::scene::Mark;
use crate::model::form::Fields;
use crate::model::participant::Player;
use crate::model::stored::Kept;
use crate::worker::thinker::{Reply, Request};
use gomoku::coach::{TABLE_BYTES, hint};
use gomoku::engine::Engine;
use gomoku::record::pos;
use serde_json::Value;

pub const BLACK_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
/// Black leaves the three g9-i9 open with move 7.
pub const WHITE_WINS: &str = "h8 h9 h7 g9 i7 i9 a1 f9 e9 j9";

type Changes<'a> = &'a [(&'a str, &'a str)];

/// An empty value unticks a box.
fn changed(mut form: Fields, changes: Changes) -> Fields {
    for (name, value) in changes {
        form.0.retain(|field| field.0 != *name);
        if !value.is_empty() {
            form = form.with(name, value);
        }
    }
    form
}

impl Tab {
    /// Ann and Bo at a new table.
    pub fn friends(table: Changes) -> Self {
        let mut tab = Self::new(1);
        tab.two_players(&[&[("name-0", " Ann "), ("name-1", "Bo")], table].concat());
        tab
    }

    /// A new game against the computer.
    pub fn against(level: u8) -> Self {
        let mut tab = Self::new(1);
        tab.challenge(level, &[]);
        tab
    }

    /// A browser as the first release left it: a win over Rabbit, and Ann and Bo in mid-game.
    pub fn released() -> Self {
        let held: Value =
            serde_json::from_str(include_str!("../../../fixtures/browser-v1.json")).unwrap();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let mut tab = Self::new(1);
        let games = held["games"].as_array().unwrap().iter();
        tab.disk.borrow_mut().extend(games.map(|it| (text(&it["id"]), text(&it["value"]))));
        tab.web.borrow_mut().last_game = Some(text(&held["local"]["gomoku.last-game"]));
        tab.web.borrow_mut().kept.push((Kept::Settings, text(&held["local"]["gomoku.settings"])));
        tab.reload();
        tab
    }

    /// Opens a dialog, changes some of its fields and submits it.
    pub fn fill(&mut self, dialog: Dialog, changes: Changes) {
        let form = changed(self.open_dialog(dialog.id()), changes);
        self.send(Event::Submitted(dialog, form));
    }

    pub fn change_settings(&mut self, changes: Changes) {
        let form = changed(self.open_dialog("settings"), changes);
        self.send(Event::Edited(Dialog::Settings, form));
    }

    pub fn challenge(&mut self, level: u8, terms: Changes) {
        self.fill(Dialog::Terms, terms);
        self.press(&format!("challenge:level{level}"));
    }

    pub fn two_players(&mut self, table: Changes) {
        self.press("two-players");
        self.fill(Dialog::Table, table);
    }

    /// Plays these moves for both sides, the computer's through a pretend worker.
    pub fn play(&mut self, points: &str) {
        for at in points.split(' ') {
            if self.matchup().to_move() == Some(Player::Human) {
                self.click(at);
            } else {
                let Some(Request::Think(question)) = self.requests.pop() else {
                    panic!("{at} is not asked for")
                };
                let reply = Reply { id: question.id, action: at.parse().unwrap(), done: true };
                self.send(Event::Reply(reply));
                self.wait(400);
            }
        }
    }

    /// Plays a point in an exercise, and hears what the coach makes of it.
    pub fn attempt(&mut self, at: &str) {
        self.click(at);
        self.answer();
    }

    /// Presses a button that asks the coach.
    pub fn ask(&mut self, command: &str) {
        self.press(command);
        self.answer();
    }

    pub fn marks(&self) -> Vec<Mark> {
        self.app.scene(self.now).unwrap().marks
    }

    /// The names on the rows that are lit.
    pub fn lit(&self) -> Vec<String> {
        self.marks()
            .into_iter()
            .filter_map(|it| if let Mark::Lit(row) = it { Some(row.name) } else { None })
            .collect()
    }

    /// Plays the exercise out without a slip, by asking a coach that the page does not know of.
    pub fn solve(&mut self) {
        let (mut engine, start) = (Engine::new(TABLE_BYTES), self.shown_game().start().clone());
        while !self.offers("#practice-main") {
            let game =
                pos::read(&self.attribute("#board", "data-moves").unwrap(), start.clone()).unwrap();
            self.attempt(&hint(&mut engine, game.position()).line[0].to_string());
        }
        assert_ne!(self.text("#status"), "Not quite");
    }

    pub fn twin_at(&self, address: &str) -> Self {
        let mut twin = self.twin();
        twin.open(address);
        twin
    }

    pub fn address(&self) -> String {
        self.app.nav.route().to_string()
    }

    pub fn press_button(&mut self, selector: &str) {
        assert!(self.offers(selector), "{selector} cannot be pressed");
        self.press(&self.attribute(selector, "data-command").unwrap());
    }

    pub fn shows(&self, selector: &str) -> bool {
        assert!(self.app.view().0.0.iter().any(|it| it.0 == selector), "no view of {selector}");
        self.attribute(selector, "hidden").is_none()
    }

    pub fn offers(&self, button: &str) -> bool {
        self.shows(button) && self.attribute(button, "disabled").is_none()
    }

    /// The text of a part of Black's seat and of White's.
    pub fn by_colour(&self, part: &str) -> [String; 2] {
        let mut seats = ["#near-seat", "#far-seat"];
        if self.attribute("#near-seat .stone", "data-stone").unwrap() == "white" {
            seats.reverse();
        }
        seats.map(|seat| self.text(&format!("{seat} {part}")))
    }

    pub fn clocks(&self) -> [String; 2] {
        self.by_colour(".time")
    }

    /// Since the last time that this was asked.
    pub fn sounds(&mut self) -> Vec<Sound> {
        let sound = |it| if let Effect::Sound(sound) = it { Some(sound) } else { None };
        self.effects.drain(..).filter_map(sound).collect()
    }
}

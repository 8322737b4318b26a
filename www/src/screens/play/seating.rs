//! Putting a game on the table in place of the one that is there.

use super::Play;
use crate::context::library::Then;
use crate::context::save_slot::SaveSlot;
use crate::context::{Context, Offer};
use crate::io::command::AppCommand;
use crate::io::effect::Effect;
use crate::model::matchup::Matchup;
use crate::model::participant::Participant;
use crate::model::store::{Job, Records};
use crate::text::Text;
use gomoku::player::Level;
use gomoku::rules::Stone;

impl Play {
    pub fn open_link(&mut self, link: &str, cx: &mut Context) {
        match Matchup::from_link(link, cx.wall_time()) {
            Ok(mut matchup) => {
                self.greet(&mut matchup.seats, cx);
                let link = matchup.sitting.link.clone().unwrap_or_default();
                self.start(matchup, cx);
                cx.ask_store(Job::Read(Vec::new()), Then::DropTwins(link));
            }
            Err(error) => {
                let language = cx.language();
                cx.tell(language.fill(Text::BadLink, &[&language.read_error(&error)]));
            }
        }
    }

    /// Gives the people at a new game their names and switches.
    pub fn greet(&self, seats: &mut [Participant; 2], cx: &mut Context) {
        let Matchup { seats: seated, sitting, .. } = &self.matchup;
        if seated.iter().any(|seat| seat.threat_marks) && sitting.next_seats.is_none() {
            cx.settings.people.remember_marks(seated);
        }
        cx.settings.people.greet(seats);
    }

    /// A new game against the computer, as last set up.
    fn as_set_up(&self, has_head_start: bool, cx: &mut Context) -> Matchup {
        let mut matchup = cx.settings.setup.against_computer(has_head_start, cx.wall_time());
        self.greet(&mut matchup.seats, cx);
        matchup
    }

    pub fn challenge(&mut self, level: Level, has_head_start: bool, cx: &mut Context) {
        let setup = &mut cx.settings.setup;
        setup.level = level;
        if setup.in_turn {
            let last = self.first_colour().unwrap_or(setup.colour);
            setup.colour = if self.matchup.is_blank() { last } else { last.other() };
        }
        let matchup = self.as_set_up(has_head_start, cx);
        cx.save_settings();
        self.start(matchup, cx);
    }

    /// The colour that the person began with, against the computer.
    fn first_colour(&self) -> Option<Stone> {
        Some(Stone::BOTH[self.matchup.game.seat_of(self.rival()?.0).index()])
    }

    pub fn seat_two_people(&mut self, cx: &mut Context) {
        // The ladder opens on the last opponent, who is about to leave the table.
        if let Some((_, level)) = self.rival().filter(|it| it.1 != cx.settings.setup.level) {
            cx.settings.setup.level = level;
            cx.save_settings();
        }
        let mut seats = cx.settings.setup.two_people();
        self.greet(&mut seats, cx);
        self.start(cx.settings.setup.at_table(seats, cx.wall_time()), cx);
    }

    pub(super) fn play_again(&mut self, cx: &mut Context) {
        let (setup, now) = (&cx.settings.setup, cx.wall_time());
        let mut next = self.matchup.rematch(now);
        if next.humans() == 2 && self.matchup.sitting.house.is_some() {
            next = setup.at_table(next.seats, now);
        } else if next.humans() == 1 && setup.in_turn && self.matchup.sitting.next_seats.is_none() {
            next.seats.reverse();
        }
        self.start(next, cx);
    }

    /// Lays the table afresh, without storing anything: before any game has come, or when its
    /// game has been deleted.
    pub fn lay(&mut self, cx: &mut Context) {
        let (matchup, slot) = (self.as_set_up(false, cx), SaveSlot::new(cx));
        self.catch_up(matchup, slot, cx);
    }

    pub fn start(&mut self, matchup: Matchup, cx: &mut Context) {
        let mut slot = SaveSlot::new(cx);
        slot.save(&matchup, cx);
        self.sit_at(matchup, slot, cx);
    }

    /// Takes up a stored game, if it is one that can be played here.
    pub fn take_up(&mut self, records: Records, cx: &mut Context) {
        if let Some((matchup, slot)) = cx.open_first(records).filter(|it| it.0.is_played_here()) {
            self.sit_at(matchup, slot, cx);
        }
    }

    /// Its game has been deleted.
    pub fn clear(&mut self, cx: &mut Context) {
        let id = self.slot.id.clone();
        self.lay(cx);
        self.deleted = Some(id);
    }

    /// Takes its deleted game back, if that is among these and no other has begun.
    pub fn put_back(&mut self, mut restored: Records, cx: &mut Context) {
        restored.retain(|it| Some(&it.0) == self.deleted.as_ref() && self.is_unsaved());
        self.take_up(restored, cx);
    }

    fn sit_at(&mut self, matchup: Matchup, slot: SaveSlot, cx: &mut Context) {
        cx.effects.push(Effect::RememberGame(slot.id.clone()));
        cx.drop_remark();
        self.put_down(cx);
        let left = std::mem::replace(self, Self::new(matchup, slot, cx));
        let (matchup, link) = (left.kept(), &self.matchup.sitting.link);
        if left.is_unsaved() || left.slot.id == self.slot.id {
            return;
        }
        if matchup.is_blank() || link.is_some() && *link == matchup.sitting.link {
            cx.drop_game(left.slot.id.clone(), left.slot.stamp);
        } else if matchup.is_unfinished() {
            let resume = AppCommand::Resume(left.slot.id.clone());
            cx.offer(Text::GameKept, Text::Resume, Offer::app(resume));
        }
    }
}

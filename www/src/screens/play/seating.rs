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

    /// A new game as last chosen.
    pub fn as_set_up(&self, cx: &mut Context) -> Matchup {
        let mut matchup = cx.settings.setup.matchup(cx.wall_time());
        self.greet(&mut matchup.seats, cx);
        matchup
    }

    pub fn start(&mut self, matchup: Matchup, cx: &mut Context) {
        let mut slot = SaveSlot::new(cx);
        slot.save(&matchup, cx);
        self.sit_at(matchup, slot, cx);
        // For the score.
        cx.read_index();
    }

    /// Takes up a stored game, if it is one that can be played here.
    pub fn take_up(&mut self, records: Records, cx: &mut Context) {
        if let Some((matchup, slot)) = cx.open_first(records).filter(|it| it.0.is_played_here()) {
            self.sit_at(matchup, slot, cx);
        }
    }

    /// Its game has been deleted.
    pub fn clear(&mut self, cx: &mut Context) {
        let (id, matchup, slot) = (self.slot.id.clone(), self.as_set_up(cx), SaveSlot::new(cx));
        self.catch_up(matchup, slot, cx);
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

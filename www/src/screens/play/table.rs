//! Two people at one device. Face to face, the near panel goes to the end whose turn it is.

use super::Play;
use crate::context::Context;
use crate::io::view::View;
use crate::model::form::Fields;
use crate::model::house::{House, Undo};
use crate::model::participant::Participant;
use crate::text::{Language, Text};
use gomoku::rules::Stone;

impl Play {
    pub(super) fn house(&self) -> House {
        self.matchup.sitting.house.filter(|_| self.matchup.humans() == 2).unwrap_or_default()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.matchup.can_undo()
            && match self.house().undo {
                Undo::Free => true,
                Undo::One => self.matchup.game.undone().len() == 0,
                Undo::Off => false,
            }
    }

    /// A link's position is there to be looked at, so it is not turned round unasked.
    pub(super) fn is_face_to_face(&self, cx: &Context) -> bool {
        let by_default = cx.device.touch && self.matchup.sitting.house.is_some();
        self.matchup.humans() == 2 && cx.settings.side_by_side.map_or(by_default, |it| !it)
    }

    /// The colour of the player at the table's first end.
    pub(super) fn first_end(&self) -> Stone {
        Stone::BOTH[usize::from(self.matchup.seats[1].end == Some(0))]
    }

    pub fn table_form(&self, cx: &Context) -> Fields {
        let (mut setup, seats) = (cx.settings.setup.clone(), self.matchup.next_seats());
        setup.take_players(seats);
        setup.house = self.house();
        setup.form().ticked("side-by-side", !self.is_face_to_face(cx))
    }

    /// Names and house rules apply at once, and the rest to the next game that begins.
    pub fn set_table(&mut self, form: &Fields, cx: &mut Context) {
        let before = cx.settings.setup.clone();
        cx.settings.setup.take_terms(form);
        cx.settings.setup.take_table(form);
        cx.settings.side_by_side = Some(form.is_ticked("side-by-side"));
        let (setup, now) = (cx.settings.setup.clone(), cx.wall_time());
        if self.matchup.humans() < 2 {
            return;
        }
        let named = |seats: &[Participant; 2]| {
            let name = |seat: &Participant| setup.names[usize::from(seat.end == Some(1))].clone();
            let mut seats = seats.clone();
            Participant::give_ends(&mut seats);
            seats.map(|seat| Participant { name: name(&seat), ..seat })
        };
        if self.matchup.is_blank() {
            return self.start(setup.at_table(named(&self.matchup.seats), now), cx);
        }
        self.matchup.sitting.house = Some(setup.house);
        let is_over = self.matchup.is_over();
        if let Some(ended) = if is_over { Some(&mut self.matchup) } else { self.ended.as_mut() } {
            ended.sitting.house = Some(setup.house);
            ended.sitting.next_seats = Some(named(&ended.rematch(now).seats));
            self.slot.save(ended, cx);
        }
        if !is_over {
            self.matchup.seats = named(&self.matchup.seats);
            self.counted = None;
            self.changed(true, cx);
        }
        if (before.terms(), before.head_start) != (setup.terms(), setup.head_start) {
            cx.remark(cx.language().say(Text::FromNextGame));
        }
    }

    /// The score, and who begins the next game.
    pub(super) fn tally(&self, language: Language) -> String {
        let (matchup, first) = (&self.matchup, self.first_end());
        let [one, other] = [first, first.other()];
        let name = |stone| matchup.name(stone, language);
        let score = language.fill(
            Text::Tally,
            &[&name(one), &matchup.wins(one), &name(other), &matchup.wins(other)],
        );
        let mut next = matchup.rematch(0);
        next.sitting.house = matchup.sitting.house;
        if next.sitting.house.is_none() && next.seats[0].name.is_empty() {
            return score;
        }
        format!("{score} {}", language.fill(Text::BlackNext, &[&next.name(Stone::Black, language)]))
    }

    /// What only the far end has.
    pub(super) fn view_far_end(&self, near: Stone, status: &str, cx: &Context, view: &mut View) {
        let (matchup, language) = (&self.matchup, cx.language());
        let is_over = matchup.is_over();
        let waiting = language.fill(Text::WaitingFor, &[&matchup.name(near, language)]);
        view.text(
            "#far-status",
            if is_over || self.is_paused() { status.to_owned() } else { waiting },
        )
        .text_if_any("#far-words", is_over.then(|| self.tally(language)))
        .shown("#far-again", is_over)
        .shown("#far-undo", self.house().undo != Undo::Off)
        .enabled("#far-undo", self.can_undo())
        .shown("#far-pause", self.can_pause() && !self.is_paused())
        .shown("#far-continue", self.is_paused() && !is_over)
        .shown("#far-review", is_over);
    }
}

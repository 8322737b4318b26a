//! What the play screen shows.

use super::Play;
use super::rival::Button;
use crate::context::Context;
use crate::io::command::Question;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::house::Undo;
use crate::model::time::Time;
use crate::text::{Language, Text, character};
use crate::widgets::live::{panel, prompt, question};
use gomoku::game::Outcome;
use gomoku::rules::Stone;

impl Play {
    pub(super) fn draw(&self, cx: &Context, now: Time) -> Scene {
        let game = &self.matchup.game;
        let marks = self.threats.iter().cloned().chain(self.hinting.marks(game.turn()));
        self.board.scene(&self.matchup, marks.collect(), cx, now)
    }

    pub(super) fn show(&self, cx: &Context, view: &mut View) {
        let (matchup, language, rival) = (&self.matchup, cx.language(), self.rival());
        let (seating, near) = match rival {
            Some((you, _)) => ("rival", you),
            None if !self.is_face_to_face(cx) => ("beside", self.first_end()),
            None if matchup.is_over() => ("facing", self.first_end()),
            // The player to move offers a draw, and the other answers.
            None if self.question == Some(Question::Draw) => {
                ("facing", matchup.game.actor().other())
            }
            None => ("facing", matchup.game.actor()),
        };
        let note = |stone: Stone| {
            let level =
                language.fill(Text::LevelNumber, &[&matchup.seat(stone).player.level()?.number()]);
            let terms = language.unusual_terms(&matchup.game).filter(|_| rival.is_some());
            Some(terms.map_or(level.clone(), |terms| format!("{level} · {terms}")))
        };
        panel::view(matchup, seating, near, note, cx, view);
        let status = self.status(cx);
        if let Some((_, level)) = rival {
            self.view_face(level, cx, view);
        } else if seating == "facing" {
            self.view_far_end(near, &status, cx, view);
        }
        self.view_teaser(rival.map_or(cx.settings.setup.level, |it| it.1), cx, view);
        self.view_awards(language, view);
        self.view_card(status, cx, view);
        self.view_tools(cx, view);
        self.view_more(language, view);
        view.flag("#table", "data-welcome", self.is_welcome())
            .flag("#table", "data-turned", seating == "facing" && near != self.first_end())
            .flag("#far-seat", "data-thinking", self.computer.is_thinking());
    }

    fn view_card(&self, status: String, cx: &Context, view: &mut View) {
        let (matchup, game, language) = (&self.matchup, &self.matchup.game, cx.language());
        let prize = self.rival().filter(|_| !matchup.is_over()).map(|it| self.prize(it.1));
        let mut stars = None;
        if let Some(question) = self.question {
            question::view(question, language, view);
        } else if let Some(words) = self.hinting.words(game.turn(), language) {
            view.card_says(status, words);
        } else if self.is_dead && !matchup.is_over() {
            view.card_says(status, language.say(Text::NoFiveLeft));
        } else if !prompt::view(matchup, &status, language, view) {
            let words = match prize {
                Some((held, next)) => {
                    stars = next.map(|_| held);
                    next.map(|it| language.say(it))
                }
                None if !matchup.is_over() => language.unusual_terms(game),
                None if matchup.humans() == 2 => Some(self.tally(language)),
                None => self.postmortem.sentence(matchup, language),
            };
            view.card(
                status,
                words.unwrap_or_default(),
                self.progress(language),
                matchup.is_over(),
            );
        }
        view.shown("#prize", stars.is_some()).attribute(
            "#prize",
            "data-lit",
            &stars.unwrap_or_default().lit(),
        );
    }

    /// The quiet line of an untimed game.
    fn progress(&self, language: Language) -> String {
        let moves = self.matchup.game.moves().count();
        if moves == 0 || self.matchup.clock.is_some() {
            return String::new();
        }
        let time = match self.spent_ms() / 60_000 {
            0 => language.say(Text::UnderAMinute),
            minutes => language.fill(Text::Minutes, &[&minutes]),
        };
        format!("{} · {time}", language.move_count(moves))
    }

    /// The one filled button: the next thing to do.
    fn main_button(&self, cx: &Context) -> Option<Button> {
        let (matchup, language) = (&self.matchup, cx.language());
        let plain = |command: &str, text| Some((command.to_owned(), language.say(text)));
        if let Some(next) = self.next_opponent() {
            let label = language.fill(Text::NextOpponent, &[&language.opponent(next)]);
            Some((format!("challenge:{next}"), label))
        } else if self.postmortem.is_looking() || self.postmortem.moment().is_some() {
            plain("retry-move", Text::TryThatMove)
        } else if matchup.is_over() {
            plain("play-again", Text::PlayAgain)
        } else if self.is_paused() {
            plain("continue", Text::Continue)
        } else if matchup.humans() == 0 {
            plain("pause", Text::Pause)
        } else if self.computer.is_taking_long(cx.now) {
            plain("move-now", Text::MoveNow)
        } else if self.is_dead && !self.board.is_aiming() {
            plain("draw", Text::CallItADraw)
        } else {
            None
        }
    }

    fn view_tools(&self, cx: &Context, view: &mut View) {
        let (matchup, language, house) = (&self.matchup, cx.language(), self.house());
        let (main, other, is_over) =
            (self.main_button(cx), self.other_way(language), matchup.is_over());
        let is_again_main = main.as_ref().is_some_and(|it| it.0 == "play-again");
        let next = self.next_opponent().map(|it| character(it).portrait);
        self.board.view(&matchup.game, main, cx, view);
        view.enabled("#main-action", !self.postmortem.is_looking())
            .shown("#next-face", next.is_some())
            .attribute("#next-face use", "href", &next.unwrap_or("#chick"))
            .shown("#undo", house.undo != Undo::Off)
            .enabled("#undo", self.can_undo())
            .shown("#redo", matchup.game.undone().len() > 0)
            .shown("#hint", !is_over && matchup.humans() > 0 && !house.no_hints)
            .enabled("#hint", self.is_humans_move())
            .attribute("#hint", "data-command", &format!("hint:{:?}", self.hinting.label()))
            .text("#hint span", language.say(self.hinting.label()))
            .shown("#pause", matchup.humans() == 2 && self.can_pause() && !self.is_paused())
            .shown("#hurry", !is_over && matchup.humans() == 0)
            .enabled("#hurry", self.computer.is_thinking())
            .shown("#why", is_over)
            .enabled("#why", matchup.game.moves().next().is_some())
            .shown("#again", is_over && !is_again_main)
            .shown("#other-way", other.is_some())
            .attribute("#other-way", "data-command", &other.as_ref().map_or("", |it| &it.0))
            .text("#other-way span", other.map(|it| it.1).unwrap_or_default())
            .shown("#new", !is_over && matchup.humans() != 2)
            .shown("#set-table", matchup.humans() == 2);
    }

    fn view_more(&self, language: Language, view: &mut View) {
        let matchup = &self.matchup;
        let resign = match matchup.resigner().filter(|_| matchup.humans() == 2) {
            Some(stone) => language.fill(Text::ResignAs, &[&matchup.name(stone, language)]),
            None => language.say(Text::Resign),
        };
        view.enabled("#replay-this", !matchup.is_blank() || !matchup.game.actions().is_empty())
            .enabled("#share-this", true)
            .shown("#change-table", matchup.humans() == 2)
            .enabled("#pass", self.may(Question::Pass))
            .shown("#agree-draw", self.may(Question::Draw))
            .enabled("#resign", self.may(Question::Resign))
            .text("#resign", resign);
    }

    fn status(&self, cx: &Context) -> String {
        let language = cx.language();
        let how = if cx.device.touch { Text::TapToPlay } else { Text::ClickToPlay };
        let matchup = &self.matchup;
        let about_rival = |text| {
            let rival = matchup.you().map_or(matchup.game.actor(), Stone::other);
            language.fill(text, &[&matchup.name(rival, language)])
        };
        let is_five = matches!(matchup.game.outcome(), Some(Outcome::Five { .. }));
        match self.has_won() {
            Some(true) if is_five => about_rival(Text::YouBeat),
            Some(false) if is_five => about_rival(Text::WinsThisOne),
            _ if self.is_paused() && !matchup.is_over() => language.say(Text::Paused),
            _ if self.computer.is_thinking() => about_rival(Text::Thinking),
            _ if self.is_welcome() && self.is_humans_move() => {
                language.say(if self.board.is_aiming() { Text::NowPlace } else { how })
            }
            _ => panel::status(matchup, language),
        }
    }
}

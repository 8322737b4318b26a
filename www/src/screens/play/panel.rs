//! What the play screen shows.

use super::Play;
use crate::context::Context;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::time::Time;
use crate::text::{Language, Text, clock_time};
use crate::widgets::live::question;
use crate::widgets::live::{panel, prompt};

impl Play {
    pub(super) fn draw(&self, cx: &Context, now: Time) -> Scene {
        let game = &self.matchup.game;
        let marks = self.threats.iter().cloned().chain(self.hinting.marks(game.turn()));
        self.board.scene(game, marks.collect(), cx, now)
    }

    pub(super) fn show(&self, cx: &Context, view: &mut View) {
        let (matchup, game, language) = (&self.matchup, &self.matchup.game, cx.language());
        let level = |stone| matchup.seat(stone).player.level().map(|it| language.level_name(it));
        panel::view(matchup, self.computer.is_thinking(), level, cx, view);
        self.buttons(cx, view);

        let status = self.status(language);
        if let Some(question) = self.question {
            question::view(question, language, view);
        } else if let Some(words) = self.hinting.words(game.turn(), language) {
            view.card_says(status, words);
        } else if !prompt::view(matchup, &status, language, view) {
            let mode = [Text::ComputerAgainstComputer, Text::AgainstComputer, Text::TwoPlayers]
                [matchup.humans()];
            let seconds = matchup.seats.iter().map(|seat| seat.spent_ms / 1000).sum::<u64>();
            let progress = format!(
                "{0}×{0} · {1} · {2}",
                game.size(),
                language.move_count(game.moves().count()),
                clock_time(seconds.saturating_mul(1000))
            );
            let mode = format!("{} · {}", language.say(mode), language.rule_name(game.rule()));
            view.card(status, mode, progress, matchup.is_over());
        }
    }

    fn buttons(&self, cx: &Context, view: &mut View) {
        let (matchup, language) = (&self.matchup, cx.language());
        let main = if matchup.is_over() {
            Some(("play-again", Text::PlayAgain))
        } else if self.is_paused() {
            Some(("continue", Text::Continue))
        } else if matchup.humans() == 0 {
            Some(("pause", Text::Pause))
        } else {
            self.computer.is_taking_long(cx.now).then_some(("move-now", Text::MoveNow))
        };
        let resign = match matchup.resigner().filter(|_| matchup.humans() == 2) {
            Some(stone) => language.fill(Text::ResignAs, &[&matchup.name(stone, language)]),
            None => language.say(Text::Resign),
        };
        self.board.view(&matchup.game, main, cx, view);
        view.enabled("#undo", matchup.can_undo())
            .enabled("#redo", matchup.game.undone().len() > 0)
            .shown("#hint", !matchup.is_over() && matchup.humans() > 0)
            .enabled("#hint", self.is_humans_move())
            .attribute("#hint", "data-command", &format!("hint:{:?}", self.hinting.label()))
            .text("#hint span", language.say(self.hinting.label()))
            .shown("#hurry", !matchup.is_over() && matchup.humans() == 0)
            .enabled("#hurry", self.computer.is_thinking())
            .shown("#why", matchup.is_over())
            .enabled("#why", matchup.game.moves().next().is_some())
            .enabled("#replay-this", !matchup.is_blank() || !matchup.game.actions().is_empty())
            .enabled("#share-this", true)
            .enabled("#pass", self.is_humans_move())
            .enabled("#resign", matchup.resigner().is_some())
            .text("#resign", resign);
    }

    fn status(&self, language: Language) -> String {
        let matchup = &self.matchup;
        if self.is_paused() && !matchup.is_over() {
            language.say(Text::Paused)
        } else if self.computer.is_thinking() {
            language.fill(Text::Thinking, &[&matchup.name(matchup.game.actor(), language)])
        } else {
            panel::status(matchup, language)
        }
    }
}

//! What the play screen shows.

use super::Play;
use crate::app::event::Time;
use crate::app::live::{panel, prompt};
use crate::app::scene::Scene;
use crate::app::shell::Shell;
use crate::app::text::{Language, Text, clock_time};
use crate::app::view::View;

impl Play {
    pub fn scene(&self, shell: &Shell, now: Time) -> Scene {
        let game = &self.table.game;
        let marks = self.threats.iter().cloned().chain(self.hinting.marks(game.turn()));
        self.board.scene(game, marks.collect(), shell, now)
    }

    pub fn is_animating(&self, shell: &Shell, now: Time) -> bool {
        self.board.is_animating(&self.table.game, shell, now)
    }

    pub fn view(&self, shell: &Shell, view: &mut View) {
        let (table, game, language) = (&self.table, &self.table.game, shell.language());
        let level = |stone| table.seat(stone).player.level().map(|it| language.level_name(it));
        panel::view(table, self.computer.is_thinking(), level, shell, view);
        self.buttons(shell, view);

        let status = self.status(language);
        if let Some(question) = self.question {
            question.view(language, view);
        } else if let Some(words) = self.hinting.words(game.turn(), language) {
            view.card_says(status, words);
        } else if !prompt::view(table, &status, language, view) {
            let mode = [Text::ComputerAgainstComputer, Text::AgainstComputer, Text::TwoPlayers]
                [table.humans()];
            let seconds = table.seats.iter().map(|seat| seat.spent_ms / 1000).sum::<u64>();
            let progress = format!(
                "{0}×{0} · {1} · {2}",
                game.size(),
                language.move_count(game.moves().count()),
                clock_time(seconds.saturating_mul(1000))
            );
            let mode = format!("{} · {}", language.say(mode), language.rule_name(game.rule()));
            view.card(status, mode, progress, table.is_over());
        }
    }

    fn buttons(&self, shell: &Shell, view: &mut View) {
        let (table, language) = (&self.table, shell.language());
        let main = if table.is_over() {
            Some(("play-again", Text::PlayAgain))
        } else if self.is_paused() {
            Some(("continue", Text::Continue))
        } else if table.humans() == 0 {
            Some(("pause", Text::Pause))
        } else {
            self.computer.is_taking_long(shell.now).then_some(("move-now", Text::MoveNow))
        };
        let resign = match table.resigner().filter(|_| table.humans() == 2) {
            Some(stone) => language.fill(Text::ResignAs, &[&table.name(stone, language)]),
            None => language.say(Text::Resign),
        };
        self.board.view(&table.game, main, shell, view);
        view.enabled("#undo", table.can_undo())
            .enabled("#redo", table.game.undone().len() > 0)
            .shown("#hint", !table.is_over() && table.humans() > 0)
            .enabled("#hint", self.is_humans_move())
            .attribute("#hint", "data-command", &format!("hint:{:?}", self.hinting.label()))
            .text("#hint span", language.say(self.hinting.label()))
            .shown("#hurry", !table.is_over() && table.humans() == 0)
            .enabled("#hurry", self.computer.is_thinking())
            .shown("#why", table.is_over())
            .enabled("#why", table.game.moves().next().is_some())
            .enabled("#replay-this", !table.is_blank() || !table.game.actions().is_empty())
            .enabled("#share-this", true)
            .enabled("#pass", self.is_humans_move())
            .enabled("#resign", table.resigner().is_some())
            .text("#resign", resign);
    }

    fn status(&self, language: Language) -> String {
        let table = &self.table;
        if self.is_paused() && !table.is_over() {
            language.say(Text::Paused)
        } else if self.computer.is_thinking() {
            language.fill(Text::Thinking, &[&table.name(table.game.actor(), language)])
        } else {
            panel::status(table, language)
        }
    }
}

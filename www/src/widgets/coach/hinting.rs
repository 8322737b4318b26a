//! A hint in two steps: the idea, then the move.

use super::{Adviser, marks};
use crate::context::Context;
use crate::io::scene::Mark;
use crate::text::{Language, Text};
use crate::worker::tasks::{Finding, Task};
use gomoku::coach::Hint;
use gomoku::game::Game;
use gomoku::rules::Stone;

#[derive(Default)]
pub struct Hinting {
    adviser: Adviser,
    hint: Option<Hint>,
    revealed: bool,
}

impl Hinting {
    /// Takes the next step. Returns whether this asked for a new hint.
    pub fn advance(&mut self, game: &Game, cx: &mut Context) -> bool {
        self.revealed = self.hint.is_some();
        let asks = self.hint.is_none() && !self.adviser.is_busy();
        if asks {
            self.adviser.ask(game, Task::Hint, cx);
        }
        self.announce(game.turn(), cx);
        asks
    }

    /// Goes straight to the move, where the idea is the task itself.
    pub fn point_out(&mut self, game: &Game, cx: &mut Context) {
        self.advance(game, cx);
        self.revealed = true;
    }

    pub fn hear(&mut self, turn: Stone, cx: &mut Context) {
        if let Some(Finding::Hint(hint)) = self.adviser.hear(cx) {
            self.hint = Some(hint);
            self.announce(turn, cx);
        }
    }

    pub fn clear(&mut self, cx: &mut Context) {
        self.adviser.cancel(cx);
        (self.hint, self.revealed) = (None, false);
    }

    pub fn words(&self, turn: Stone, language: Language) -> Option<String> {
        match &self.hint {
            None => self.adviser.is_busy().then(|| language.say(Text::Looking)),
            Some(hint) if self.revealed => Some(language.hinted_move(hint, turn)),
            Some(hint) => Some(language.idea(hint, turn)),
        }
    }

    /// What its button says.
    pub fn label(&self) -> Text {
        if self.hint.is_some() && !self.revealed { Text::ShowMe } else { Text::Hint }
    }

    pub fn marks(&self, turn: Stone) -> Vec<Mark> {
        self.hint
            .as_ref()
            .filter(|_| self.revealed)
            .map(|hint| marks::hint(hint, turn))
            .unwrap_or_default()
    }

    fn announce(&self, turn: Stone, cx: &mut Context) {
        cx.announcement = self.words(turn, cx.language()).unwrap_or_default();
    }
}

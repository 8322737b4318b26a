//! A hint in two steps: the idea, then the move.

use super::{Adviser, Finding, Task, marks};
use crate::app::event::{Event, Time};
use crate::app::scene::Mark;
use crate::app::shell::Shell;
use crate::app::text::{Language, Text};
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
    pub fn advance(&mut self, game: &Game, shell: &mut Shell) -> bool {
        self.revealed = self.hint.is_some();
        let asks = self.hint.is_none() && !self.adviser.is_busy();
        if asks {
            self.adviser.ask(game, Task::Hint, shell);
        }
        self.announce(game.turn(), shell);
        asks
    }

    pub fn hear(&mut self, event: &Event, turn: Stone, shell: &mut Shell) {
        if let Some(Finding::Hint(hint)) = self.adviser.hear(event, shell) {
            self.hint = Some(hint);
            self.announce(turn, shell);
        }
    }

    pub fn clear(&mut self, shell: &mut Shell) {
        self.adviser.cancel(shell);
        (self.hint, self.revealed) = (None, false);
    }

    pub fn due(&self) -> Option<Time> {
        self.adviser.due()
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

    fn announce(&self, turn: Stone, shell: &mut Shell) {
        shell.announcement = self.words(turn, shell.language()).unwrap_or_default();
    }
}

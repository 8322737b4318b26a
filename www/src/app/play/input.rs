//! The pointer and the keyboard on the board.

use super::Play;
use crate::app::pointer::{Phase, Pointer};
use crate::app::shell::Shell;
use crate::app::text::Text;
use gomoku::game::{Action, IllegalMove};
use gomoku::rules::Point;

impl Play {
    pub(super) fn point(&mut self, pointer: Pointer, shell: &mut Shell) {
        if pointer.phase == Phase::Down {
            shell.device.touch = pointer.touch;
            self.keyboard = false;
            self.refused = None;
        }
        let size = self.table.game.size();
        let chosen = self.gesture.track(pointer, size, shell.settings.one_tap, shell.now);
        // An aim that could never be played is refused at once, not after a second tap.
        let hopeless =
            self.gesture.aim.filter(|&at| pointer.phase == Phase::Up && !self.is_playable(at));
        if !self.is_humans_turn() {
            self.gesture.reset();
        } else if let Some(at) = chosen.or(hopeless) {
            self.cursor = at;
            self.try_move(Action::Place(at), shell);
        }
    }

    pub(super) fn is_playable(&self, at: Point) -> bool {
        self.is_humans_turn() && self.table.game.board().is_vacant(at) && !self.fouls.contains(&at)
    }

    pub(super) fn focus(&mut self, focused: bool, shell: &mut Shell) {
        self.keyboard = focused;
        if focused {
            self.announce_cursor(shell);
        }
    }

    pub(super) fn move_cursor(&mut self, columns: i8, rows: i8, shell: &mut Shell) {
        let last = self.table.game.size().lines() - 1;
        let step = |line: u8, by| line.saturating_add_signed(by).min(last);
        self.cursor = Point::new(step(self.cursor.column, columns), step(self.cursor.row, rows));
        self.gesture.reset();
        self.refused = None;
        self.focus(true, shell);
    }

    pub(super) fn enter(&mut self, shell: &mut Shell) {
        self.keyboard = true;
        self.try_move(Action::Place(self.cursor), shell);
    }

    fn announce_cursor(&self, shell: &mut Shell) {
        let (language, game) = (shell.language(), &self.table.game);
        shell.announcement = if let Err(foul @ IllegalMove::Foul(_)) = game.check(self.cursor) {
            language.illegal_move(&foul)
        } else {
            let stone = game.board().get(self.cursor);
            let holds = stone.map_or(language.say(Text::Empty), |stone| language.colour(stone));
            language.fill(Text::PointIs, &[&self.cursor, &holds])
        };
    }
}

//! What the play screen shows around the board.

use super::Play;
use crate::app::shell::Shell;
use crate::app::table::player_name;
use crate::app::text::{Language, Text, clock_time};
use crate::app::view::View;
use gomoku::game::Outcome;
use gomoku::rules::Stone;

/// The selectors of a seat's row, then of its stone, name, level, score and time.
macro_rules! seat_row {
    ($id:literal) => {
        [
            $id,
            concat!($id, " .stone"),
            concat!($id, " .name"),
            concat!($id, " .level"),
            concat!($id, " .score"),
            concat!($id, " .time"),
        ]
    };
}
type SeatRow = [&'static str; 6];

impl Play {
    pub fn view(&self, shell: &Shell, view: &mut View) {
        let (table, game, language) = (&self.table, &self.table.game, shell.language());
        let near = table.you().unwrap_or(Stone::White);
        self.seat(seat_row!("#far-seat"), near.other(), language, view);
        self.seat(seat_row!("#near-seat"), near, language, view);
        self.buttons(shell, view);

        let mode = [Text::ComputerAgainstComputer, Text::AgainstComputer, Text::TwoPlayers]
            [table.humans()];
        let (mode, rule, size) = (language.say(mode), language.rule_name(game.rule()), game.size());
        let elapsed =
            table.seats.iter().map(|seat| seat.spent_ms / 1000).sum::<u64>().saturating_mul(1000);
        let progress = format!(
            "{size}×{size} · {} · {}",
            language.move_count(game.moves().count()),
            clock_time(elapsed)
        );
        self.aim.view(view, |at| self.is_playable(at));
        match self.hinting.words(game.turn(), language) {
            Some(words) => view.card_says(self.status(language), words),
            None => view.card(
                self.status(language),
                format!("{mode} · {rule}"),
                progress,
                table.is_over(),
            ),
        };
        view.board_state(game, &table.result())
            .enabled("#replay-this", !table.is_blank())
            .text("#help-rule-name", rule)
            .text("#help-rule", language.rule_explained(game.rule()))
            .flag("#moves", "inert", game.actions().is_empty())
            .rows(
                "#moves",
                "move-row",
                game.moves().zip(1..),
                |row, ((stone, action), number): (_, u32)| {
                    row.text(".number", number.to_string())
                        .attribute(".stone", "data-stone", &stone)
                        .text(".point", language.action(action))
                },
            );
    }

    fn seat(
        &self,
        [row, icon, name, level, score, time]: SeatRow,
        stone: Stone,
        language: Language,
        view: &mut View,
    ) {
        let table = &self.table;
        let active = match table.game.outcome() {
            Some(outcome) => outcome.winner() == Some(stone),
            None => table.game.turn() == stone,
        };
        let scored = Stone::BOTH.into_iter().any(|stone| table.wins(stone) > 0);
        view.flag(row, "data-active", active)
            .flag(row, "data-thinking", active && self.computer.is_thinking())
            .attribute(icon, "data-stone", &stone)
            .text(name, player_name(&table.seats, stone, language))
            .text_if_any(level, table.seat(stone).player.level().map(|it| language.level_name(it)))
            .text_if_any(score, scored.then(|| table.wins(stone).to_string()))
            .attribute(score, "title", &language.fill(Text::Score, &[&table.wins(stone)]))
            .text(time, clock_time(table.seat(stone).spent_ms));
    }

    fn buttons(&self, shell: &Shell, view: &mut View) {
        let (table, language) = (&self.table, shell.language());
        let aim = self.aim.aimed().filter(|&at| self.is_playable(at));
        let main = if table.is_over() {
            Some(("play-again", language.say(Text::PlayAgain)))
        } else if self.paused {
            Some(("continue", language.say(Text::Continue)))
        } else if table.humans() == 1 && self.computer.is_taking_long(shell.now) {
            Some(("move-now", language.say(Text::MoveNow)))
        } else if table.humans() == 0 {
            Some(("pause", language.say(Text::Pause)))
        } else if shell.device.touch && !shell.settings.one_tap {
            Some((
                "place",
                aim.map_or(language.say(Text::Place), |at| language.fill(Text::PlaceAt, &[&at])),
            ))
        } else {
            None
        };
        let command = main.as_ref().map_or("", |main| main.0);
        let resign = match table.resigner().filter(|_| table.humans() == 2) {
            Some(stone) => {
                language.fill(Text::ResignAs, &[&player_name(&table.seats, stone, language)])
            }
            None => language.say(Text::Resign),
        };
        view.enabled("#undo", table.can_undo())
            .enabled("#redo", table.game.undone().len() > 0)
            .attribute("#main-action", "data-command", &command)
            .text_if_any("#main-action", main.map(|main| main.1))
            .enabled("#main-action", command != "place" || aim.is_some())
            .shown("#hint", !table.is_over())
            .enabled("#hint", self.is_humans_turn())
            .text("#hint span", language.say(self.hinting.label()))
            .shown("#why", table.is_over())
            .enabled("#why", table.game.moves().next().is_some())
            .enabled("#pass", self.is_humans_turn())
            .enabled("#resign", table.resigner().is_some())
            .text("#resign", resign);
    }

    fn status(&self, language: Language) -> String {
        let (table, turn) = (&self.table, self.table.game.turn());
        let about =
            |text, stone| language.fill(text, &[&player_name(&table.seats, stone, language)]);
        match table.game.outcome() {
            Some(Outcome::Resignation { winner }) if table.you() == Some(winner.other()) => {
                language.say(Text::YouResigned)
            }
            Some(outcome) => match (outcome, outcome.winner()) {
                (_, Some(winner)) if table.you() == Some(winner) => language.say(Text::YouWin),
                (Outcome::Resignation { .. }, Some(winner)) => {
                    about(Text::WinsByResignation, winner)
                }
                (_, Some(winner)) => about(Text::Wins, winner),
                (Outcome::TwoPasses, None) => language.say(Text::DrawTwoPasses),
                (_, None) => language.say(Text::DrawFullBoard),
            },
            None if self.paused => language.say(Text::Paused),
            None if self.computer.is_thinking() => about(Text::Thinking, turn),
            None if table.you() == Some(turn) => language.say(Text::YourMove),
            None => about(Text::ToMove, turn),
        }
    }
}

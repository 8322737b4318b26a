//! The players, their clocks and the moves, beside the board.

use crate::context::Context;
use crate::io::view::View;
use crate::model::matchup::Matchup;
use crate::model::time::Time;
use crate::text::{Language, Text, clock_time};
use gomoku::game::Outcome;
use gomoku::rules::Stone;

/// With less than this left, a running clock is shown as urgent.
const LOW_MS: u64 = 15_000;

/// The selectors of a seat's row, then of its stone, name, note, score and time.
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

/// `seating` is how the style sheet lays the two out. `note` gives the small print by a name.
pub fn view(
    matchup: &Matchup,
    seating: &str,
    near: Stone,
    note: impl Fn(Stone) -> Option<String>,
    cx: &Context,
    view: &mut View,
) {
    let (game, language) = (&matchup.game, cx.language());
    view.attribute("#table", "data-seating", &seating);
    let scored = seating != "rival" && Stone::BOTH.into_iter().any(|stone| matchup.wins(stone) > 0);
    for ([row, icon, name, small, score, time], stone) in
        [(seat_row!("#far-seat"), near.other()), (seat_row!("#near-seat"), near)]
    {
        let active = game.outcome().map_or(Some(game.actor()), Outcome::winner) == Some(stone);
        let left = matchup.clock.map(|clock| clock.left_ms(game.seat_of(stone), cx.now));
        view.flag(row, "data-active", active)
            .attribute(icon, "data-stone", &stone)
            .text(name, matchup.name(stone, language))
            .text_if_any(small, note(stone))
            .text_if_any(
                score,
                scored.then(|| language.count(Text::Score, matchup.wins(stone) as usize)),
            )
            .text_if_any(time, left.map(time_left))
            .flag(time, "data-low", left.is_some_and(|ms| ms < LOW_MS));
    }
    let moves = game.moves().zip(1..);
    view.board_state(game, &matchup.result())
        .text("#help-rule-name", language.rule_name(game.rule()))
        .text("#help-rule", language.rule_explained(game.rule()))
        .text_if_any("#help-opening", language.protocol_explained(game.protocol()))
        .flag("#moves", "inert", game.moves().next().is_none())
        .rows("#moves", "move-row", moves, |row, ((stone, action), number): (_, u32)| {
            row.text(".number", number.to_string())
                .attribute(".stone", "data-stone", &stone)
                .text(".point", language.action(action))
        });
}

/// A clock shows 0:00 only once the time is really up.
pub fn time_left(ms: u64) -> String {
    clock_time(ms.saturating_add(999))
}

/// When a running clock will next show another second.
pub fn next_tick(matchup: &Matchup, now: Time) -> Option<Time> {
    let left = matchup.clock?.deadline()?.checked_sub(now + 1)?;
    Some(now + 1 + left % 1000)
}

/// The result, or whose turn it is.
pub fn status(matchup: &Matchup, language: Language) -> String {
    let about = |text, stone| language.fill(text, &[&matchup.name(stone, language)]);
    let is_you = |stone| matchup.you() == Some(stone);
    let Some(outcome) = matchup.game.outcome() else {
        let actor = matchup.game.actor();
        return if is_you(actor) {
            language.say(Text::YourMove)
        } else {
            about(Text::ToMove, actor)
        };
    };
    match (outcome, outcome.winner()) {
        (Outcome::Resignation { .. }, Some(winner)) if is_you(winner.other()) => {
            language.say(Text::YouResigned)
        }
        (Outcome::Resignation { .. }, Some(winner)) if is_you(winner) => {
            about(Text::YouWinByResignation, winner.other())
        }
        (Outcome::Resignation { .. }, Some(winner)) => about(Text::WinsByResignation, winner),
        (Outcome::Time { .. }, Some(winner)) if is_you(winner.other()) => {
            language.say(Text::YouLoseOnTime)
        }
        (Outcome::Time { .. }, Some(winner)) if is_you(winner) => language.say(Text::YouWinOnTime),
        (Outcome::Time { .. }, Some(winner)) => about(Text::WinsOnTime, winner),
        (_, Some(winner)) if is_you(winner) => language.say(Text::YouWin),
        (_, Some(winner)) => about(Text::Wins, winner),
        (Outcome::TwoPasses, None) => language.say(Text::DrawTwoPasses),
        (Outcome::Agreement, None) => language.say(Text::DrawAgreed),
        (_, None) => language.say(Text::DrawFullBoard),
    }
}

//! The lists and explanations in the dialogs that set a game up.

use super::seat::Player;
use super::settings::THINK_SECONDS;
use super::setup::Setup;
use super::text::{Language, Text};
use super::view::View;
use gomoku::game::TimeControl;
use gomoku::player::Level;
use gomoku::rules::Size;

/// Minutes, and seconds gained with each move.
const CLOCKS: [(u32, u32); 6] = [(1, 1), (3, 2), (5, 3), (10, 0), (15, 10), (30, 20)];

/// `picked` is what the open dialog shows now, started or not.
pub fn view(picked: &Setup, language: Language, view: &mut View) {
    let levels: Vec<_> = Level::all().map(|it| (it.to_string(), language.level_name(it))).collect();
    let players =
        [vec![(Player::Human.to_string(), language.say(Text::Person))], levels.clone()].concat();
    let times = THINK_SECONDS.map(|it| (it.to_string(), language.fill(Text::Seconds, &[&it])));
    let clocks =
        CLOCKS.iter().filter_map(|&(minutes, seconds)| TimeControl::new(minutes * 60, seconds));
    let clocks: Vec<_> = std::iter::once((String::new(), language.say(Text::NoClock)))
        .chain(clocks.map(|it| (it.to_string(), language.time_control(it))))
        .collect();
    let opening = language.protocol_explained(picked.opening);
    view.options("#sizes", sizes())
        .options("#invite-sizes", sizes())
        .options("#clocks", clocks.clone())
        .options("#invite-clocks", clocks)
        .text_if_any("#new-game-opening", opening.clone())
        .text_if_any("#invite-opening", opening)
        .options("#levels", levels)
        .options("#black-players", players.clone())
        .options("#white-players", players)
        .options("#new-game-times", times.to_vec())
        .options("#players-times", times.to_vec())
        .text("#new-game-level", language.level_explained(picked.level))
        .text("#new-game-rule", language.rule_explained(picked.rule));
}

pub fn sizes() -> Vec<(String, String)> {
    (Size::MIN.lines()..=Size::MAX.lines()).map(|n| (n.to_string(), format!("{n} × {n}"))).collect()
}

//! The lists and explanations in the New game and Change players dialogs.

use super::seat::Player;
use super::settings::THINK_SECONDS;
use super::setup::Setup;
use super::text::{Language, Text};
use super::view::View;
use gomoku::player::Level;
use gomoku::rules::Size;

/// `picked` is what the New game dialog shows now, started or not.
pub fn view(picked: &Setup, language: Language, view: &mut View) {
    let sizes =
        (Size::MIN.lines()..=Size::MAX.lines()).map(|n| (n.to_string(), format!("{n} × {n}")));
    let levels: Vec<_> = Level::all().map(|it| (it.to_string(), language.level_name(it))).collect();
    let players =
        [vec![(Player::Human.to_string(), language.say(Text::Person))], levels.clone()].concat();
    let times = THINK_SECONDS.map(|it| (it.to_string(), language.fill(Text::Seconds, &[&it])));
    view.options("#sizes", sizes.clone().collect())
        .options("#editor-size", sizes.collect())
        .options("#levels", levels)
        .options("#black-players", players.clone())
        .options("#white-players", players)
        .options("#new-game-times", times.to_vec())
        .options("#players-times", times.to_vec())
        .text("#new-game-level", language.level_explained(picked.level))
        .text("#new-game-rule", language.rule_explained(picked.rule));
}

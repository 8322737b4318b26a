//! The player's chance through the game, with a dot for each moment.

use super::page::Topic;
use crate::io::view::View;
use crate::text::{Language, Text};
use std::fmt::Write;

/// It is 1000 wide and 100 high. `here` is how many moves are on the board.
pub fn view(
    chances: &[Option<u8>],
    topics: &[Topic],
    here: usize,
    language: Language,
    view: &mut View,
) {
    let moves = chances.len().saturating_sub(1);
    let place = |index: usize| Some((index * 1000 / moves.max(1), 100 - (*chances.get(index)?)?));
    let known: Vec<_> = (0..chances.len()).filter_map(place).collect();
    let mut line = String::new();
    for (x, y) in &known {
        write!(line, "L{x} {y}").ok();
    }
    let dots = |is_praise: bool| -> String {
        let meant = topics.iter().filter(|it| matches!(it, Topic::Praise(_)) == is_praise);
        let dots = meant
            .filter_map(|it| place(it.number()))
            .map(|(x, y)| format!("M{x} {}h0", y.clamp(10, 90)));
        dots.collect::<Vec<_>>().concat()
    };
    let chance =
        chances.get(here).copied().flatten().map(|it| language.fill(Text::ChanceAt, &[&here, &it]));
    let left = known.first().map_or(1000, |it| it.0);
    view.attribute("#graph .area", "d", &format!("M{left} 100{line}L1000 100z"))
        .flag("#graph", "data-ends-low", known.last().is_some_and(|it| it.1 > 50))
        .attribute("#graph .line", "d", &line.replacen('L', "M", 1))
        .attribute("#graph .mistakes", "d", &dots(false))
        .attribute("#graph .praise", "d", &dots(true))
        .attribute(
            "#graph .here",
            "d",
            &format!("M{} 0V100", here.min(moves) * 1000 / moves.max(1)),
        )
        .attribute("#graph input", "max", &moves)
        .attribute("#graph input", "aria-valuetext", &chance.unwrap_or_else(|| here.to_string()))
        .value("#graph input", here.min(moves).to_string());
}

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
        .attribute("#graph", "data-corner", &free_corner(&known))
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

/// Where the label goes: the corner with the fewest of the line's points.
fn free_corner(points: &[(usize, u8)]) -> &'static str {
    let corners = [
        ("bottom right", 550..=1000, 55..=100),
        ("top right", 550..=1000, 0..=45),
        ("bottom left", 0..=450, 55..=100),
        ("top left", 0..=450, 0..=45),
    ];
    let covered = corners.map(|(name, across, down)| {
        (name, points.iter().filter(|(x, y)| across.contains(x) && down.contains(y)).count())
    });
    covered.into_iter().min_by_key(|it| it.1).map_or("", |it| it.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_label_keeps_off_the_line() {
        for (chances, corner) in [
            ([75, 70, 80, 90, 95, 100], "bottom right"),
            ([75, 70, 40, 20, 5, 0], "top right"),
            ([75, 70, 80, 95, 90, 0], "bottom left"),
            ([25, 30, 20, 5, 10, 100], "top left"),
        ] {
            let points: Vec<_> = (0..).step_by(200).zip(chances.map(|it| 100 - it)).collect();
            assert_eq!(free_corner(&points), corner);
        }
    }
}

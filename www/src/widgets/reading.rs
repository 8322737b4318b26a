//! The position in words, a row at a time, for screen readers.

use crate::io::scene::{Mark, Scene};
use crate::io::view::View;
use crate::text::{Language, Text};

pub fn view(scene: &Scene, language: Language, view: &mut View) {
    view.rows("#position", "text-row", lines(scene, language), |row, line| row.text("", line));
}

/// From the top down, as the board is seen.
fn lines(scene: &Scene, language: Language) -> Vec<String> {
    let stones = scene.stones.iter().map(|piece| {
        let text = [Text::BlackStone, Text::WhiteStone][piece.stone.index()];
        (piece.at, text)
    });
    let marked = scene.marks.iter().filter_map(|mark| match mark {
        Mark::Forbidden(at) => Some((*at, Text::ForbiddenPoint)),
        Mark::Offer(at, _) => Some((*at, Text::OfferedPoint)),
        _ => None,
    });
    let mut rows = vec![Vec::new(); usize::from(scene.size.lines())];
    for (at, text) in stones.chain(marked) {
        let row = &mut rows[usize::from(at.row)];
        let words = format!("{at} {}", language.say(text));
        row.insert(row.partition_point(|&(column, _)| column < at.column), (at.column, words));
    }
    let line = |(index, row): (usize, Vec<(u8, String)>)| {
        let points: Vec<_> = row.into_iter().map(|(_, words)| words).collect();
        let words =
            if points.is_empty() { language.say(Text::EmptyRow) } else { points.join(", ") };
        language.fill(Text::RowIs, &[&(index + 1), &words])
    };
    rows.into_iter().enumerate().rev().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_read_from_the_top_and_points_from_the_left() {
        let game = gomoku::record::link::read("size=9&moves=e8b8a1").unwrap();
        let mut scene = Scene::of(&game, false);
        scene.marks.push(Mark::Forbidden("c8".parse().unwrap()));
        let lines = lines(&scene, Language::English);
        assert_eq!(lines[..2], ["Row 9: empty", "Row 8: b8 white, c8 forbidden, e8 black"]);
        assert_eq!(lines[8..], ["Row 1: a1 black"]);
    }
}

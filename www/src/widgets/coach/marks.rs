//! The coach's findings as marks on the board.

use crate::io::scene::{Lit, Mark, Scene};
use crate::text::Language;
use gomoku::coach::{Figure, Hint, Idea, Row, RowKind, rows};
use gomoku::game::Game;
use gomoku::rules::{Point, Position, Stone};

/// Numbered ghost stones, the first of this colour.
pub fn sequence(line: &[Point], first: Stone) -> impl Iterator<Item = Mark> {
    let colours = [first, first.other()].into_iter().cycle();
    line.iter().zip(colours).zip(1..).map(|((&at, stone), number)| Mark::Step(at, stone, number))
}

/// `viewer` is the side whose own rows are chances rather than dangers.
pub fn row(row: &Row, viewer: Stone) -> Mark {
    Mark::Row {
        stones: row.stones.clone(),
        solid: row.kind == RowKind::Four,
        danger: row.stone != viewer,
    }
}

/// A shape, with each of its rows named.
pub fn lit(figure: &Figure, viewer: Stone, language: Language) -> Vec<Mark> {
    let light = |row: &Row| Lit {
        name: language.shape(row.shape()),
        stones: row.stones.clone(),
        points: row.points.clone(),
        solid: row.kind == RowKind::Four,
        danger: row.stone != viewer,
    };
    figure.rows.iter().map(light).map(Mark::Lit).collect()
}

/// The position, with its forbidden points.
pub fn scene(game: &Game) -> Scene {
    let mut scene = Scene::of(game, false);
    let fouls = game.position().fouls().filter(|_| game.outcome().is_none());
    scene.marks.extend(fouls.map(|foul| Mark::Forbidden(foul.at)));
    scene
}

/// Both sides' open threes, fours and winning points, for the side to move.
pub fn threats(position: &Position) -> Vec<Mark> {
    let all = Stone::BOTH.into_iter().flat_map(|stone| rows(position, stone));
    let with_points = |it: Row| {
        let (mark, danger) = (row(&it, position.turn), it.stone != position.turn);
        let winning = it.points.into_iter().filter(move |_| it.kind == RowKind::Four);
        winning.map(move |at| Mark::WinningPoint { at, danger }).chain([mark])
    };
    all.flat_map(with_points).collect()
}

pub fn hint(hint: &Hint, turn: Stone) -> Vec<Mark> {
    let mut marks: Vec<_> = hint.rows.iter().map(|it| row(it, turn)).collect();
    if matches!(hint.idea, Idea::ForcedWin(_)) {
        marks.extend(sequence(&hint.line, turn));
    }
    marks.extend(
        hint.line.first().filter(|_| hint.idea != Idea::CannotBlock).copied().map(Mark::Target),
    );
    marks
}

//! A small picture of a board, in a row that has a `.thumbnail`.

use crate::io::view::View;
use gomoku::rules::{Board, Stone};
use std::fmt::Write;

pub fn view<'a>(board: &Board, row: &'a mut View) -> &'a mut View {
    let side = board.size().lines() + 1;
    row.attribute(".thumbnail", "viewBox", &format!("0 0 {side} {side}"))
        .attribute(".grid", "d", &grid(side))
        .attribute(".black", "d", &dots(board, Stone::Black))
        .attribute(".white", "d", &dots(board, Stone::White))
}

fn grid(side: u8) -> String {
    (1..side).fold(String::new(), |mut path, line| {
        write!(path, "M1 {line}H{0}M{line} 1V{0}", side - 1).ok();
        path
    })
}

/// Lines of no length, which round ends turn into stones.
fn dots(board: &Board, side: Stone) -> String {
    board.stones().filter(|it| it.1 == side).fold(String::new(), |mut path, (at, _)| {
        write!(path, "M{} {}h0", at.column + 1, board.size().lines() - at.row).ok();
        path
    })
}

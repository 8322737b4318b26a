//! A small picture of a board, in a row that has a `.thumbnail`.

use crate::io::close_up::CloseUp;
use crate::io::view::View;
use gomoku::game::{Game, Step};
use gomoku::rules::{Board, Foul, Point, Stone};
use std::fmt::Write;

pub fn view<'a>(board: &Board, row: &'a mut View) -> &'a mut View {
    draw(board, CloseUp { left: 0, top: 0, lines: board.size().lines() }, row)
}

/// Only where the stones are.
pub fn close<'a>(board: &Board, row: &'a mut View) -> &'a mut View {
    let stones: Vec<_> = board.stones().map(|it| it.0).collect();
    draw(board, CloseUp::around(&stones, board.size(), 7), row)
}

/// The middle of a small board, with its offers, its fouls and the square that the next stone must go in.
pub fn example<'a>(game: &Game, row: &'a mut View) -> &'a mut View {
    let (board, middle) = (game.board(), f64::from(game.size().centre().column + 1));
    let cross = |foul: Foul| stroke(board, &[foul.at]) + "m-.25-.25l.5.5m0-.5l-.5.5";
    let square = match game.step() {
        Step::Place { reach: Some(reach) } => {
            let (corner, side) = (middle - f64::from(reach) - 0.4, 2.0 * f64::from(reach) + 0.8);
            format!("M{corner} {corner}h{side}v{side}h-{side}z")
        }
        _ => String::new(),
    };
    draw(board, CloseUp { left: 3, top: 3, lines: 7 }, row)
        .attribute(
            ".offers",
            "d",
            &game.offers().iter().map(|&at| stroke(board, &[at])).collect::<String>(),
        )
        .attribute(".cross", "d", &game.position().fouls().map(cross).collect::<String>())
        .attribute(".square", "d", &square)
}

/// A path through these points. One point is a line of no length, which round ends turn into a disc.
pub fn stroke(board: &Board, points: &[Point]) -> String {
    let place = |at: &Point| format!("{} {}", at.column + 1, board.size().lines() - at.row);
    match points {
        [] => String::new(),
        [at] => format!("M{}h0", place(at)),
        [from, .., to] => format!("M{}L{}", place(from), place(to)),
    }
}

fn draw<'a>(
    board: &Board,
    CloseUp { left, top, lines }: CloseUp,
    row: &'a mut View,
) -> &'a mut View {
    row.attribute(".thumbnail", "viewBox", &format!("{left} {top} {0} {0}", lines + 1))
        .attribute(".grid", "d", &grid(board.size().lines()))
        .attribute(".black", "d", &dots(board, Stone::Black))
        .attribute(".white", "d", &dots(board, Stone::White))
}

fn grid(lines: u8) -> String {
    (1..=lines).fold(String::new(), |mut path, line| {
        write!(path, "M1 {line}H{lines}M{line} 1V{lines}").ok();
        path
    })
}

fn dots(board: &Board, side: Stone) -> String {
    board.stones().filter(|it| it.1 == side).map(|(at, _)| stroke(board, &[at])).collect()
}

//! The part of a link after `#`: `moves=h8i9&rule=renju&size=15&setup=h8i9/g7&turn=white`.
//!
//! Every key is optional, and `h8i9` alone means the moves. `opening=swap2,two,stay` gives an
//! opening protocol and the choices made under it.
//!
//! ```
//! use gomoku::record::link;
//!
//! let game = link::read("#h8i9&rule=renju")?;
//! assert_eq!(link::write(&game), "moves=h8i9&rule=renju&size=15");
//! # Ok::<(), gomoku::record::ReadError>(())
//! ```

use super::{ReadError, pos};
use crate::game::{Choices, Game, Protocol};
use crate::rules::{Board, Position, Stone};
use percent_encoding::percent_decode_str;
use std::str::FromStr;

/// The game's start position, rule, moves and opening choices.
pub fn write(game: &Game) -> String {
    let mut parts = vec![
        format!("moves={}", pos::write(game)),
        format!("rule={}", game.rule()),
        format!("size={}", game.size()),
    ];
    let Position { board, turn, .. } = game.start();
    if board.stones().next().is_some() {
        let [black, white] = Stone::BOTH.map(|side| -> String {
            let own = board.stones().filter(|&(_, stone)| stone == side);
            own.map(|(at, _)| at.to_string()).collect()
        });
        parts.push(format!("setup={black}/{white}"));
    }
    if *turn != Stone::Black {
        parts.push(format!("turn={turn}"));
    }
    if game.protocol() != Protocol::Free {
        parts.push(format!("opening={}", game.choices()));
    }
    parts.join("&")
}

/// The game that a link holds. Keys that say nothing about the game are left to the caller.
///
/// # Errors
/// The first value or move that is wrong.
pub fn read(link: &str) -> Result<Game, ReadError> {
    let (moves, start) = (value::<String>(link, "moves")?.unwrap_or_default(), start(link)?);
    let opening: Choices = value(link, "opening")?.unwrap_or_default();
    if opening == Choices::default() {
        return pos::read(&moves, start);
    }
    let unfit = || ReadError::bad_value("opening", &opening.to_string());
    let game = Game::with_protocol(start.board.size(), start.rule, opening.protocol);
    let mut game = game.filter(|game| *game.start() == start).ok_or_else(unfit)?;
    let mut choices = opening.made.iter().copied().peekable();
    let mut choose = |game: &mut Game| {
        while choices.next_if(|&choice| game.apply(choice).is_ok()).is_some() {}
    };
    for (word, number) in pos::words(&moves).zip(1..) {
        choose(&mut game);
        pos::play(&mut game, word, number)?;
    }
    choose(&mut game);
    if game.choices() == opening { Ok(game) } else { Err(unfit()) }
}

pub(super) fn start(link: &str) -> Result<Position, ReadError> {
    let mut start = Position::new(
        value(link, "size")?.unwrap_or_default(),
        value(link, "rule")?.unwrap_or_default(),
    );
    start.turn = value(link, "turn")?.unwrap_or(Stone::Black);
    if let Some(setup) = value::<String>(link, "setup")? {
        set_up(&mut start.board, &setup)?;
    }
    Ok(start)
}

/// What a link gives for one key.
///
/// # Errors
/// The value is not a `T`.
pub fn value<T: FromStr>(link: &str, key: &str) -> Result<Option<T>, ReadError> {
    // Chat programs escape `=` and `&` too, and no value can contain either.
    let link = percent_decode_str(link.trim_start_matches(['#', '/'])).decode_utf8_lossy();
    let parts = link.split('&').filter(|part| !part.is_empty());
    let mut pairs = parts.map(|part| part.split_once('=').unwrap_or(("moves", part)));
    let found = pairs.find(|(name, _)| name.eq_ignore_ascii_case(key));
    let parse = |(_, text): (_, &str)| text.parse().map_err(|_| ReadError::bad_value(key, text));
    found.map(parse).transpose()
}

fn set_up(board: &mut Board, setup: &str) -> Result<(), ReadError> {
    for (stones, stone) in setup.splitn(2, '/').zip(Stone::BOTH) {
        for word in pos::words(stones) {
            let at = word.parse().ok().filter(|&at| board.is_vacant(at));
            board.set(at.ok_or_else(|| ReadError::bad_value("setup", word))?, Some(stone));
        }
    }
    Ok(())
}

//! Moves as one string: `h8i9j10`, with `pass` for a pass.
//!
//! ```
//! use gomoku::record::pos;
//! use gomoku::rules::{Position, Rule, Size};
//!
//! let game = pos::read("h8 i9 j10", Position::new(Size::default(), Rule::Renju))?;
//! assert_eq!(pos::write(&game), "h8i9j10");
//! # Ok::<(), gomoku::record::ReadError>(())
//! ```

use super::{Part, ReadError, Record, WriteError};
use crate::game::{Action, Game};
use crate::rules::Position;

/// The game's moves. A start position and a resignation are not part of them.
pub fn write(game: &Game) -> String {
    game.moves().map(|(_, action)| action.to_string()).collect()
}

/// What a record has that its main line's moves do not tell.
pub fn left_out(record: &Record) -> Vec<Part> {
    Part::all_in(record).collect()
}

/// Whether moves alone tell the game: Black moves first, on an empty board.
///
/// # Errors
/// The game has another start position.
pub fn check_start(game: &Game) -> Result<(), WriteError> {
    let usual = *game.start() == Position::new(game.size(), game.rule());
    if usual { Ok(()) } else { Err(WriteError::StartPosition) }
}

/// Plays the moves from `start`. Either case is read, and spaces and commas are skipped.
///
/// # Errors
/// The first move that is unreadable or illegal.
pub fn read(text: &str, start: Position) -> Result<Game, ReadError> {
    let mut game = Game::from_position(start);
    for (word, number) in words(text).zip(1..) {
        play(&mut game, word, number)?;
    }
    Ok(game)
}

pub(super) fn play(game: &mut Game, word: &str, number: usize) -> Result<(), ReadError> {
    let action = word.parse().ok().filter(|action: &Action| action.is_move());
    let action = action.ok_or_else(|| ReadError::not_a_move(number, word))?;
    game.apply(action).map_err(|cause| ReadError::Illegal { number, cause })
}

/// Cuts the text into what should each be one move.
pub(super) fn words(mut text: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| c.is_whitespace() || c == ',';
    std::iter::from_fn(move || {
        text = text.trim_start_matches(separates);
        let pass = text.get(..4).filter(|word| word.parse() == Ok(Action::Pass));
        let rest = match pass {
            Some(word) => &text[word.len()..],
            None => text
                .trim_start_matches(|c: char| !c.is_ascii_digit() && !separates(c))
                .trim_start_matches(|c: char| c.is_ascii_digit()),
        };
        let word = &text[..text.len() - rest.len()];
        text = rest;
        (!word.is_empty()).then_some(word)
    })
}

//! Where a file's games begin and end, also when one of them is damaged.

use super::read::game_tree;
use super::tokens::{Token, Tokens, name};
use crate::record::ReadError;
use crate::record::error::LineCounter;
use crate::record::found::Found;
use crate::record::limits::Tally;

/// The properties that say how a whole game is written, and so begin no variation.
const ROOT: [&str; 5] = ["GM", "FF", "SZ", "CA", "AP"];

/// The label in the first `CA`.
pub(in crate::record) fn charset(bytes: &[u8]) -> Option<&[u8]> {
    let rest = &bytes[bytes.windows(3).position(|name| name == b"CA[")? + 3..];
    rest.split(|&byte| byte == b']').next()
}

/// Where the first game begins. Any text may stand around games.
pub(in crate::record) fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let rest = text[at + 1..].trim_start();
        match rest.strip_prefix(';').map(str::trim_start) {
            Some(rest) => {
                rest.is_empty() || rest.starts_with([';', '(', ')']) || name(rest).is_some()
            }
            None => name(rest).is_some_and(|name| ROOT.contains(&name)),
        }
    })
}

pub(in crate::record) fn read(text: &str, tally: &mut Tally) -> Result<Found, ReadError> {
    let mut found = Found::new(tally);
    let mut counter = LineCounter::new(text);
    let mut done = 0;
    // In a damaged file, no game is let run on into the next one that surely is one.
    let mut fence = None;
    while let Some(begins) = start(&text[done..]).map(|at| done + at) {
        found.has_text |= text[done..begins].contains(char::is_alphanumeric);
        if fence.is_some_and(|fence| fence <= begins) {
            fence = Some(next_root(text, begins + 1));
        }
        let within = &text[..fence.unwrap_or(text.len())];
        let (mut tokens, before) = (Tokens::new(within, begins), *tally);
        done = match game_tree(&mut tokens, tally) {
            Ok(drafts) => {
                found.drafts.extend(drafts);
                tokens.end
            }
            Err(error) if fence.is_none() && !matches!(error, ReadError::TooLarge(_)) => {
                (fence, *tally) = (Some(begins), before);
                begins
            }
            Err(error) => {
                found.skip(error.on_line(counter.line_at(tokens.start)))?;
                end_of_bad_game(within, begins).unwrap_or(within.len())
            }
        };
    }
    found.has_text |= text[done..].contains(char::is_alphanumeric);
    Ok(found)
}

/// Where a game next begins with one of [`ROOT`], or else the end of the text. One that a comment
/// quotes has its `]` escaped.
fn next_root(text: &str, from: usize) -> usize {
    let is_root = |at: &usize| {
        let rest = text[at + 1..].trim_start_matches(|c: char| c == ';' || c.is_whitespace());
        name(rest).is_some_and(|name| ROOT.contains(&name))
            && rest.bytes().find(|byte| b"]\\(".contains(byte)) == Some(b']')
    };
    text[from..].match_indices('(').map(|(at, _)| from + at).find(is_root).unwrap_or(text.len())
}

/// Where its brackets close, if that can be trusted. Or else its variations would pass for games.
fn end_of_bad_game(text: &str, begins: usize) -> Option<usize> {
    let mut tokens = Tokens::new(text, begins);
    let (mut open, mut is_sound) = (0, true);
    loop {
        match tokens.next() {
            Ok(Some(Token::Open)) => open += 1,
            Ok(Some(Token::Close)) if open == 1 => break,
            Ok(Some(Token::Close)) => open -= 1,
            Ok(Some(_)) => {}
            Ok(None) | Err(ReadError::Truncated) => return None,
            Err(_) => {
                is_sound = false;
                tokens.end = tokens.start + text[tokens.start..].find(['(', ')', '['])?;
            }
        }
    }
    let is_before_game = text[tokens.end..].trim_start().starts_with('(');
    (is_before_game || is_sound && tokens.expect_no_node().is_ok()).then_some(tokens.end)
}

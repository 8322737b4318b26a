//! Typed text, cut into moves, numbers and results.

use super::result::side;
use crate::game::Action;
use crate::rules::Stone;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    Move(Action),
    /// `12.`, `12)` or `(12)`.
    Numbering(usize),
    /// Digits alone: a move number, or a mistyped move.
    Number(usize),
    /// The first player's score in half points; none for `*`.
    Result(Option<u8>),
    /// `--`, a turn without a stone.
    Dashes,
    /// `Black`, `W` or `黑`.
    Side(Stone),
    /// `Move` or `Moves`, which says only what follows.
    Caption,
    Open,
    Close,
    Other,
}

/// Full-width forms and their like as ASCII, without the invisible marks that pasting brings.
pub(super) fn plain(text: &str) -> String {
    let fold = |c| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '、' => Some(','),
        '。' => Some('.'),
        '“' | '”' => Some('"'),
        '\u{2010}'..='\u{2015}' | '−' | '→' => Some('-'),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\0' | '\u{1a}' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        _ => Some(c),
    };
    text.chars().filter_map(fold).collect()
}

/// Each word of [`plain`] text, with how it is spelled.
pub(super) fn words(text: &str) -> Words<'_> {
    Words(text)
}

#[derive(Clone)]
pub(super) struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    /// The text from the next word on.
    pub fn rest(&self) -> &'a str {
        let mut text = self.0;
        while !text.starts_with("--") || text.starts_with("-->") {
            match text.strip_prefix(separates) {
                Some(rest) => text = rest,
                None => break,
            }
        }
        text
    }

    /// Whether `!` or `?` follows the last word.
    pub fn is_before_judgement(&self) -> bool {
        self.0.starts_with(['!', '?'])
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = (Word, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.rest();
        let (word, length) = first_word(text)?;
        let spelled;
        (spelled, self.0) = text.split_at(length);
        Some((word, spelled))
    }
}

fn separates(c: char) -> bool {
    c.is_whitespace() || ",;.:|/-+>_\"'`!?#".contains(c)
}

/// Chinese puts no space between a word and a move.
fn is_ideograph(c: char) -> bool {
    ('\u{2e80}'..'\u{d7b0}').contains(&c)
}

fn length(text: &str, is_part: impl Fn(char) -> bool) -> usize {
    text.find(|c| !is_part(c)).unwrap_or(text.len())
}

fn first_word(text: &str) -> Option<(Word, usize)> {
    const FIXED: [(&str, Word); 10] = [
        ("pass", Word::Move(Action::Pass)),
        ("--", Word::Dashes),
        ("1-0", Word::Result(Some(2))),
        ("0-1", Word::Result(Some(0))),
        ("1:0", Word::Result(Some(2))),
        ("0:1", Word::Result(Some(0))),
        ("1/2-1/2", Word::Result(Some(1))),
        ("0.5-0.5", Word::Result(Some(1))),
        ("½-½", Word::Result(Some(1))),
        ("*", Word::Result(None)),
    ];
    let begins =
        |word: &str| text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    if let Some((spelled, word)) = FIXED.into_iter().find(|(spelled, _)| begins(spelled)) {
        return Some((word, spelled.len()));
    }
    let first = text.chars().next()?;
    let letters = match first {
        '(' => return Some(bracketed_number(text).unwrap_or((Word::Open, 1))),
        '[' => return Some((Word::Open, 1)),
        ')' | ']' => return Some((Word::Close, 1)),
        '0'..='9' => return Some(number(text)),
        _ => length(text, |c| {
            !c.is_ascii_digit()
                && !separates(c)
                && !"()[]".contains(c)
                && is_ideograph(c) == is_ideograph(first)
        }),
    };
    let end = letters + if is_ideograph(first) { 0 } else { digits(&text[letters..]) };
    let spelled = &text[..end];
    let is_caption = ["move", "moves", "着法"].iter().any(|it| it.eq_ignore_ascii_case(spelled));
    let word = match side(spelled) {
        Some(side) => Word::Side(side),
        None if is_caption => Word::Caption,
        None if letters > 1 => Word::Other,
        None => spelled.parse().map_or(Word::Other, |at| Word::Move(Action::Place(at))),
    };
    Some((word, end))
}

fn digits(text: &str) -> usize {
    length(text, |c| c.is_ascii_digit())
}

/// A word that begins with a digit.
fn number(text: &str) -> (Word, usize) {
    let (spelled, rest) = text.split_at(digits(text));
    // A size such as `15x15` holds no point.
    if let Some(height) = rest.strip_prefix(['x', 'X']).map(digits).filter(|&it| it > 0) {
        return (Word::Other, spelled.len() + 1 + height);
    }
    match spelled.parse() {
        Ok(number) if rest.starts_with(['.', ')', ':']) => {
            (Word::Numbering(number), spelled.len() + 1)
        }
        Ok(number) => (Word::Number(number), spelled.len()),
        Err(_) => (Word::Other, spelled.len()),
    }
}

fn bracketed_number(text: &str) -> Option<(Word, usize)> {
    let (spelled, rest) = text[1..].split_at(digits(&text[1..]));
    let number = spelled.parse().ok().filter(|_| rest.starts_with(')'))?;
    Some((Word::Numbering(number), spelled.len() + 2))
}

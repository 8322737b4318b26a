//! SGF's grammar, without its meaning.

use crate::record::ReadError;

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// A property's name, which holds for the values after it.
    Name(&'a str),
    /// What stands between brackets, still escaped.
    Value(&'a str),
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    /// Where the last token began.
    pub start: usize,
    pub end: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, start: usize) -> Self {
        Self { text, start, end: start }
    }

    /// The next token, or none at the end of the text.
    pub fn next(&mut self) -> Result<Option<Token<'a>>, ReadError> {
        let rest = self.text[self.end..].trim_start();
        self.start = self.text.len() - rest.len();
        let (token, length) = match rest.as_bytes().first() {
            None => return Ok(None),
            Some(b'(') => (Token::Open, 1),
            Some(b')') => (Token::Close, 1),
            Some(b';') => (Token::Node, 1),
            Some(b'[') => {
                let end = closing_bracket(rest).ok_or(ReadError::Truncated)?;
                (Token::Value(&rest[1..end]), end + 1)
            }
            Some(_) => {
                let name = name(rest).ok_or_else(|| ReadError::unexpected(rest))?;
                (Token::Name(name), name.len())
            }
        };
        self.end = self.start + length;
        Ok(Some(token))
    }

    /// Any text may follow a game, but more nodes mean that a stray bracket ended it early.
    pub fn expect_no_node(&self) -> Result<(), ReadError> {
        let rest =
            self.text[self.end..].trim_start_matches(|c: char| c.is_whitespace() || c == ')');
        let goes_on = rest.strip_prefix(';').and_then(|rest| name(rest.trim_start())).is_some();
        if goes_on { Err(ReadError::unexpected(")")) } else { Ok(()) }
    }
}

/// The property name that the text begins with. Real ones have digits, such as `5A`.
pub(super) fn name(text: &str) -> Option<&str> {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let rest = rest.trim_start();
    (!name.is_empty() && (rest.is_empty() || rest.starts_with('['))).then_some(name)
}

fn closing_bracket(text: &str) -> Option<usize> {
    let mut escaped = false;
    text.bytes().position(|byte| {
        let closes = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })
}

pub(super) fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}

/// A point's column, and its row from the top.
pub(super) fn point(value: &str) -> Option<(u8, u8)> {
    let index =
        |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    match *value.trim().as_bytes() {
        [column, row] => Some((index(column)?, index(row)?)),
        _ => None,
    }
}

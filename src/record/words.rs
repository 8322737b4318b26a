//! Typed text, cut into moves, numbers and results.

use crate::game::Action;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    Move(Action),
    /// `12.` or `12)`.
    Numbering,
    /// Digits alone: a move number, or a mistyped move.
    Number(usize),
    /// The first player's score in half points; none for `*`.
    Result(Option<u8>),
    /// `--`, a turn without a stone.
    Dashes,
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
pub(super) fn words(mut text: &str) -> impl Iterator<Item = (Word, &str)> {
    std::iter::from_fn(move || {
        while !text.starts_with("--") || text.starts_with("-->") {
            match text.strip_prefix(separates) {
                Some(rest) => text = rest,
                None => break,
            }
        }
        let (word, length) = first_word(text)?;
        let spelled;
        (spelled, text) = text.split_at(length);
        Some((word, spelled))
    })
}

/// Chinese puts no space between a colour and its move.
fn separates(c: char) -> bool {
    c.is_whitespace() || matches!(c, '黑' | '白') || ",;.:|/-+>()[]\"'`!?#".contains(c)
}

fn first_word(text: &str) -> Option<(Word, usize)> {
    const FIXED: [(&str, Word); 8] = [
        ("pass", Word::Move(Action::Pass)),
        ("--", Word::Dashes),
        ("1-0", Word::Result(Some(2))),
        ("0-1", Word::Result(Some(0))),
        ("1/2-1/2", Word::Result(Some(1))),
        ("0.5-0.5", Word::Result(Some(1))),
        ("½-½", Word::Result(Some(1))),
        ("*", Word::Result(None)),
    ];
    let begins =
        |word: &str| text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    let length = |text: &str, part: fn(char) -> bool| text.find(|c| !part(c)).unwrap_or(text.len());
    if let Some((spelled, word)) = FIXED.into_iter().find(|(spelled, _)| begins(spelled)) {
        return Some((word, spelled.len()));
    }
    let letters = length(text, |c| !c.is_ascii_digit() && !separates(c));
    let end = letters + length(&text[letters..], |c| c.is_ascii_digit());
    let word = if letters > 0 {
        text[..end].parse().map_or(Word::Other, |at| Word::Move(Action::Place(at)))
    } else if text[end..].starts_with(['.', ')', ':']) {
        Word::Numbering
    } else {
        text[..end].parse().map_or(Word::Other, Word::Number)
    };
    (end > 0).then_some((word, end))
}

//! Tells a file's format from its content.

use super::charset::Charset;
use super::draft::Draft;
use super::limits::Tally;
use super::{Limit, MAX_BYTES, ReadError, Record};
use super::{psq, renlib, sgf, tagged, typed, url, words};
use crate::rules::Rule;

/// How to [`read`].
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The rule to use, whatever the file says.
    pub rule: Option<Rule>,
}

/// Every game in a file or pasted text: one at least. It may be move text, links, SGF, psq,
/// PlayOK text or a RenLib library. An illegal move is no error: its line stops there, with a note.
///
/// # Errors
/// The input holds no game, is malformed, or is beyond a limit.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Record>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge(Limit::Bytes));
    }
    let drafts = parse(bytes)?;
    if drafts.is_empty() {
        return Err(ReadError::NoGame);
    }
    Ok(drafts.into_iter().map(|draft| draft.finish(options.rule)).collect())
}

fn parse(bytes: &[u8]) -> Result<Vec<Draft>, ReadError> {
    let tally = &mut Tally::default();
    if bytes.starts_with(renlib::SIGNATURE) {
        return renlib::read(bytes, tally);
    }
    if bytes.first() == Some(&renlib::CENTRE)
        && let Ok(drafts) = renlib::read(bytes, &mut Tally::default())
    {
        return Ok(drafts);
    }
    let (text, notes) = Charset::of(bytes, sgf::charset(bytes)).decode(bytes);
    let mut drafts = parse_text(&text, tally)?;
    for draft in &mut drafts {
        draft.record.notes.extend_from_slice(&notes);
    }
    Ok(drafts)
}

fn parse_text(original: &str, tally: &mut Tally) -> Result<Vec<Draft>, ReadError> {
    // Names and comments can hold anything, so the format that begins first is the one.
    if let Some(start) = sgf::start(original)
        && !psq::recognises(&original[..start])
        && !tagged::has_tags(&original[..start])
    {
        return sgf::read(original, tally);
    }
    if is_binary(original) {
        return Err(ReadError::NoGame);
    }
    let text = words::plain(original);
    if psq::recognises(&text) {
        psq::read(&text, tally)
    } else if tagged::recognises(&text) {
        tagged::read(&text, false, tally)
    } else if psq::recognises_rec(&text) {
        psq::read_rec(&text, tally)
    } else {
        let links = url::read(&text, tally)?;
        if links.is_empty() { typed::read(original, tally) } else { Ok(links) }
    }
}

/// A picture or an archive has bytes that look like moves by chance.
fn is_binary(text: &str) -> bool {
    text.bytes().take(1000).any(|byte| matches!(byte, 1..=8 | 14..=25))
}

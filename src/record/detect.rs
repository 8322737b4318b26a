//! Tells a file's format from its content.

use super::charset::Charset;
use super::found::Found;
use super::limits::Tally;
use super::{Limit, Limits, ReadError, Record};
use super::{ccgc, psq, renlib, rif, sgf, tagged, typed, url, words, yixin};
use crate::rules::Rule;

/// How to [`read`].
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The rule to use, whatever the file says.
    pub rule: Option<Rule>,
    /// A file beyond these is refused.
    pub limits: Limits,
}

/// Every game in a file or pasted text: one at least. It may be move text, links, SGF, psq,
/// PlayOK text, a RenLib library, a RenjuNet database, a Yixin-Board file or CCGC records.
///
/// An illegal move is no error: its line stops there, with a note. Nor is a malformed game among
/// good ones: each of those gets a [`Note::Skipped`](super::Note::Skipped).
///
/// # Errors
/// The input holds no game that can be read, or is beyond a limit.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Record>, ReadError> {
    if bytes.len() > options.limits.bytes {
        return Err(ReadError::TooLarge(Limit::Bytes(options.limits.bytes)));
    }
    parse(bytes, &mut Tally::new(options.limits))?.finish(options.rule)
}

fn parse(bytes: &[u8], tally: &mut Tally) -> Result<Found, ReadError> {
    if bytes.starts_with(renlib::SIGNATURE) {
        return renlib::read(bytes, tally).map(Found::only);
    }
    if bytes.first() == Some(&renlib::CENTRE)
        && let Ok(draft) = renlib::read(bytes, &mut Tally::new(tally.limits))
    {
        return Ok(Found::only(draft));
    }
    if yixin::recognises_pos(bytes) {
        return yixin::read_pos(bytes, tally).map(Found::only);
    }
    let label =
        rif::charset(bytes).or_else(|| sgf::charset(bytes)).or_else(|| ccgc::charset(bytes));
    let (text, notes) = Charset::of(bytes, label).decode(bytes);
    let mut found = parse_text(&text, tally)?;
    for draft in &mut found.drafts {
        draft.record.notes.extend_from_slice(&notes);
    }
    Ok(found)
}

type Start = fn(&str) -> Option<usize>;
type Read = fn(&str, &mut Tally) -> Result<Found, ReadError>;

/// The formats whose games have a beginning that nothing else has.
const BRACKETED: [(Start, Read); 3] =
    [(sgf::start, sgf::read), (rif::start, rif::read), (ccgc::start, ccgc::read)];

fn parse_text(original: &str, tally: &mut Tally) -> Result<Found, ReadError> {
    // Names and comments can hold anything, so the format that begins first is the one.
    let (mut head, mut first) = (original, None);
    for (start, read) in BRACKETED {
        if let Some(start) = start(head) {
            (head, first) = (&head[..start], Some(read));
        }
    }
    if let Some(read) = first
        && !psq::recognises(head)
        && !tagged::has_tags(head)
    {
        return read(original, tally);
    }
    if is_binary(original) {
        return Err(ReadError::NoGame);
    }
    let text = words::plain(original);
    if psq::recognises(&text) {
        psq::read(&text, tally)
    } else if tagged::recognises(&text) {
        tagged::read(&text, false, tally)
    } else if yixin::recognises_sav(&text) {
        yixin::read_sav(&text, tally).map(Found::only)
    } else if psq::recognises_rec(&text) {
        psq::read_rec(&text, tally).map(Found::only)
    } else {
        let links = url::read(&text, tally)?;
        if links.count() == 0 { typed::read(original, tally) } else { Ok(links) }
    }
}

/// A picture or an archive has bytes that look like moves by chance.
fn is_binary(text: &str) -> bool {
    text.bytes().take(1000).any(|byte| matches!(byte, 1..=8 | 14..=25))
}

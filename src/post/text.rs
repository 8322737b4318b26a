//! A link as text that survives chat apps: only letters and digits, with a length and a checksum.
//! Every version has this frame, so a later one is told from a damaged one.

use super::{Link, bytes};
use base32::Alphabet;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use percent_encoding::percent_decode;
use std::fmt;

const MARK: &str = "gmk";
const VERSION: u8 = b'1';
const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
/// The longest game, with a pass after each stone of the largest board, takes about 3,300.
const MOST_BYTES: usize = 4096;
/// So many bytes at the end of a text are searched.
const SEARCHED: usize = 1 << 16;
/// So many marks are tried, from the last.
const TRIES: usize = 64;

/// Why a text gives no [`Link`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// It is some other text.
    #[error("there is no game link in the text")]
    NoLink,
    /// Part of the link is missing or changed.
    #[error("the link is cut short or damaged")]
    Damaged,
    /// It arrived whole, but is no game that this version can play.
    #[error("the link is from a later version")]
    Newer,
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let content = bytes::write(self);
        let mut frame = [&(content.len() as u16).to_be_bytes(), &content[..]].concat();
        frame.extend(checksum(VERSION, &frame));
        write!(f, "{MARK}{}{}", char::from(VERSION), base32::encode(ALPHABET, &frame))
    }
}

impl Link {
    /// The last whole link in an address, a message or a pasted text.
    ///
    /// # Errors
    /// Why there is none.
    pub fn find(text: &str) -> Result<Self, Unreadable> {
        let tail = &text.as_bytes()[text.len().saturating_sub(SEARCHED)..];
        let letters: String = (percent_decode(tail).filter(u8::is_ascii_alphanumeric))
            .map(|it| char::from(it.to_ascii_lowercase()))
            .collect();
        let mut failure = Unreadable::NoLink;
        for (at, _) in letters.rmatch_indices(MARK).take(TRIES) {
            let Some((version, rest)) = letters[at + MARK.len()..].split_at_checked(1) else {
                continue;
            };
            match (version.as_bytes()[0], unframe(version.as_bytes()[0], rest)) {
                (VERSION, Some(content)) => return bytes::read(&content).ok_or(Unreadable::Newer),
                (_, Some(_)) => return Err(Unreadable::Newer),
                (VERSION, None) => failure = Unreadable::Damaged,
                (_, None) => {}
            }
        }
        Err(failure)
    }
}

/// The content of the frame that `letters` begin with. Its length says where other text begins.
fn unframe(version: u8, letters: &str) -> Option<Vec<u8>> {
    let first = |bytes: usize| base32::decode(ALPHABET, letters.get(..(bytes * 8).div_ceil(5))?);
    let length = usize::from(u16::from_be_bytes(*first(2)?.first_chunk()?));
    if length > MOST_BYTES {
        return None;
    }
    let frame = first(2 + length + 4)?;
    let (checked, sum) = frame.split_last_chunk()?;
    (*sum == checksum(version, checked)).then(|| checked[2..].to_vec())
}

fn checksum(version: u8, frame: &[u8]) -> [u8; 4] {
    CHECKSUM.checksum(&[&[version], frame].concat()).to_be_bytes()
}

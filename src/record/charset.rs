//! Bytes to text.

use super::Note;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// So much text from the first byte beyond ASCII is enough for a guess, which is slow.
const SAMPLE: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(super) struct Charset {
    encoding: &'static Encoding,
    is_guessed: bool,
}

impl Charset {
    /// The one that is declared, by a byte order mark or a label, or else the likeliest.
    pub fn of(bytes: &[u8], label: Option<&[u8]>) -> Self {
        // Real files declare a legacy charset and then use UTF-8.
        let declared = (str::from_utf8(bytes).ok().map(|_| UTF_8))
            .or_else(|| Some(Encoding::for_bom(bytes)?.0))
            .or_else(|| Encoding::for_label(label?).filter(|it| it.is_ascii_compatible()));
        Self { encoding: declared.unwrap_or_else(|| guess(bytes)), is_guessed: declared.is_none() }
    }

    /// The text with `\n` for every line end, and what the player should know of it.
    pub fn decode(self, bytes: &[u8]) -> (String, Vec<Note>) {
        let (text, is_damaged) = self.encoding.decode_with_bom_removal(bytes);
        let guessed = self.is_guessed.then(|| Note::CharsetAssumed(self.encoding.name()));
        let notes = guessed.into_iter().chain(is_damaged.then_some(Note::TextDamaged));
        (unify_line_ends(text.into_owned()), notes.collect())
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

pub(super) fn unify_line_ends(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

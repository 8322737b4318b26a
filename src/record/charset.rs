//! Bytes to text.

/// Decodes a legacy charset, named by its WHATWG label. None if it does not know the label.
pub type Decode = fn(charset: &str, bytes: &[u8]) -> Option<String>;

/// A text file's content, with `\n` for every line end.
pub(super) fn text(bytes: &[u8], decode: Option<Decode>) -> String {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        _ => match zero_side(bytes) {
            Some(0) => utf16(bytes, u16::from_be_bytes),
            Some(_) => utf16(bytes, u16::from_le_bytes),
            None => match str::from_utf8(bytes) {
                // Files often declare a legacy charset and then use UTF-8.
                Ok(text) => text.to_owned(),
                Err(_) => declared(bytes)
                    .and_then(|label| named(label, bytes, decode))
                    .unwrap_or_else(|| or_latin1(guess(bytes), bytes, decode)),
            },
        },
    };
    unify_line_ends(text)
}

/// The likeliest charset of text that names none.
pub(super) fn guess(bytes: &[u8]) -> &'static str {
    let count = |wanted: fn(u8, u8) -> bool| {
        bytes.iter().zip(bytes.iter().skip(1)).filter(|&(&a, &b)| wanted(a, b)).count()
    };
    let high = count(|a, _| a >= 0x80);
    let broken = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    if broken * 8 <= high {
        "utf-8"
    } else if count(|a, b| matches!(a, 0x81..=0x83) && b >= 0x40) * 5 > high {
        // Kana.
        "shift_jis"
    } else if count(|a, b| a >= 0x80 && b >= 0x80) * 3 < high {
        // Accents stand alone among plain letters.
        "windows-1252"
    } else if count(|a, _| a >= 0xE0) * 3 > high * 2 {
        // Small Cyrillic letters.
        "windows-1251"
    } else {
        "gbk"
    }
}

/// Never fails, so that moves can be read even if names cannot.
pub(super) fn or_latin1(label: &str, bytes: &[u8], decode: Option<Decode>) -> String {
    named(label, bytes, decode).unwrap_or_else(|| bytes.iter().copied().map(char::from).collect())
}

pub(super) fn unify_line_ends(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

fn named(label: &str, bytes: &[u8], decode: Option<Decode>) -> Option<String> {
    if label.eq_ignore_ascii_case("utf-8") {
        Some(String::from_utf8_lossy(bytes).into_owned())
    } else {
        decode?(label, bytes)
    }
}

/// SGF's `CA`. One that says Unicode is no help, as the bytes have shown otherwise.
fn declared(bytes: &[u8]) -> Option<&str> {
    let rest = &bytes[bytes.windows(3).position(|name| name == b"CA[")? + 3..];
    let label = str::from_utf8(&rest[..rest.iter().take(40).position(|&byte| byte == b']')?]);
    let label = label.ok()?.trim();
    (!label.get(..3)?.eq_ignore_ascii_case("utf")).then_some(label)
}

/// In UTF-16 without a byte order mark, which byte of a pair is the zero of ASCII characters.
fn zero_side(bytes: &[u8]) -> Option<usize> {
    // Stored games begin so, and must read back whatever their names hold.
    if bytes.starts_with(b"(;") {
        return None;
    }
    let pairs = || bytes.chunks_exact(2).take(200);
    (0..2).find(|&side| {
        let ascii = pairs().filter(|pair| pair[side] == 0 && pair[1 - side] != 0);
        ascii.count() * 4 > pairs().count()
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

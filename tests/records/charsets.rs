use crate::support::{main_line, one};
use gomoku::record::{self, ReadOptions};

/// The label that `decode` is asked for, or else the name as the core reads it.
fn black(properties: &[u8]) -> String {
    let options =
        ReadOptions { rule: None, decode: Some(|label, _| Some(format!("(;PB[{label}])"))) };
    let records = record::read(&[b"(;", properties, b")"].concat(), &options);
    records.unwrap()[0].players[0].clone()
}

#[test]
fn utf16_is_read_in_either_order_with_or_without_a_mark() {
    for text in ["\u{feff}对局😀\r\nh8 i9", "对局😀\r\nh8 i9"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let record = one(text.encode_utf16().flat_map(order).collect::<Vec<_>>());
            assert_eq!((&*record.title, &*main_line(&record)), ("对局😀", "h8i9"));
        }
    }
}

#[test]
fn utf8_comes_first_then_the_declared_charset() {
    assert_eq!(black("CA[gb2312]PB[黑方]".as_bytes()), "黑方");
    // The second byte is a backslash, so parsing first would miss the bracket.
    assert_eq!(black(b"CA[Big5]PB[\xB3\x5C]"), "Big5");
}

#[test]
fn an_undeclared_charset_is_guessed() {
    for (properties, label) in [
        (&b"PB[\xBA\xDA\xB7\xBD]"[..], "gbk"),
        (b"CA[UTF-8]PB[\xBA\xDA\xB7\xBD]", "gbk"),
        (b"PB[\xC8\xE2\xE0\xED\xEE\xE2]", "windows-1251"),
        (b"PB[\x82\xC8\x82\xA9\x91\xBA]", "shift_jis"),
        (b"PB[J\xFCrgen]", "windows-1252"),
    ] {
        assert_eq!(black(properties), label);
    }
}

#[test]
fn without_a_decoder_it_is_latin1() {
    assert_eq!(one(b"(;CA[koi9]PB[J\xFCrgen])").players[0], "Jürgen");
}

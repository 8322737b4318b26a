use crate::support::{comments, main_line, one, sample};
use gomoku::record::Note;

#[test]
fn utf16_is_read_in_either_order() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = "\u{feff}对局😀\r\nh8 i9".encode_utf16().flat_map(order).collect();
        let record = one(bytes);
        assert_eq!((&*record.title, &*main_line(&record)), ("对局😀", "h8i9"));
    }
}

#[test]
fn utf8_comes_first_then_the_declared_charset() {
    assert_eq!(one("(;CA[gb2312]PB[黑方])").players[0], "黑方");
    // The second byte is a backslash, so parsing first would miss the bracket.
    assert_eq!(one(b"(;CA[Big5]PB[\xB3\x5C])").players[0], "許");
    // The label could not have been read if it were true.
    assert_eq!(one(b"(;CA[UTF-16]PB[J\xFCrgen])").players[0], "Jürgen");
}

#[test]
fn a_charset_that_is_not_declared_or_not_known_is_guessed() {
    for (bytes, names, comment) in [
        (
            sample!("shift-jis-undeclared.sgf"),
            ["東京連珠会", "京都連珠会"],
            "名人戦予選第三局、黒番有利の序盤",
        ),
        (sample!("cp949-declared.sgf"), ["흑돌 선수", "백돌 선수"], "흑이 유리한 포석입니다"),
        (
            sample!("big5-undeclared.sgf"),
            ["臺北棋社", "高雄棋社"],
            "黑棋這一手成功，許多變化都是必勝",
        ),
        (
            sample!("windows-1251-capitals.sgf"),
            ["КЛУБ СЕВЕР", "КЛУБ ВОСТОК"],
            "ФИНАЛ. Первая партия",
        ),
        (
            sample!("windows-1252-double-accents.sgf"),
            ["Jäätikkö", "Pääskynen"],
            "Hyvä avaus, säästää aikaa",
        ),
        (
            b"(;RU[4]C[\xBA\xDA\xC6\xE5\xD4\xDA\xD5\xE2\xC0\xEF\xB1\xD8\xCA\xA4])",
            ["", ""],
            "黑棋在这里必胜",
        ),
    ] {
        let record = one(bytes);
        assert_eq!(comments(&record.tree).pop(), Some(comment));
        assert_eq!(record.players, names);
        assert!(matches!(record.notes[..], [Note::CharsetAssumed(_)]));
    }
}

#[test]
fn a_character_cut_short_is_all_that_is_lost() {
    for (bytes, black, comment) in [
        (sample!("cut-utf-8.sgf"), "Mänd", "Hea k\u{fffd}"),
        (sample!("cut-gbk.sgf"), "北方棋社", "黑棋在这里有一个很好的进攻机\u{fffd}\n"),
    ] {
        let record = one(bytes);
        assert_eq!((&*record.players[0], comments(&record.tree)[3]), (black, comment));
        assert_eq!(record.notes, [Note::TextDamaged]);
    }
}

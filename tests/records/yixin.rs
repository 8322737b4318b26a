use crate::support::{error, main_line, notes, one, sample};
use gomoku::record::Note;
use gomoku::rules::Rule;

#[test]
fn a_sav_gives_rows_before_columns() {
    let record = one(sample!("yixin.sav"));
    assert_eq!(main_line(&record), "h8i9j8i8i7k9");
    assert_eq!(record.notes, [Note::RuleAssumed(Rule::Freestyle)]);
    assert_eq!(main_line(&one("20\r\n20\r\n\r\n2\r\n0\t19\r\n19,0\r\n")), "t20a1");
    assert_eq!(main_line(&one("15\n15\n0\n")), "");
}

#[test]
fn text_around_a_sav_and_a_move_off_its_board_are_told() {
    assert_eq!(
        notes(&one("Final\n15\n15\n2\n7 7\n-1 3\n"))[1..],
        ["the game stops before move 2: d16 is off the board", "text outside the game is left out"]
    );
}

#[test]
fn a_bad_sav_names_the_line() {
    for (text, message) in [
        ("15\n19\n0", "line 1: \"19x15\" is not a possible value of size"),
        ("15\n15\n2\n7 7", "line 1: the file ends before this is complete"),
        ("15\n15\n1\n7 7\n8 8", "line 5: \"8 8\" does not belong here"),
        ("15\n15\n2\n7 7\n8 x", "line 5: \"8 x\" does not belong here"),
    ] {
        assert_eq!(error(text), message);
    }
}

#[test]
fn a_pos_gives_columns_before_rows() {
    let record = one(sample!("yixin.pos"));
    assert_eq!(main_line(&record), "h8h9j9i8g10j7");
    assert_eq!(record.notes, [Note::RuleAssumed(Rule::Freestyle)]);
}

#[test]
fn a_pos_of_any_length_is_told_from_text() {
    // Some of these begin as text or as an old RenLib library does.
    for count in 1..=225_u8 {
        let bytes: Vec<_> = [count]
            .into_iter()
            .chain((0..count).map(|it| (u16::from(it) * 52 % 225) as u8))
            .collect();
        assert!(main_line(&one(bytes)).starts_with("a15"), "{count}");
    }
    assert_eq!(main_line(&one("\nh8i9j10k7 ")), "h8i9j10k7");
    for bytes in [&b"\x02\x70"[..], b"\x02\x70\x70", b"\x01\xE1", b"\0"] {
        assert!(error(bytes).starts_with("no game found"), "{bytes:?}");
    }
}

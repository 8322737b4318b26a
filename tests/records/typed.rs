use crate::support::{all, error, main_line, one};
use gomoku::record::{GameResult, Note};
use gomoku::rules::{Size, Stone};

#[test]
fn moves_read_the_same_however_typed() {
    for text in [
        "h8i9j10g7",
        " H8 I9\tJ10  G7 ",
        "h8,i9, j10;g7.",
        "h8-i9-j10-g7",
        "h8 -> i9 → j10 --> g7",
        "1. h8 i9 2. j10 g7",
        "1.h8 2.i9 3.j10 4.g7",
        "1) h8\r2) i9\r3) j10\r4) g7\r",
        "1\th8\ti9\r\n\r\n2\tj10\tg7\r\n",
        "1. h8 i9 2.\nj10 g7 *",
        "１．Ｈ８，ｉ９、Ｊ１０\u{3000}ｇ７。",
        "\u{feff}h8\u{a0}i9\u{200b} j10\u{2028}g7\u{1a}",
        "[\"h8\", \"i9\", \"j10\", \"g7\"]",
        "Moves: h8 i9 j10 g7",
        "Black h8 White i9 Black j10 White g7",
        "黑H8 白I9 黑J10 白G7",
        "Club night, round 3\n2025-01-02\n-----\nh8 i9 j10 g7",
        "D4 opening\nh8i9j10g7",
        "Game #A1\nh8i9j10g7",
        "Black=Ann\nh8i9j10g7",
        "From https://example.org/games#top\nh8i9j10g7",
        "My game (;-)\nh8i9j10g7",
        "xiao's game\nh8i9j10g7",
    ] {
        let record = one(text);
        assert_eq!((&*main_line(&record), record.result), ("h8i9j10g7", None), "{text}");
    }
}

#[test]
fn the_title_passes_and_the_result_are_kept() {
    let record = one("\n 第１局：决赛 \nh8 PASS i9 -- j10 0-1");
    assert_eq!(record.title, "第１局：决赛");
    assert_eq!(main_line(&record), "h8passi9passj10");
    assert_eq!(record.result, Some(GameResult::Win(Stone::White)));
}

#[test]
fn a_list_of_games_is_told_from_one_game_wrapped() {
    for (text, games) in [
        ("h8i9j10\ng7g8g9", &["h8i9j10g7g8g9"][..]),
        ("h8i9j10\nh8h9h10", &["h8i9j10", "h8h9h10"]),
        ("h8 1-0\n\na1 b2 0-1", &["h8", "a1b2"]),
        ("h8i9j10\ng7i9g9", &["h8i9j10g7"]),
        ("h8 i9\nh8 i9", &["h8i9"]),
    ] {
        assert_eq!(all(text).iter().map(main_line).collect::<Vec<_>>(), games, "{text}");
    }
}

#[test]
fn a_heading_after_a_blank_line_begins_a_game() {
    let records = all("Game 1\nh8i9j10\n\ng7g8g9\n\nGame 2\nAnn, Bo\nh8h9h10\ng7g8g9\n\nSee you");
    let games: Vec<_> =
        records.iter().map(|it| format!("{}: {}", it.title, main_line(it))).collect();
    assert_eq!(games, ["Game 1: h8i9j10g7g8g9", "Game 2: h8h9h10g7g8g9"]);
}

#[test]
fn a_game_beyond_15x15_gets_the_largest_board() {
    let record = one("k10 t20");
    assert_eq!(main_line(&record), "k10t20");
    assert!(record.notes.contains(&Note::SizeAssumed(Size::MAX)));
    assert_eq!(one("k10 z20").start.board.size(), Size::default());
}

#[test]
fn a_slip_is_reported_and_never_skipped() {
    for (text, line, number, word) in [
        ("h8 i9\nj10 jj11", 2, 4, "jj11"),
        ("h8 19 j10", 1, 2, "19"),
        ("hh8\ni9\nj10", 1, 1, "hh8"),
        ("1. h8 oops\n2. j10 g7", 1, 2, "oops"),
        ("h8\n\ni9 what now", 3, 3, "what"),
        ("Title\nh8 what now", 2, 2, "what"),
    ] {
        let expected = format!("line {line}: move {number}: \"{word}\" is not a point such as h8");
        assert_eq!(error(text), expected);
    }
    assert_eq!(error("h8 1-0 i9"), "line 1: \"i9\" does not belong here");
}

#[test]
fn other_things_hold_no_game() {
    for bytes in
        [&b""[..], b" \n", b"Dear Ann,\nsee you at 8", b"PK\x03\x04\nh8", b"<html><h1>Hi</h1>"]
    {
        assert!(error(bytes).starts_with("no game found"), "{bytes:?}");
    }
}

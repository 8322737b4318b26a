use crate::support::{all, comments, error, main_line, one};
use gomoku::record::{GameResult, Note, Part, WonBy};
use gomoku::rules::{Rule, Size, Stone};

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
        "```text\nh8 i9 j10 g7\n```",
        "I was black: h8 i9 j10 g7",
        "Black: B2B\nWhite:\nh8 i9 j10 g7",
        "h8_i9_j10_g7",
        "(h8, i9, j10, g7)",
        "[\n\"h8\",\n\"i9\",\n\"j10\",\n\"g7\"\n]",
        "(1) h8 (2) i9 (3) j10 (4) g7",
        "1. h8\n1... i9\n2. j10\n2... g7",
        "h8\n\ni9\n\nj10\n\ng7",
        "Move 1: h8\nMove 2: i9\nMove 3: j10\nMove 4: g7",
        "h8 i9 j10 White g7",
        "1. B h8 2. W i9 3. B j10 4. W g7",
        "Black: h8\nWhite: i9\nBlack: j10\nWhite: g7",
        "Black: h8 j10\nWhite: i9 g7",
        "No,Black,White\n1,h8,i9\n,,\n2,j10,g7",
        "| No | Black | White |\n|---|---|---|\n| 1 | h8 | i9 |\n| 2 | j10 | g7 |",
        "Here is the game that I played today: h8 i9 j10 g7",
        "Here is the game that I played today h8 i9 j10 g7",
        "My game 1. h8 i9 2. j10 g7",
        "我的对局h8i9j10g7",
        "A study of h8 and then i9\nh8 i9 j10 g7",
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
        ("h8 i9\n----------\ng7 g8", &["h8i9", "g7g8"]),
        ("h8 i9\n\nh8 h9", &["h8i9", "h8h9"]),
        ("1. h8 i9\n1. g7 g8", &["h8i9", "g7g8"]),
        ("1. h8 i9 2. j10 g7\n3. a1\n\n1. h8 i9 2. j10 g8\n3. a2", &["h8i9j10g7a1", "h8i9j10g8a2"]),
        ("1. h8i9j10\n2. h8h9h10\n3. h8h9i9", &["h8i9j10", "h8h9h10", "h8h9i9"]),
        ("Game 1: h8 i9\nGame 2: h8 h9", &["h8i9", "h8h9"]),
    ] {
        assert_eq!(all(text).iter().map(main_line).collect::<Vec<_>>(), games, "{text}");
    }
}

#[test]
fn a_heading_after_a_blank_line_begins_a_game() {
    let records = all("Game 1\nh8i9j10\ng7g8g9\n\nGame 2\nAnn, Bo\nh8h9h10\ng7g8g9\n\nSee you");
    let games: Vec<_> =
        records.iter().map(|it| format!("{}: {}", it.title, main_line(it))).collect();
    assert_eq!(games, ["Game 1: h8i9j10g7g8g9", "Game 2: h8h9h10g7g8g9"]);
    assert_eq!(comments(&records[1].tree), ["Ann, Bo", "", "", "", "", "", "See you"]);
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
        ("h 8 i9 j10", 1, 1, "h"),
        ("hh8\ni9\nj10", 1, 1, "hh8"),
        ("1. h8 oops\n2. j10 g7", 1, 2, "oops"),
        ("Title\nh8 what now", 2, 2, "what"),
    ] {
        let expected = format!("line {line}: move {number}: \"{word}\" is not a point such as h8");
        assert_eq!(error(text), expected);
    }
    assert_eq!(error("h8 1-0 i9"), "line 1: \"i9\" does not belong here");
}

#[test]
fn what_could_be_another_game_is_refused_with_the_cause() {
    for (text, message) in [
        ("1. h8 i9\n3. j10 g7", "line 2: number 2 is missing before 3"),
        ("1 h8 i9\n3 j10 g7", "line 2: number 2 is missing before 3"),
        ("2. j10 g7", "line 1: number 1 is missing before 2"),
        ("1. h8 i9 2. j10 3. g7", "line 1: move 4 is numbered 3"),
        ("1. h8 2. i9 j10 3. g7", "line 1: move 4 is numbered 3"),
        ("1. h8 i9 2. j10 (2. g7 g8) k11", "line 1: brackets"),
        ("(h8 i9) j10", "line 1: brackets"),
        ("Black h8 Black i9", "line 1: move 2 is white's turn"),
        ("White: i9 g7\nBlack: h8 j10", "line 1: move 1 is black's turn"),
        ("No,White,Black\n1,i9,h8", "line 1: move 1 is black's turn"),
        ("h8 i9 and what a game it was\n\nh8 h9", "line 1: move 3: \"and\""),
        ("Black stones: h8 j10\n\nWhite stones: i9 g7", "line 3: move 1 is black's turn"),
        ("Black\nh8 j10\n\nWhite\ni9 g7", "line 4: move 1 is black's turn"),
        ("Black:\nh8 j10\nWhite:\ni9 g7", "line 3: \"White:\" does not belong here"),
        ("Black: h8 j10 h9", "line 1: move 2 is white's turn"),
        ("Black: h8 j10 h9\nWhite: i9", "line 1: black has 3 moves and white 1"),
        ("h8 i9\n\ng7 g8", "line 3: this may be the same game or a new one"),
        ("Opening: h8 i9\nThen: g7 g8", "line 2: this may be the same game or a new one"),
        ("h8\n\ni9 what now", "line 3: i9 stands among words"),
        ("h8 oops\ni9 j10", "line 1: h8 stands among words"),
        ("I began with h8\ni9 j10", "line 1: h8 stands among words"),
        ("Result: 1-0\nh8 i9 0-1", "line 2: \"0-1\" does not belong here"),
        ("Renju 15x19\nh8", "line 1: \"15x19\" is not a possible value of size"),
    ] {
        assert!(error(text).starts_with(message), "{text}: {}", error(text));
    }
}

#[test]
fn fields_above_or_below_the_moves_give_names_and_the_result() {
    for text in [
        "Black: Ann Lee\nWhite: 李（五段）\nResult: W+R\n\nh8 i9",
        "black = Ann Lee\r\nWHITE：李（五段）\r\nh8 i9\r\n\r\nResult: White wins by resignation",
        "Black: Ann Lee, White: 李（五段）\nh8 i9 resign",
        "h8 i9\nBlack: Ann Lee\nWhite: 李（五段）\nResult: Black resigns",
    ] {
        let record = one(text);
        assert_eq!((&*main_line(&record), &*record.title), ("h8i9", ""), "{text}");
        assert_eq!(record.players, ["Ann Lee", "李（五段）"], "{text}");
        assert_eq!(record.result, Some(GameResult::Win(Stone::White)), "{text}");
        assert_eq!(record.won_by, Some(WonBy::Resignation), "{text}");
    }
    let records = all("Black: Ann\nh8 i9\nResult: 1-0\n\nWhite: Bo\nh8 h9");
    assert_eq!([&records[0].players, &records[1].players], [&["Ann", ""], &["", "Bo"]]);
}

#[test]
fn a_result_is_read_however_it_is_put() {
    let [black, white] = Stone::BOTH.map(GameResult::Win);
    for (words, result) in [
        ("Black wins", black),
        ("(black won).", black),
        ("B+R", black),
        ("resign", black),
        ("1:0", black),
        ("Result: 1-0", black),
        ("1 - 0", black),
        ("黑胜", black),
        ("White wins on time", white),
        ("Black resigns", white),
        ("0:1", white),
        ("Draw", GameResult::Draw),
        ("½-½", GameResult::Draw),
    ] {
        assert_eq!(one(format!("h8 {words}")).result, Some(result), "{words}");
        for gap in [" ", "\n", "\n\n"] {
            let record = one(format!("h8 i9 j10{gap}{words}"));
            assert_eq!((&*main_line(&record), record.result), ("h8i9j10", Some(result)), "{words}");
        }
    }
}

#[test]
fn a_heading_may_name_the_rule_the_size_and_who_begins() {
    for heading in [
        "Renju 19x19\n",
        "Rule: renju\nSize: 19\n",
        "连珠 19×19\n",
        "Renju, size 19\n",
        "Renju, 19 x 19: ",
    ] {
        for record in all(format!("{heading}j10 k11 l12\n---\nj10")) {
            assert_eq!((record.start.rule, record.start.board.size().lines()), (Rule::Renju, 19));
            assert_eq!(record.notes, [], "{heading}");
        }
    }
    assert_eq!(one("Standard\nh8").start.rule, Rule::Standard);
    assert_eq!(one("A standard 3x3 trick\nh8").notes, [Note::RuleAssumed(Rule::Freestyle)]);
    assert_eq!(one("White to play: h8 i9").start.turn, Stone::White);
}

#[test]
fn marks_on_moves_are_left_out_with_a_notice() {
    assert_eq!(one("Renju\nh8! i9?!").notes, [Note::LeftOut(Part::Marks)]);
}

#[test]
fn other_things_hold_no_game() {
    for bytes in
        [&b""[..], b" \n", b"Dear Ann,\nsee you at 8", b"PK\x03\x04\nh8", b"<html><h1>Hi</h1>"]
    {
        assert!(error(bytes).starts_with("no game found"), "{bytes:?}");
    }
}

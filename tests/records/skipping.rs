//! A bad game is named, and the rest of its file opens.

use crate::support::{all, error, lines, notes, skipped};

/// The lines of each game that opens, and what is said of the others.
fn read(text: &str) -> (String, Vec<String>) {
    let records = all(text);
    let games: Vec<_> = records.iter().map(|record| lines(&record.tree).join("/")).collect();
    (games.join(" "), skipped(&records))
}

#[track_caller]
fn assert_second_is_skipped(text: &str, line: usize) {
    let (games, skipped) = read(text);
    assert_eq!(games, "a15 b14", "{text}");
    let [only] = &skipped[..] else { panic!("{text}: {skipped:?}") };
    assert!(only.starts_with(&format!("game 2 is skipped: line {line}: ")), "{text}: {only}");
}

#[test]
fn sgf_goes_on_after_a_bad_game_and_takes_none_of_its_variations_for_games() {
    for bad in [
        "(;GM[4];B[h8](;W[aa])(;W[bb]))",
        "(;GM[4];B[hh] oops (;W[aa])(;W[bb]))",
        "(;GM[4];B[hh]C[a [b] c) d](;W[aa])(;W[bb]))",
        "(;GM[4];B[hh]);W[cc](;B[aa])(;B[bb]))",
        "(;GM[4];B[hh](;W[aa])(;W[bb]",
        "(;GM[4];B[h",
        "(;GM[4]SZ[99]C[(;GM[4\\];B[hh\\])])",
    ] {
        assert_second_is_skipped(&format!("(;GM[4];B[aa])\n{bad}\n(;GM[4];B[bb])"), 2);
    }
    for bad in ["(;B[h8](;W[aa]))", "(;B[h8]) Next:", "(;B[hh] oops;W[aa])"] {
        assert_second_is_skipped(&format!("(;B[aa])\n{bad}\n(;B[bb])"), 2);
    }
}

#[test]
fn psq_goes_on_at_the_next_header() {
    for (bad, line) in [("Piskvorky 20x15\n1,1", 3), ("Piskvorky 15x15\n7,x,0\n3,3,0", 4)] {
        assert_second_is_skipped(
            &format!("Piskvorky 15x15\n1,1\n{bad}\nPiskvorky 15x15\n2,2"),
            line,
        );
    }
}

#[test]
fn tagged_text_goes_on_at_the_next_tags() {
    for (bad, line) in
        [("[Size \"99\"]\n[Black \"a\"]\nh8", 3), ("[Black \"a\"]\nh8 Nf3\ni9 1-0", 4)]
    {
        assert_second_is_skipped(&format!("[Black \"a\"]\na15\n{bad}\n[Black \"a\"]\nb14"), line);
    }
}

#[test]
fn links_go_on_at_the_next_line() {
    for (bad, line) in [
        ("a.test/#size=21", 2),
        ("a.test/#moves=h8\ni9&size=15", 3),
        ("a.test/?g=gm.MS4gaDggaWk5", 2),
    ] {
        assert_second_is_skipped(&format!("a.test/#a15\n{bad}\na.test/#b14"), line);
    }
}

#[test]
fn move_text_goes_on_where_the_next_game_surely_begins() {
    assert_second_is_skipped("a15\n---\nh8 ii9\nj10\n---\nb14", 3);
    assert_second_is_skipped("1. a15\n1. h8 i9 3. j10\n\n4. k11\n1. b14", 2);
    assert_second_is_skipped("a15\n\nSecond\nh8 (i9) j10\n\nThird\nb14", 4);
    let list = ["h8i9j10", "h8i9g7", "h8i9k8", "h8i9a1"];
    for bad in 0..list.len() {
        let mut text = list;
        text[bad] = "h8i9jj10";
        let (games, skipped) = read(&text.join("\n"));
        assert_eq!(games, [&list[..bad], &list[bad + 1..]].concat().join(" "));
        let number = bad + 1;
        let cause = "move 3: \"jj10\" is not a point such as h8";
        assert_eq!(skipped, [format!("game {number} is skipped: line {number}: {cause}")]);
    }
}

#[test]
fn move_text_is_refused_where_skipping_could_swallow_a_game() {
    for rest in ["\n\ng7 g8", "\nh8 i9"] {
        assert!(
            error(format!("a1\n---\nh8 i9 jj10{rest}")).starts_with("line 3: move 3"),
            "{rest}"
        );
    }
}

#[test]
fn move_text_is_refused_where_the_lines_above_a_slip_may_be_a_game() {
    for text in ["h8 i9 j10\nh8 i9 oops\n---\na1", "a1 b2 c3\nh8 i9 oops\nh8 i9 j10\nh8 i9 k11"] {
        assert!(error(text).starts_with("line 2: move "), "{text}");
    }
}

#[test]
fn every_game_that_opens_tells_of_the_others() {
    for record in all("(;B[x])(;RU[4])\n(;W[y])(;RU[4])") {
        let cause = "line 1: \"x\" is not a possible value of B";
        assert_eq!(notes(&record), [format!("game 1 is skipped: {cause}; other games skipped: 1")]);
    }
}

#[test]
fn with_no_good_game_the_first_cause_is_the_error() {
    assert_eq!(error("(;B[x])\n(;W[y])"), "line 1: \"x\" is not a possible value of B");
}

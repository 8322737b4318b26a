use crate::support::{comments, error, lines, main_line, marks, one, sample};
use gomoku::record::{Note, Part, WriteError, renlib};
use gomoku::rules::{Point, Rule};

fn library(nodes: &[u8]) -> Vec<u8> {
    [&b"\xFFRenLib\xFF\x03\x04"[..], &[0xFF; 10], nodes].concat()
}

/// A library of one line, such as `h8 i9`.
fn line(moves: &str) -> Vec<u8> {
    let points = moves.split(' ').map(|word| word.parse::<Point>().unwrap());
    let mut nodes: Vec<_> = points.flat_map(|at| [(14 - at.row) * 16 + at.column + 1, 0]).collect();
    *nodes.last_mut().unwrap() = 0x40;
    library(&nodes)
}

#[test]
fn flags_give_the_shape_with_or_without_header_and_root() {
    let nodes = b"\x78\x00\x68\x80\x5A\xC0\x01\x40\x69\x00\x00\x00\xEF\x40";
    for file in [library(nodes), library(&[b"\x00\x04", &nodes[..]].concat()), nodes.to_vec()] {
        assert_eq!(lines(&one(file).tree), ["h8h9j10", "h8h9a15", "h8i9passo1"]);
    }
    assert_eq!(lines(&one(library(b"")).tree), [""]);
}

#[test]
fn comments_and_labels_are_padded_to_even_lengths() {
    let file = library(b"\x00\x08Hi\0\0\x78\x09\x00\x01Top\x08a\r\nb\0\0A\0\x68\x41\x00\x01c\0");
    let tree = one(file).tree;
    assert_eq!(comments(&tree), ["Hi", "Top\na\nb", ""]);
    assert_eq!(marks(&tree), ["h8:A", "h9:c", ""]);
}

#[test]
fn the_charset_of_comments_is_guessed() {
    let file = library(
        b"\x78\x08ok\0\0\x68\x48\xBA\xDA\xC6\xE5\xD4\xDA\xD5\xE2\xC0\xEF\xB1\xD8\xCA\xA4\0\0",
    );
    assert_eq!(comments(&one(file).tree), ["", "ok", "黑棋在这里必胜"]);
}

#[test]
fn renju_is_assumed_and_analysis_has_no_result() {
    let five = one(line("h8 a1 i8 a3 j8 a5 k8 a7 l8"));
    assert_eq!((five.notes, five.result), (vec![Note::RuleAssumed(Rule::Renju)], None));
}

#[test]
fn a_foul_cuts_its_line_and_is_no_sign_of_another_rule() {
    for (bytes, moves) in [
        (sample!("foul-in-variation.lib"), "h8h9i8g9g7f9i9"),
        (sample!("overline-in-variation.lib"), "h8i9j8i8i7"),
    ] {
        let record = one(bytes);
        assert_eq!(main_line(&record), moves);
        assert_eq!(record.notes, [Note::RuleAssumed(Rule::Renju), Note::VariationsCut(1)]);
    }
    let record = one(line("f8 a1 g8 a3 h9 a5 h10 a7 h8"));
    assert!(matches!(
        record.notes[..],
        [Note::RuleAssumed(Rule::Renju), Note::Cut { number: 9, .. }]
    ));
}

#[test]
fn a_label_on_an_empty_point_is_no_move() {
    let record = one(sample!("label-on-empty-point.lib"));
    assert_eq!(lines(&record.tree), ["h8i9g7h7f6"]);
    assert_eq!(marks(&record.tree), ["", "", "j10:a", "", "", ""]);
    assert!(record.tree.is_plain());
    assert_eq!(comments(&one(library(b"\x78\x00\x5A\x4Ano\0\0")).tree), ["", "j10: no"]);
}

#[test]
fn a_marked_move_has_a_triangle_and_a_foul_keeps_its_label() {
    assert_eq!(marks(&one(library(b"\x78\x50")).tree), ["", "h8:Triangle"]);
    let mut file = line("f8 a1 g8 a3 h9 a5 h10 a7 h8");
    file.pop();
    file.extend(b"\x41\x00\x01X\0");
    assert_eq!(marks(&one(file).tree).last().unwrap(), "h8:X");
}

#[test]
fn an_old_comment_ends_at_its_top_bit() {
    let record = one(sample!("old-comment.lib"));
    assert_eq!((&*main_line(&record), comments(&record.tree)[2]), ("h8i9i7g9h9", "Diagonal start"));
    let swedish = one(library(b"\x78\x28[r}\x80\x68\x60tv\xFD\0"));
    assert_eq!(comments(&swedish.tree), ["", "Ärå", "två"]);
}

#[test]
fn a_damaged_library_names_the_byte() {
    for (nodes, message) in [
        (&b"\x78\x00\x68"[..], "byte 22: the file ends before this is complete"),
        (b"\x78\xC0", "byte 22: the file ends before this is complete"),
        (b"\x78\x48abc", "byte 20: the file ends before this is complete"),
        (b"\x78\x00\x70\x40", "byte 22: \"0x70\" does not belong here"),
        (b"\x78\x40\x68\x40", "byte 22: \"0x68\" does not belong here"),
    ] {
        assert_eq!(error(library(nodes)), message);
    }
}

#[test]
fn a_library_is_written_as_renlib_writes_it() {
    let record = one("(;C[Hi];B[hh]TR[hh]C[Top\na\nb]LB[hg:c][jf:ab](;W[hg];B[])(;W[ig]LB[aa:z]))");
    let nodes = [
        &b"\x00\x08Hi\0\0"[..],
        b"\x78\x18Top\x08a\r\nb\0\0",
        b"\x5A\xC3\x00\x01ab\0\0",
        b"\x68\x81\x00\x01c\0\x00\x40",
        b"\x69\x00\x01\x43\x00\x01z\0",
    ];
    let file = renlib::write(&record, "utf-8").unwrap();
    assert_eq!(file, library(&nodes.concat()));
    assert_eq!(one(file).tree, record.tree);
    assert_eq!(renlib::left_out(&record), []);
}

#[test]
fn text_is_written_in_the_charset_asked_for_or_not_at_all() {
    let record = one("(;C[黑])");
    assert_eq!(renlib::write(&record, "GBK"), Ok(library(b"\x00\x48\xBA\xDA\0\0")));
    assert_eq!(renlib::write(&record, "windows-1251"), Err(WriteError::Character('黑')));
    for charset in ["utf-16", "runes"] {
        assert_eq!(renlib::write(&record, charset), Err(WriteError::Charset));
    }
}

#[test]
fn what_a_library_cannot_hold_is_refused_or_named() {
    assert_eq!(renlib::write(&one("(;SZ[19])"), "utf-8"), Err(WriteError::Size));
    assert_eq!(renlib::write(&one("(;AB[hh])"), "utf-8"), Err(WriteError::StartPosition));
    assert_eq!(
        renlib::left_out(&one("(;RU[0]PB[Ann]RE[B+];B[hh]CR[hh])")),
        [Part::Names, Part::Result, Part::Rule, Part::SomeMarks]
    );
}

use crate::support::{comments, error, lines, one};
use gomoku::record::{self, Note, ReadOptions};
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
    assert_eq!(comments(&one(file).tree), ["Hi", "Top\na\nb\nA", "c"]);
}

#[test]
fn the_charset_of_comments_is_guessed() {
    let options = ReadOptions { rule: None, decode: Some(|label, _| Some(label.to_owned())) };
    let records = record::read(&library(b"\x78\x08ok\0\0\x68\x48\xBA\xDA\xCA\xA4\0\0"), &options);
    assert_eq!(comments(&records.unwrap()[0].tree), ["", "ok", "gbk"]);
}

#[test]
fn renju_is_tried_first_and_analysis_has_no_result() {
    let five = one(line("h8 a1 i8 a3 j8 a5 k8 a7 l8"));
    assert_eq!((five.notes, five.result), (vec![Note::RuleAssumed(Rule::Renju)], None));
    assert_eq!(
        one(line("f8 a1 g8 a3 h9 a5 h10 a7 h8")).notes,
        [Note::RuleAssumed(Rule::Freestyle)]
    );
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

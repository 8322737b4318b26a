//! Labels and shapes, in the tree and in SGF.

use crate::support::{add, all, comments, error, lines, marks, notes, one, sample};
use gomoku::record::{Mark, Part, Shape, Tree, pos, psq, sgf};
use gomoku::rules::Point;

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

#[test]
fn a_point_has_one_label_and_one_shape() {
    let mut tree = Tree::new();
    for mark in [
        Mark::label(at("i9"), "A"),
        Mark::shape(at("a1"), Shape::Cross),
        Mark::shape(at("i9"), Shape::Circle),
        Mark::label(at("i9"), " two\nlines "),
        Mark::label(at("b2"), " "),
    ] {
        tree.add_mark(Tree::ROOT, mark);
    }
    assert_eq!(marks(&tree), ["a1:Cross i9:two linesCircle"]);
    tree.remove_mark(Tree::ROOT, at("i9"));
    assert_ne!(tree, Tree::new());
    tree.remove_mark(Tree::ROOT, at("a1"));
    assert_eq!(tree, Tree::new());
}

#[test]
fn grafting_adds_what_is_lacking_and_nothing_twice() {
    let mut own = one("(;C[a];B[hh]C[Good]LB[aa:A][bb:B];W[ig])").tree;
    let other = one("(;C[b];B[hh]C[Good move]LB[bb:C]TR[aa];W[hg]SQ[cc])").tree;
    for _ in 0..2 {
        own.graft(&other);
        assert_eq!(lines(&own), ["h8i9", "h8h9"]);
        assert_eq!(comments(&own), ["a\nb", "Good move", "", ""]);
        assert_eq!(marks(&own), ["", "a15:ATriangle b14:C", "", "c13:Square"]);
    }
}

#[test]
fn labels_and_shapes_are_read_and_written_back() {
    for (file, expected, written) in [
        (sample!("labels.sgf"), ["", "", "", "g9:A i8:B"], ";B[ii]LB[gg:A][ih:B]C[A is"),
        (
            sample!("marks.sgf"),
            ["", "", "h8:Triangle", "g10:Square i8:Circle j7:Cross"],
            ";W[hg]TR[hh];B[jg]CR[ih]SQ[gf]MA[ji])",
        ),
    ] {
        let record = one(file);
        assert_eq!(marks(&record.tree), expected);
        assert_eq!(record.notes, []);
        assert!(sgf::write(&record).contains(written), "{}", sgf::write(&record));
    }
}

#[test]
fn a_mark_belongs_to_its_node_wherever_it_stands() {
    for (text, expected) in [
        (
            "(;TR[aa]SZ[9];LB[ab:x\\:\\]]B[ee];W[ff];CR[aa])",
            &["a9:Triangle", "a8:x:]", "a9:Circle"][..],
        ),
        ("(;B[hh]TR[aa]W[ig]SQ[aa])", &["", "a15:Triangle", "a15:Square"]),
        ("(;B[hh]MA[bb:aa])", &["", "a14:Cross a15:Cross b14:Cross b15:Cross"]),
        ("(;B[hh]L[bb][aa]M[cc];W[ig]L[aa])", &["", "a15:B b14:A c13:Cross", "a15:A"]),
        ("(;B[hh](;W[hh]TR[aa])(;AB[bb]TR[aa]))", &["", ""]),
    ] {
        assert_eq!(marks(&one(text).tree), expected, "{text}");
    }
    assert_eq!(error("(;TR[oo];SZ[9])"), "line 1: \"9\" is not a possible value of SZ");
}

#[test]
fn merged_games_each_get_the_marks_on_their_lines() {
    let records = all("(;TR[aa];B[hh]LB[ig:A](;PB[a]W[ig]CR[hh])(;PB[b]W[hg]))");
    assert_eq!(marks(&records[0].tree), ["a15:Triangle", "i9:A", "h8:Circle"]);
    assert_eq!(marks(&records[1].tree), ["a15:Triangle", "i9:A", ""]);
}

#[test]
fn a_mark_that_is_not_kept_is_told() {
    for mark in ["AR[aa:bb]", "LN[aa:bb]", "TR[pp]", "TR[a]", "LB[aa]", "LB[?:A]"] {
        let record = one(format!("(;RU[4];B[hh]{mark}CR[hh])"));
        assert_eq!(marks(&record.tree), ["", "h8:Circle"], "{mark}");
        assert_eq!(notes(&record), ["some marks are left out"], "{mark}");
    }
    let mut record = one("h8");
    let id = add(&mut record.tree, "h8");
    record.tree.add_mark(id, Mark::label(at("i9"), "A"));
    assert_eq!([pos::left_out(&record), psq::left_out(&record)], [[Part::Marks], [Part::Marks]]);
}

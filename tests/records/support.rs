use gomoku::record::{self, Mark, NodeId, Note, ReadOptions, Record, Tree, pos};

/// Black makes six in a row with move 11, and play goes on.
pub const OVERLINE: &str = "a1a9b1c9c1e9e1g9f1i9d1k9";
/// Move 9 is a double three.
pub const FOUL: &str = "f8a1g8a3h9a5h10a7h8a9";
/// Black wins with move 9.
pub const FIVE: &str = "h8a1i8a3j8a5k8a7l8";

/// The bytes of a file in `files/`.
macro_rules! sample {
    ($name:literal) => {
        &include_bytes!(concat!("files/", $name))[..]
    };
}
pub(crate) use sample;

pub fn all(input: impl AsRef<[u8]>) -> Vec<Record> {
    record::read(input.as_ref(), &ReadOptions::default()).unwrap()
}

pub fn one(input: impl AsRef<[u8]>) -> Record {
    let [record] = all(input).try_into().unwrap();
    record
}

pub fn error(input: impl AsRef<[u8]>) -> String {
    record::read(input.as_ref(), &ReadOptions::default()).unwrap_err().to_string()
}

pub fn main_line(record: &Record) -> String {
    pos::write(&record.main_game())
}

/// The moves of every line, main line first.
pub fn lines(tree: &Tree) -> Vec<String> {
    let ends = tree.walk().filter(|&id| tree.children(id).next().is_none());
    let spell = |id| tree.action(id).unwrap().to_string();
    ends.map(|end| tree.path(end).into_iter().map(spell).collect()).collect()
}

/// Adds moves written with spaces between them, and gives the last.
pub fn add(tree: &mut Tree, moves: &str) -> NodeId {
    moves.split(' ').fold(Tree::ROOT, |last, word| tree.add(last, word.parse().unwrap()))
}

pub fn comments(tree: &Tree) -> Vec<&str> {
    tree.walk().map(|id| tree.comment(id)).collect()
}

pub fn notes(record: &Record) -> Vec<String> {
    record.notes.iter().map(ToString::to_string).collect()
}

/// Each node's marks, such as `g9:A h8:Triangle`, in the alphabet's order.
pub fn marks(tree: &Tree) -> Vec<String> {
    let spell = |Mark { at, label, shape }| {
        format!("{at}:{label}{}", shape.map_or(String::new(), |shape| format!("{shape:?}")))
    };
    let of_node = |id| {
        let mut marks: Vec<_> = tree.marks(id).map(spell).collect();
        marks.sort();
        marks.join(" ")
    };
    tree.walk().map(of_node).collect()
}

/// What is said of each game that a file's records do not have.
pub fn skipped(records: &[Record]) -> Vec<String> {
    match records[0].notes.first() {
        Some(Note::Skipped(games)) => games.iter().map(ToString::to_string).collect(),
        _ => Vec::new(),
    }
}

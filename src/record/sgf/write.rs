use super::marks::SHAPES;
use crate::game::{Action, Protocol};
use crate::record::{GameResult, NodeId, Record, Tree, WonBy, rule_name};
use crate::rules::{Point, Position, Size, Stone};

/// The whole record but its notes, as UTF-8 text that [`read`](crate::record::read) gives back.
pub fn write(record: &Record) -> String {
    let Record { start, tree, .. } = record;
    let mut out = String::from("(;GM[4]FF[4]CA[UTF-8]");
    header(&mut out, record);
    set_up(&mut out, start);
    remarks(&mut out, record, Tree::ROOT);

    // The line being written: each node, and whether it opened a bracket.
    let mut line: Vec<(NodeId, bool)> = Vec::new();
    for id in tree.walk().skip(1) {
        let parent = tree.parent(id).unwrap_or(Tree::ROOT);
        while let Some((_, bracketed)) = line.pop_if(|(last, _)| *last != parent) {
            out.extend(bracketed.then_some(')'));
        }
        if tree.is_variation(id) && tree.first_child(parent) == Some(id) {
            // An empty first branch ends the main line here, for any program.
            out.push_str("\n(;)");
        }
        let bracketed = tree.is_variation(id) || tree.next_sibling(id).is_some();
        if bracketed {
            out.push_str("\n(");
        }
        let stone = if line.len().is_multiple_of(2) { start.turn } else { start.turn.other() };
        out.push_str([";B", ";W"][stone.index()]);
        point(&mut out, start.board.size(), tree.action(id).and_then(Action::point));
        remarks(&mut out, record, id);
        line.push((id, bracketed));
    }
    out.extend(line.iter().filter_map(|(_, bracketed)| bracketed.then_some(')')));
    out + ")\n"
}

fn header(out: &mut String, record: &Record) {
    property(out, "SZ", &record.start.board.size().to_string());
    property(out, "RU", rule_name::write(record.start.rule));
    if record.opening.protocol != Protocol::Free {
        property(out, "XO", &record.opening.to_string());
    }
    let [black, white] = &record.players;
    for (name, text) in [("GN", &record.title), ("DT", &record.date), ("PB", black), ("PW", white)]
    {
        // SGF allows these one line.
        property(out, name, &text.replace(['\r', '\n'], " "));
    }
    let reason = match record.won_by {
        Some(WonBy::Resignation) => "R",
        Some(WonBy::Time) => "T",
        Some(WonBy::Forfeit) => "F",
        None => "",
    };
    let result = match record.result {
        Some(GameResult::Win(winner)) => &format!("{}+{reason}", ["B", "W"][winner.index()]),
        Some(GameResult::Draw) => "0",
        // Or else reading would take the result from the board.
        None if record.shown_result().is_some() => "?",
        None => "",
    };
    property(out, "RE", result);
}

fn set_up(out: &mut String, Position { board, turn, .. }: &Position) {
    for (side, mut name) in Stone::BOTH.into_iter().zip(["AB", "AW"]) {
        for (at, _) in board.stones().filter(|&(_, stone)| stone == side) {
            out.push_str(std::mem::take(&mut name));
            point(out, board.size(), Some(at));
        }
    }
    if *turn == Stone::White || board.stones().next().is_some() {
        property(out, "PL", ["B", "W"][turn.index()]);
    }
}

fn remarks(out: &mut String, record: &Record, id: NodeId) {
    let size = record.start.board.size();
    let marks = record.tree.marks(id).filter(|mark| size.contains(mark.at));
    let mut name = "LB";
    for mark in marks.clone().filter(|mark| !mark.label.is_empty()) {
        out.push_str(std::mem::take(&mut name));
        out.push('[');
        out.extend(letters(size, mark.at));
        out.push(':');
        escape(out, mark.label, "]\\:");
        out.push(']');
    }
    for (mut name, shape) in SHAPES {
        for mark in marks.clone().filter(|mark| mark.shape == Some(shape)) {
            out.push_str(std::mem::take(&mut name));
            point(out, size, Some(mark.at));
        }
    }
    property(out, "C", record.tree.comment(id));
}

fn letters(size: Size, at: Point) -> [char; 2] {
    [at.column, size.lines() - 1 - at.row].map(|index| char::from(b'a' + index))
}

fn point(out: &mut String, size: Size, at: Option<Point>) {
    out.push('[');
    if let Some(at) = at.filter(|&at| size.contains(at)) {
        out.extend(letters(size, at));
    }
    out.push(']');
}

fn property(out: &mut String, name: &str, value: &str) {
    if !value.is_empty() {
        out.push_str(name);
        out.push('[');
        escape(out, value, "]\\");
        out.push(']');
    }
}

fn escape(out: &mut String, text: &str, special: &str) {
    for c in text.chars() {
        out.extend(special.contains(c).then_some('\\'));
        out.push(c);
    }
}

use super::nodes::{MARKED, Node, TITLE_END, Text, walk};
use crate::game::Action;
use crate::record::charset::Charset;
use crate::record::draft::{Draft, UnstatedResult};
use crate::record::limits::Tally;
use crate::record::{Mark, Part, ReadError};
use crate::rules::{Rule, Size};

pub(in crate::record) fn read(bytes: &[u8], tally: &mut Tally) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(Size::default(), tally)?;
    // Renju libraries show fouls in their lines, so a foul is no sign of another rule.
    draft.guesses = &[Rule::Renju];
    draft.unstated_result = UnstatedResult::Unknown;
    let charset = survey(bytes, *tally)?;
    // The steps of the line being read.
    let mut line = Vec::new();
    walk(bytes, &mut |node| {
        line.truncate(node.depth);
        let before = line.last().copied();
        if node.is_move {
            line.push(draft.steps.len());
            draft.branch(node.depth as u32, node.at.map_or(Action::Pass, Action::Place), tally)?;
        }
        annotate(&mut draft, &node, [before, line.last().copied()], charset);
        Ok(())
    })?;
    Ok(draft)
}

/// Refuses a damaged or oversized file before anything is built. The charset is not declared, so
/// it is guessed from all the texts together.
fn survey(bytes: &[u8], mut tally: Tally) -> Result<Charset, ReadError> {
    let mut texts = Vec::new();
    walk(bytes, &mut |node| {
        for text in [node.comment, node.label] {
            if let Text::Modern(bytes @ [_, ..]) = text {
                texts.extend(bytes);
                texts.push(b' ');
            }
        }
        match node.at {
            _ if node.is_move => tally.node(),
            Some(_) => tally.mark(),
            None => Ok(()),
        }
    })?;
    Ok(Charset::of(&texts, None))
}

/// `own` is the node's step, or `before` again if it is no move.
fn annotate(draft: &mut Draft, node: &Node, [before, own]: [Option<usize>; 2], charset: Charset) {
    let [comment, label] = [node.comment, node.label].map(|text| decode(text, charset, draft));
    let (comment, label) = (comment.trim(), label.trim());
    match node.at.filter(|_| !node.is_move && !comment.is_empty()) {
        Some(at) => draft.comment(own, &format!("{at}: {comment}")),
        None => draft.comment(own, comment),
    }
    match node.at {
        _ if label.is_empty() => {}
        Some(at) => draft.mark(before, Mark::label(at, label)),
        None => draft.comment(own, label),
    }
    match node.at {
        _ if !node.is_marked => {}
        Some(at) => draft.mark(own, Mark::shape(at, MARKED)),
        None => draft.leave_out(Part::SomeMarks),
    }
}

fn decode(text: Text, charset: Charset, draft: &mut Draft) -> String {
    let text: String = match text {
        Text::Modern([]) => return String::new(),
        Text::Modern(bytes) => {
            let (text, notes) = charset.decode(bytes);
            for note in notes {
                draft.note(note);
            }
            text
        }
        Text::Old(bytes) => bytes.iter().copied().filter_map(old_letter).collect(),
    };
    text.replace(TITLE_END, "\n")
}

/// Swedish letters stand in the place of ASCII's brackets.
fn old_letter(byte: u8) -> Option<char> {
    Some(match byte & 0x7F {
        0 => return None,
        b'{' => 'ä',
        b'}' => 'å',
        b'|' => 'ö',
        b'[' => 'Ä',
        b']' => 'Å',
        b'\\' => 'Ö',
        plain => plain.into(),
    })
}

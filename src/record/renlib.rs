//! RenLib's `.lib`: a 15x15 tree of two-byte nodes, depth first.

use super::charset::Charset;
use super::draft::{Draft, UnstatedResult, from_top};
use super::limits::Tally;
use super::tree::append;
use super::{Part, Place, ReadError, Tree};
use crate::game::Action;
use crate::rules::{Rule, Size};

pub(super) const SIGNATURE: &[u8] = b"\xFFRenLib\xFF";
/// Very old files have no header, and begin with h8.
pub(super) const CENTRE: u8 = 0x78;
const HEADER: usize = 20;

const HAS_SIBLING: u8 = 0x80;
const LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARK: u8 = 0x10;
const COMMENT: u8 = 0x08;
/// The node only labels an empty point in its parent's position.
const NO_MOVE: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// In the second byte of the further flags.
const BOARD_TEXT: u8 = 0x01;
/// Stands between a comment's title and its body.
const TITLE_END: char = '\x08';

pub(super) fn read(bytes: &[u8], tally: &mut Tally) -> Result<Vec<Draft>, ReadError> {
    let mut draft = Draft::new(Size::default(), tally)?;
    // Renju libraries show fouls in their lines, so a foul is no sign of another rule.
    draft.guesses = &[Rule::Renju];
    draft.unstated_result = UnstatedResult::Unknown;
    let first = if bytes.starts_with(SIGNATURE) { HEADER } else { 0 };
    let mut rest = bytes.get(first..).ok_or_else(|| ReadError::Truncated.at(Place::Byte(0)))?;
    let (mut texts, mut forks) = (Vec::new(), Vec::new());
    // The steps of the line being read.
    let mut line = Vec::new();
    let mut next_depth = (!rest.is_empty()).then_some(0);
    while let Some(depth) = next_depth {
        line.truncate(depth);
        let offset = bytes.len() - rest.len();
        let node =
            Node::take(&mut rest).ok_or_else(|| ReadError::Truncated.at(Place::Byte(offset)))?;
        forks.extend((node.flags & HAS_SIBLING != 0).then_some(depth));
        let action = action(node.point).ok_or_else(|| stray(node.point, offset))?;
        let is_move = node.flags & NO_MOVE == 0 && (node.point != 0 || offset > first);
        if is_move {
            line.push(draft.steps.len());
            draft.branch(depth as u32, action, tally)?;
        } else if offset > first {
            tally.node()?;
        }
        if node.flags & MARK != 0 {
            draft.leave_out(Part::Marks);
        }
        let (step, about) = (line.last().copied(), action.point().filter(|_| !is_move));
        let own = node.texts.into_iter().filter(|text| !text.bytes().is_empty());
        texts.extend(own.map(|text| (step, about, text)));
        next_depth = if node.flags & LEAF == 0 { Some(line.len()) } else { forks.pop() };
    }
    if let Some(at) = rest.iter().position(|byte| !matches!(byte, 0 | 0x1A | b'\r' | b'\n')) {
        return Err(stray(rest[at], bytes.len() - rest.len() + at));
    }

    // The charset is not declared, so it is guessed from all the texts together.
    let modern = texts.iter().filter(|(.., text)| matches!(text, Text::Modern(_)));
    let all: Vec<u8> =
        modern.flat_map(|(.., text)| [text.bytes(), b" "]).flatten().copied().collect();
    let charset = Charset::of(&all, None);
    for (step, about, text) in texts {
        let (text, notes) = match text {
            Text::Modern(bytes) => charset.decode(bytes),
            Text::Old(bytes) => {
                (bytes.iter().copied().filter_map(old_letter).collect(), Vec::new())
            }
        };
        for note in notes {
            draft.note(note);
        }
        let text = text.replace(TITLE_END, "\n");
        let text = about.map_or(String::new(), |at| format!("{at}: ")) + text.trim();
        match step {
            Some(step) => append(&mut draft.steps[step].comment, &text),
            None => draft.record.tree.append_comment(Tree::ROOT, text),
        }
    }
    Ok(vec![draft])
}

struct Node<'a> {
    point: u8,
    flags: u8,
    /// The comment, and the label shown on the point.
    texts: [Text<'a>; 2],
}

impl<'a> Node<'a> {
    fn take(rest: &mut &'a [u8]) -> Option<Self> {
        let [point, flags] = take_pair(rest)?;
        let [_, more] = if flags & MORE_FLAGS == 0 { [0; 2] } else { take_pair(rest)? };
        let comment = if flags & OLD_COMMENT == 0 {
            Text::take_if(flags & COMMENT != 0, rest)?
        } else {
            Text::Old(take_through(rest, |byte| byte >= 0x80)?)
        };
        Some(Self { point, flags, texts: [comment, Text::take_if(more & BOARD_TEXT != 0, rest)?] })
    }
}

#[derive(Clone, Copy)]
enum Text<'a> {
    /// In the writer's code page, and ended by a zero.
    Modern(&'a [u8]),
    /// In seven bits. The eighth marks the last letter.
    Old(&'a [u8]),
}

impl<'a> Text<'a> {
    fn take_if(is_there: bool, rest: &mut &'a [u8]) -> Option<Self> {
        let ended = if is_there { take_through(rest, |byte| byte == 0)? } else { &[0] };
        Some(Self::Modern(ended.split_last()?.1))
    }

    fn bytes(self) -> &'a [u8] {
        let (Self::Modern(bytes) | Self::Old(bytes)) = self;
        bytes
    }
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

fn take_pair(rest: &mut &[u8]) -> Option<[u8; 2]> {
    let pair;
    (pair, *rest) = rest.split_first_chunk()?;
    Some(*pair)
}

/// Text with the byte that ends it. It is padded to an even length.
fn take_through<'a>(rest: &mut &'a [u8], is_last: fn(u8) -> bool) -> Option<&'a [u8]> {
    let text = &rest[..=rest.iter().copied().position(is_last)?];
    *rest = rest.get(text.len().next_multiple_of(2)..)?;
    Some(text)
}

fn action(point: u8) -> Option<Action> {
    if point == 0 {
        return Some(Action::Pass);
    }
    Some(Action::Place(from_top(Size::default(), (point % 16).checked_sub(1)?, point / 16)))
}

fn stray(byte: u8, offset: usize) -> ReadError {
    ReadError::unexpected(&format!("{byte:#04x}")).at(Place::Byte(offset))
}

//! RenLib's `.lib`: a 15x15 tree of two-byte nodes, depth first.

use super::charset::{self, Decode};
use super::draft::{Draft, UnstatedResult, from_top};
use super::limits::Tally;
use super::tree::append;
use super::{Place, ReadError, Tree};
use crate::game::Action;
use crate::rules::{Rule, Size};

pub(super) const SIGNATURE: &[u8] = b"\xFFRenLib\xFF";
/// Very old files have no header, and begin with h8.
pub(super) const CENTRE: u8 = 0x78;
const HEADER: usize = 20;

const HAS_SIBLING: u8 = 0x80;
const LEAF: u8 = 0x40;
const COMMENT: u8 = 0x08 | 0x20;
const MORE_FLAGS: u8 = 0x01;
/// In the second byte of the further flags.
const BOARD_TEXT: u8 = 0x01;
/// Stands between a comment's title and its body.
const TITLE_END: char = '\x08';

pub(super) fn read(
    bytes: &[u8],
    decode: Option<Decode>,
    tally: &mut Tally,
) -> Result<Vec<Draft>, ReadError> {
    let mut draft = Draft::new(Size::default(), tally)?;
    draft.record.start.rule = Rule::Renju;
    draft.unstated_result = UnstatedResult::Unknown;
    let first = if bytes.starts_with(SIGNATURE) { HEADER } else { 0 };
    let mut rest = bytes.get(first..).ok_or_else(|| ReadError::Truncated.at(Place::Byte(0)))?;
    let mut texts = Vec::new();
    let mut forks = Vec::new();
    let mut next_depth = (!rest.is_empty()).then_some(0);
    while let Some(mut depth) = next_depth {
        let offset = bytes.len() - rest.len();
        let node =
            Node::take(&mut rest).ok_or_else(|| ReadError::Truncated.at(Place::Byte(offset)))?;
        forks.extend((node.flags & HAS_SIBLING != 0).then_some(depth));
        if node.point != 0 || offset > first {
            let action = action(node.point).ok_or_else(|| stray(node.point, offset))?;
            draft.branch(depth, action, tally)?;
            depth += 1;
        }
        let step = draft.steps.len().checked_sub(1);
        texts.extend(
            node.texts.into_iter().filter(|text| !text.is_empty()).map(|text| (step, text)),
        );
        next_depth = if node.flags & LEAF == 0 { Some(depth) } else { forks.pop() };
    }
    if let Some(at) = rest.iter().position(|byte| !matches!(byte, 0 | 0x1A | b'\r' | b'\n')) {
        return Err(stray(rest[at], bytes.len() - rest.len() + at));
    }
    add_comments(&mut draft, &texts, decode);
    Ok(vec![draft])
}

struct Node<'a> {
    point: u8,
    flags: u8,
    /// The comment, and the label shown on the point.
    texts: [&'a [u8]; 2],
}

impl<'a> Node<'a> {
    fn take(rest: &mut &'a [u8]) -> Option<Self> {
        let [point, flags] = take_pair(rest)?;
        let [_, more] = if flags & MORE_FLAGS == 0 { [0; 2] } else { take_pair(rest)? };
        let mut text_if = |present| if present { take_text(rest) } else { Some(&[][..]) };
        let texts = [text_if(flags & COMMENT != 0)?, text_if(more & BOARD_TEXT != 0)?];
        Some(Self { point, flags, texts })
    }
}

fn take_pair(rest: &mut &[u8]) -> Option<[u8; 2]> {
    let pair;
    (pair, *rest) = rest.split_first_chunk()?;
    Some(*pair)
}

/// Text ends at a zero and is padded to an even length.
fn take_text<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = rest.iter().position(|&byte| byte == 0)?;
    let text = &rest[..length];
    *rest = rest.get((length + 1).next_multiple_of(2)..)?;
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

/// The charset is not declared, so it is guessed from all the texts together.
fn add_comments(draft: &mut Draft, texts: &[(Option<usize>, &[u8])], decode: Option<Decode>) {
    let all: Vec<u8> =
        texts.iter().flat_map(|(_, text)| text.iter().chain(b" ")).copied().collect();
    let label = charset::guess(&all);
    for &(step, text) in texts {
        let label = if text.is_ascii() { "utf-8" } else { label };
        let text = charset::or_latin1(label, text, decode).replace(TITLE_END, "\n");
        match step {
            Some(step) => append(&mut draft.steps[step].comment, text.trim()),
            None => draft.record.tree.append_comment(Tree::ROOT, text.trim().to_owned()),
        }
    }
}

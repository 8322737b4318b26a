//! A library's bytes, without their meaning.

use crate::record::draft::from_top;
use crate::record::{Place, ReadError, Shape};
use crate::rules::{Point, Size};

pub(in crate::record) const SIGNATURE: &[u8] = b"\xFFRenLib\xFF";
/// Very old files have no header, and begin with h8.
pub(in crate::record) const CENTRE: u8 = 0x78;
pub(super) const HEADER: usize = 20;

pub(super) const HAS_SIBLING: u8 = 0x80;
pub(super) const LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
pub(super) const MARK: u8 = 0x10;
pub(super) const COMMENT: u8 = 0x08;
/// The node only labels an empty point in its parent's position.
pub(super) const NO_MOVE: u8 = 0x02;
pub(super) const MORE_FLAGS: u8 = 0x01;
/// In the second byte of the further flags.
pub(super) const BOARD_TEXT: u8 = 0x01;
/// Stands between a comment's title and its body.
pub(super) const TITLE_END: char = '\x08';
/// What stands for a marked move, on its own stone.
pub(super) const MARKED: Shape = Shape::Triangle;

pub(super) struct Node<'a> {
    /// None for a pass, and for the root.
    pub at: Option<Point>,
    pub is_move: bool,
    pub is_marked: bool,
    /// How many moves come before it.
    pub depth: usize,
    pub comment: Text<'a>,
    /// Shown on its point in the position before it.
    pub label: Text<'a>,
}

/// Visits every node, each before its children and they before its later siblings.
pub(super) fn walk<'a>(
    bytes: &'a [u8],
    visit: &mut dyn FnMut(Node<'a>) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let first = if bytes.starts_with(SIGNATURE) { HEADER } else { 0 };
    let mut rest = bytes.get(first..).ok_or_else(|| ReadError::Truncated.at(Place::Byte(0)))?;
    let mut forks = Vec::new();
    let mut next_depth = (!rest.is_empty()).then_some(0);
    while let Some(depth) = next_depth {
        let offset = bytes.len() - rest.len();
        let ([point, flags], comment, label) =
            take_node(&mut rest).ok_or_else(|| ReadError::Truncated.at(Place::Byte(offset)))?;
        let at = match (point % 16).checked_sub(1) {
            Some(column) => Some(from_top(Size::default(), column, point / 16)),
            None if point == 0 => None,
            None => return Err(stray(point, offset)),
        };
        let is_move = flags & NO_MOVE == 0 && (at.is_some() || offset > first);
        visit(Node { at, is_move, is_marked: flags & MARK != 0, depth, comment, label })?;
        forks.extend((flags & HAS_SIBLING != 0).then_some(depth));
        next_depth =
            if flags & LEAF == 0 { Some(depth + usize::from(is_move)) } else { forks.pop() };
    }
    match rest.iter().position(|byte| !matches!(byte, 0 | 0x1A | b'\r' | b'\n')) {
        Some(at) => Err(stray(rest[at], bytes.len() - rest.len() + at)),
        None => Ok(()),
    }
}

/// The point and flags, the comment, and the label.
fn take_node<'a>(rest: &mut &'a [u8]) -> Option<([u8; 2], Text<'a>, Text<'a>)> {
    let [point, flags] = take_pair(rest)?;
    let [_, more] = if flags & MORE_FLAGS == 0 { [0; 2] } else { take_pair(rest)? };
    let comment = if flags & OLD_COMMENT == 0 {
        Text::take_if(flags & COMMENT != 0, rest)?
    } else {
        Text::Old(take_through(rest, |byte| byte >= 0x80)?)
    };
    Some(([point, flags], comment, Text::take_if(more & BOARD_TEXT != 0, rest)?))
}

#[derive(Clone, Copy)]
pub(super) enum Text<'a> {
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

fn stray(byte: u8, offset: usize) -> ReadError {
    ReadError::unexpected(&format!("{byte:#04x}")).at(Place::Byte(offset))
}

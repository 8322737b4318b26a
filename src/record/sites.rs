//! The links of RenjuPortal and Renju Note, which are both for Renju on 15x15.

use super::draft::{Draft, from_top};
use super::limits::Tally;
use super::mark::letter;
use super::{Mark, Part, ReadError, Shape, pos};
use crate::game::Action;
use crate::rules::{Point, Rule, Size, Stone};

/// The game of such a link, if the line has one.
pub(super) fn read(line: &str, tally: &mut Tally) -> Option<Result<Draft, ReadError>> {
    let draft = match portal_moves(line) {
        Some(moves) => portal(moves, tally),
        None => note(note_fields(line)?, tally),
    };
    Some(draft.map(|draft| Draft { rule: Some(Rule::Renju), ..draft }))
}

/// What follows `renjuportal.com/board?mvs=`.
fn portal_moves(line: &str) -> Option<&str> {
    let lower = line.to_ascii_lowercase();
    let site = lower.find("renjuportal.")?;
    let mut keys = ["?mvs=", "&mvs=", "?mv=", "&mv="].into_iter();
    let begins = keys.find_map(|key| Some(site + lower[site..].find(key)? + key.len()))?;
    line[begins..].split(|c: char| !c.is_ascii_alphanumeric()).next()
}

/// Two hex digits a move: the column, and the row from the top.
fn portal(moves: &str, tally: &mut Tally) -> Result<Draft, ReadError> {
    let size = Size::default();
    let mut draft = Draft::new(size, tally)?;
    for at in (0..moves.len()).step_by(2) {
        let point = moves.get(at..at + 2).and_then(|pair| u8::from_str_radix(pair, 16).ok());
        let point = point.ok_or_else(|| ReadError::bad_value("mvs", &moves[at..]))?;
        draft.push(Action::Place(from_top(size, point / 16, point % 16)), tally)?;
    }
    Ok(draft)
}

/// The fragment of `renju-note.com/#g:H8I9,c:2`, on any host, if it has stones.
fn note_fields(line: &str) -> Option<&str> {
    let (before, fragment) = line.rsplit_once('#')?;
    let fragment =
        fragment.split(|c: char| !c.is_ascii_alphanumeric() && !":,".contains(c)).next()?;
    // Move text may have `#B:h8`.
    let is_in_url = before.ends_with(|c: char| c == '/' || c.is_ascii_alphabetic());
    let has_stones = |(key, _): (String, _)| key == "g" || is_in_url && (key == "b" || key == "w");
    fields(fragment).any(has_stones).then_some(fragment)
}

fn fields(fragment: &str) -> impl Iterator<Item = (String, &str)> {
    fragment.split(',').filter(|field| !field.is_empty()).map(|field| {
        let (key, value) = field.split_once(':').unwrap_or(("", field));
        (key.to_ascii_lowercase(), value)
    })
}

fn note(fragment: &str, tally: &mut Tally) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(Size::default(), tally)?;
    let (mut shown, mut marked, mut has_letters) = (0, "", false);
    for (key, value) in fields(fragment) {
        match &*key {
            "g" => {
                for word in pos::words(value) {
                    let wrong = |_| ReadError::not_a_move(draft.steps.len() + 1, word);
                    draft.push(Action::Place(word.parse().map_err(wrong)?), tally)?;
                }
            }
            "b" | "w" => {
                let board = &mut draft.record.start.board;
                for word in pos::words(value) {
                    let at = word.parse().ok().filter(|&at| board.is_vacant(at));
                    let at = at.ok_or_else(|| ReadError::bad_value(&key, word))?;
                    board.set(at, Some(Stone::BOTH[usize::from(key == "w")]));
                }
            }
            "o" => {
                draft.record.start.turn = Stone::BOTH[usize::from(value.contains(['i', 'I']))];
                has_letters = value.contains(['l', 'L']);
            }
            "c" => shown = value.parse().map_err(|_| ReadError::bad_value("c", value))?,
            "p" => marked = value,
            "l" => draft.leave_out(Part::SomeMarks),
            "" => return Err(ReadError::unexpected(value)),
            _ => draft.leave_out_field(&key),
        }
    }
    // The marks are about the position that the link shows.
    let step = draft.steps.len().min(shown).checked_sub(1);
    for (index, word) in pos::words(marked).enumerate() {
        let at: Point = word.parse().map_err(|_| ReadError::bad_value("p", word))?;
        let label = letter(index);
        tally.mark()?;
        draft.mark(
            step,
            if has_letters { Mark::label(at, &label) } else { Mark::shape(at, Shape::Circle) },
        );
    }
    Ok(draft)
}

//! Yixin-Board's `.sav` and `.pos`. Each is one line of moves, without a rule or names.

use super::draft::{Draft, from_top};
use super::limits::Tally;
use super::psq::{cells, lines};
use super::typed::looks_like_moves;
use super::{Part, ReadError};
use crate::game::Action;
use crate::rules::Size;

/// A title above a `.sav` may have so many lines.
const TITLE: usize = 4;
/// The lines of a `.pos` file's board.
const LINES: u8 = 15;

/// Whether the bytes are a count and so many different points, as there is no signature.
pub(super) fn recognises_pos(bytes: &[u8]) -> bool {
    let Some((&count, points)) = bytes.split_first() else { return false };
    let is_new = |(index, point): (usize, &u8)| !points[..index].contains(point);
    count > 0
        && points.len() == usize::from(count)
        && points.iter().all(|&point| point < LINES * LINES)
        && points.iter().enumerate().all(is_new)
        // A line end is a count too.
        && !(count.is_ascii_whitespace() && str::from_utf8(points).is_ok_and(looks_like_moves))
}

/// RenLib writes this format too, with rows for columns, which gives the game's mirror image.
pub(super) fn read_pos(bytes: &[u8], tally: &mut Tally) -> Result<Draft, ReadError> {
    let size = Size::default();
    let mut draft = Draft::new(size, tally)?;
    for point in bytes.iter().skip(1) {
        draft.push(Action::Place(from_top(size, point / LINES, point % LINES)), tally)?;
    }
    Ok(draft)
}

/// Whether the text begins with a height, a width and a count, perhaps under a title.
pub(super) fn recognises_sav(text: &str) -> bool {
    let title = lines(text).take_while(|(line, _)| numbers::<1>(line).is_none());
    let mut rest = lines(text).map(|(line, _)| line).skip(title.clone().take(TITLE).count());
    (0..3).all(|_| rest.next().and_then(numbers::<1>).is_some())
        && rest.next().is_none_or(|line| !looks_like_moves(line) && numbers::<1>(line).is_none())
        && !title.map(|(line, _)| line).any(looks_like_moves)
}

pub(super) fn read_sav(text: &str, tally: &mut Tally) -> Result<Draft, ReadError> {
    let mut rest = lines(text).skip_while(|(line, _)| numbers::<1>(line).is_none());
    let [(height, first), (width, _), (count, _)] = [(); 3].map(|()| {
        let (line, number) = rest.next().unwrap_or_default();
        (numbers(line).map_or(0, |[value]| value), number)
    });
    let size = u8::try_from(width).ok().and_then(Size::new).filter(|_| width == height);
    let unfit = || ReadError::bad_value("size", &format!("{width}x{height}")).on_line(first);
    let size = size.ok_or_else(unfit)?;
    let mut draft = Draft::new(size, tally)?;
    // What no point can name stands just off the board.
    let index = |number: i32| number.try_into().unwrap_or(size.lines());
    for _ in 0..count {
        let (line, number) = rest.next().ok_or_else(|| ReadError::Truncated.on_line(first))?;
        let [row, column] =
            numbers(line).ok_or_else(|| ReadError::unexpected(line).on_line(number))?;
        draft.push(Action::Place(from_top(size, index(column), index(row))), tally)?;
    }
    let mut has_text = lines(text).next().is_some_and(|(_, number)| number < first);
    for (line, number) in rest {
        if numbers::<2>(line).is_some() {
            return Err(ReadError::unexpected(line).on_line(number));
        }
        has_text = true;
    }
    if has_text {
        draft.leave_out(Part::Text);
    }
    Ok(draft)
}

/// A line of just so many numbers.
fn numbers<const N: usize>(line: &str) -> Option<[i32; N]> {
    let mut words = cells(line).flat_map(str::split_whitespace);
    let mut numbers = [0; N];
    for number in &mut numbers {
        *number = words.next()?.parse().ok()?;
    }
    words.next().is_none().then_some(numbers)
}

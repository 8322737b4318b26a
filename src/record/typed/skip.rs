//! Where a game with a slip in it ends, so that the games after it can be read.

use super::line::{Kind, Line, Seen, is_game_a_line, points};
use crate::record::ReadError;

/// Whether an error leaves it clear which lines are whose.
pub(super) fn is_about_one_game(error: &ReadError) -> bool {
    use ReadError::{Brackets, NotAMove, NumberMissing, WrongNumber};
    matches!(error, NotAMove { .. } | NumberMissing { .. } | WrongNumber { .. } | Brackets)
}

/// Whether the lines below a bad one are a game each, and so that one is too.
pub(super) fn is_list<'a>(below: impl Iterator<Item = Line<'a>>) -> bool {
    is_game_a_line(below.take_while(|line| line.kind() == Kind::Moves && !line.begins_game()))
}

/// How many of the lines below a bad one are the same game's. None if they or those above it may
/// hold another.
pub(super) fn rest_of_game<'a>(
    seen: &Seen,
    bad: Line<'a>,
    below: impl Iterator<Item = Line<'a>>,
) -> Option<usize> {
    let mut repeats = seen.repeats(points(bad.text));
    let mut seen = seen.clone();
    seen.add(points(bad.text));
    let (mut count, mut is_after_blank) = (0, false);
    for line in below {
        match line.kind() {
            Kind::Divider => break,
            Kind::Blank => is_after_blank = true,
            Kind::Moves if line.begins_game() => break,
            Kind::Moves if is_after_blank && line.first_number().is_none() => return None,
            Kind::Field(..) | Kind::Words | Kind::Sentence(..) if is_after_blank => break,
            _ => {
                repeats += seen.repeats(points(line.text));
                seen.add(points(line.text));
                is_after_blank = false;
            }
        }
        count += 1;
    }
    (repeats < 2).then_some(count)
}

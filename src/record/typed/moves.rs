//! The moves of one game. Each number and colour among them is checked against its move.

use crate::game::Action;
use crate::record::draft::Draft;
use crate::record::limits::Tally;
use crate::record::result::{self, Stated};
use crate::record::words::{Word, words};
use crate::record::{Part, ReadError};
use crate::rules::Stone;

pub(in crate::record) struct Moves {
    pub draft: Draft,
    numbering: Numbering,
    /// A bracket has closed, so a further move would be outside it.
    is_closed: bool,
    /// A result has come after the moves.
    pub has_ended: bool,
}

impl Moves {
    pub fn new(draft: Draft) -> Self {
        Self { draft, numbering: Numbering::default(), is_closed: false, has_ended: false }
    }

    pub fn turn(&self) -> Stone {
        let first = self.draft.record.start.turn;
        if self.draft.steps.len().is_multiple_of(2) { first } else { first.other() }
    }

    pub fn add_line(&mut self, line: &str, tally: &mut Tally) -> Result<(), ReadError> {
        let mut colour = None;
        let mut words = words(line);
        loop {
            let rest = words.rest();
            let Some((word, spelled)) = words.next() else { return Ok(()) };
            let number = self.draft.steps.len() + 1;
            if !matches!(word, Word::Move(_))
                && let Some(stated) = Stated::in_text(rest, Some(self.turn()))
            {
                return self.end(stated, spelled);
            }
            match word {
                Word::Close => self.is_closed = true,
                _ if self.has_ended => return Err(ReadError::unexpected(spelled)),
                Word::Open if number == 1 => {}
                Word::Open => return Err(ReadError::Brackets),
                Word::Move(_) | Word::Dashes if self.is_closed => return Err(ReadError::Brackets),
                Word::Move(_) | Word::Dashes if colour.is_some_and(|it| it != self.turn()) => {
                    return Err(ReadError::WrongSide { number, turn: self.turn() });
                }
                Word::Move(action) => self.draft.push(action, tally)?,
                Word::Dashes => self.draft.push(Action::Pass, tally)?,
                Word::Numbering(given) => self.numbering.check(given, number)?,
                // Any other bare number is a slip, as 19 for i9.
                Word::Number(given) if self.numbering.check(given, number).is_ok() => {}
                Word::Number(given) if given <= number => self.numbering.check(given, number)?,
                Word::Result(score) => {
                    let result = score.map(|score| result::of_score(score, Stone::Black));
                    self.end(Stated { result, won_by: None }, spelled)?;
                }
                Word::Side(side) => colour = Some(side),
                Word::Caption => {}
                Word::Number(_) | Word::Other => {
                    return Err(ReadError::not_a_move(number, spelled));
                }
            }
            if words.is_before_judgement() && matches!(word, Word::Move(_)) {
                self.draft.leave_out(Part::Marks);
            }
        }
    }

    /// A result may be given twice, but not two results.
    pub fn end(&mut self, stated: Stated, spelled: &str) -> Result<(), ReadError> {
        self.has_ended = true;
        let record = &self.draft.record;
        if record.result.zip(stated.result).is_some_and(|(earlier, now)| earlier != now) {
            return Err(ReadError::unexpected(spelled));
        }
        self.draft.state(Stated {
            result: stated.result.or(record.result),
            won_by: stated.won_by.or(record.won_by),
        });
        Ok(())
    }
}

/// A game's numbers count up by one, and all count moves or all count pairs.
#[derive(Clone, Copy, Default)]
pub(in crate::record) struct Numbering {
    last: Option<usize>,
    not_moves: bool,
    not_pairs: bool,
}

impl Numbering {
    /// `given` stands before the move of this `number`. An error changes nothing.
    pub fn check(&mut self, given: usize, number: usize) -> Result<(), ReadError> {
        // The second of a pair may repeat its number, as in `2... g7`.
        let repeats = self.last == Some(given) && number.is_multiple_of(2);
        let expected = self.last.map_or(number, |last| last + 1);
        if given > expected {
            return Err(ReadError::NumberMissing { missing: expected, given });
        }
        let not_moves = self.not_moves || given != number;
        let not_pairs =
            self.not_pairs || given != number.div_ceil(2) || (number.is_multiple_of(2) && !repeats);
        if not_moves && not_pairs {
            return Err(ReadError::WrongNumber { number, given });
        }
        *self = Self { last: Some(given), not_moves, not_pairs };
        Ok(())
    }
}

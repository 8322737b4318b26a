//! PlayOK's turns, which alternate between two seats, not colours.

use super::draft::Draft;
use super::limits::Tally;
use super::typed::Numbering;
use super::words::{Word, words};
use super::{GameResult, Part, ReadError, result};
use crate::game::{Action, Choice, Choices, Protocol};
use crate::rules::Stone;

/// The most stones that Swap2 puts down before colours are chosen.
const OPENING: usize = 5;

/// Whether the turns begin with Swap2's choice of colour, and not with a move's colour or a winner.
pub(super) fn chooses_colour<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    use Word::{Dashes, Move, Result, Side};
    let turns = lines.flat_map(words).map(|(word, _)| word);
    let turns: Vec<_> = turns.filter(|word| !matches!(word, Word::Numbering(_))).take(8).collect();
    match turns[..] {
        [Move(_), Move(_), Move(_), Side(side), ref rest @ ..] => match rest.first() {
            None | Some(Dashes | Result(_)) => true,
            Some(next) => side == Stone::Black && matches!(next, Move(_)),
        },
        [Move(_), Move(_), Move(_), Move(_), Move(_), Dashes, Side(_), ..] => true,
        _ => false,
    }
}

/// One game being read. Until it is finished, its players and its result are the seats', with
/// the first seat as Black.
pub(super) struct Table {
    draft: Draft,
    turns: usize,
    numbering: Numbering,
    /// The first seat's colour, once chosen.
    first_seat: Option<Stone>,
    has_ended: bool,
}

impl Table {
    pub fn new(draft: Draft) -> Self {
        Self {
            draft,
            turns: 0,
            numbering: Numbering::default(),
            first_seat: None,
            has_ended: false,
        }
    }

    pub fn add_line(&mut self, line: &str, tally: &mut Tally) -> Result<(), ReadError> {
        for (word, spelled) in words(line) {
            let moves = self.draft.steps.len();
            let of_seat =
                |stone: Stone| if self.turns.is_multiple_of(2) { stone } else { stone.other() };
            match word {
                _ if self.has_ended => return Err(ReadError::unexpected(spelled)),
                Word::Numbering(given) => {
                    self.numbering.check(given, self.turns + 1)?;
                    continue;
                }
                Word::Result(score) => {
                    let result = score.map(|score| result::of_score(score, Stone::Black));
                    self.draft.record.result = result.or(self.draft.record.result);
                    self.has_ended = true;
                }
                // Filler and passes look alike. A real pass shows when a colour moves again.
                Word::Dashes | Word::Move(Action::Pass) => {}
                Word::Move(action) => {
                    if of_seat(self.first_seat.unwrap_or(Stone::Black)).index() != moves % 2 {
                        self.draft.push(Action::Pass, tally)?;
                    }
                    self.draft.push(action, tally)?;
                }
                Word::Side(chosen) if self.first_seat.is_none() => {
                    self.first_seat = Some(of_seat(chosen));
                    self.draft.record.opening = swap2(moves, of_seat(chosen));
                }
                Word::Open | Word::Close => return Err(ReadError::Brackets),
                _ => return Err(ReadError::not_a_move(moves + 1, spelled)),
            }
            self.turns += 1;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Draft {
        let without_swap = (self.draft.steps.len() > OPENING).then_some(Stone::Black);
        let first_seat = self.first_seat.or(without_swap);
        let record = &mut self.draft.record;
        if first_seat == Some(Stone::White) {
            record.players.reverse();
        }
        match (record.result, first_seat) {
            (Some(GameResult::Win(seat)), Some(Stone::White)) => {
                record.result = Some(GameResult::Win(seat.other()));
            }
            // A game given up before colours were chosen has a winner, but no winning colour.
            (Some(GameResult::Win(_)), None) => {
                (record.result, record.won_by) = (None, None);
                self.draft.leave_out(Part::Result);
            }
            _ => {}
        }
        self.draft
    }
}

/// The choices that give the first seat this colour after so many stones.
fn swap2(stones: usize, first_seat: Stone) -> Choices {
    let colour = [Choice::Stay, Choice::Swap][first_seat.index()];
    let made = (stones == OPENING).then_some(Choice::AddTwo).into_iter().chain([colour]);
    Choices { protocol: Protocol::Swap2, made: made.map(Action::Choose).collect() }
}

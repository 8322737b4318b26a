//! The coach's findings in words. "Forced" is said only of what the solver has proven.

use crate::app::table::Table;
use crate::app::text::{Language, Text};
use gomoku::coach::{Cause, Fault, Goal, Hint, Idea, Moment, Outlook, Row, RowKind};
use gomoku::game::{Game, Outcome};
use gomoku::rules::{Point, Stone};

/// A win of this many plies makes an Expert puzzle, so overlooking it is no blunder.
const LONG_WIN: u32 = 13;

/// Players count their own stones, not both sides'.
fn own_moves(plies: u32) -> u32 {
    plies.div_ceil(2)
}

/// The better move may answer a row with a threat elsewhere, which is not a block.
fn blocks(at: Point, row: &Row) -> bool {
    let [first, .., last] = row.stones[..] else { return false };
    let from_first = |to: Point| {
        let (column, row) = (i32::from(to.column), i32::from(to.row));
        (column - i32::from(first.column), row - i32::from(first.row))
    };
    let ((x, y), (along_x, along_y)) = (from_first(at), from_first(last));
    x * along_y == y * along_x && first.distance(at).min(last.distance(at)) <= 2
}

impl Language {
    /// The first step of a hint for the side to move.
    pub fn idea(self, idea: Idea, turn: Stone) -> String {
        let about_foe = |text| self.fill(text, &[&self.colour(turn.other())]);
        match idea {
            Idea::MakeFive => self.say(Text::IdeaFive),
            Idea::ForcedWin(plies) => self.fill(Text::IdeaWin, &[&own_moves(plies)]),
            Idea::BlockFour => about_foe(Text::IdeaBlockFour),
            Idea::CannotBlock => about_foe(Text::IdeaCannotBlock),
            Idea::AnswerThree => about_foe(Text::IdeaAnswerThree),
            Idea::StopAttack => about_foe(Text::IdeaStopAttack),
            _ => self.say(Text::IdeaBuild),
        }
    }

    /// The second step.
    pub fn hinted_move(self, hint: &Hint) -> String {
        let Some(at) = hint.line.first() else { return self.say(Text::OnlyPass) };
        let text = match hint.idea {
            Idea::MakeFive => Text::PlayFive,
            Idea::ForcedWin(_) => Text::PlayWin,
            Idea::CannotBlock => Text::TooLate,
            Idea::BlockFour | Idea::AnswerThree => Text::PlayBlock,
            _ => Text::PlayThis,
        };
        self.fill(text, &[at])
    }

    /// A line's worth to the side to move, in a few characters.
    pub fn outlook(self, outlook: Outlook) -> String {
        match outlook {
            Outlook::Wins(plies) => self.fill(Text::ForcedWinIn, &[&own_moves(plies)]),
            Outlook::SeemsWon => self.say(Text::SeemsWon),
            Outlook::Open(percent) => self.fill(Text::AboutPercent, &[&percent]),
            Outlook::SeemsLost => self.say(Text::SeemsLost),
            Outlook::Loses(plies) => self.fill(Text::ForcedLossIn, &[&own_moves(plies)]),
        }
    }

    pub fn verdict(self, cause: Cause, winner: Option<Stone>, game: &Game) -> String {
        let Some(winner) = winner else { return self.say(Text::CauseNoWinner) };
        let [winner, loser] = [winner, winner.other()].map(|stone| self.colour(stone));
        match cause {
            Cause::Move(number) => self.fill(Text::CauseMove, &[&number, &winner, &loser]),
            Cause::Gradual(0) => self.fill(Text::CauseStart, &[&winner]),
            Cause::Gradual(number) => self.fill(Text::CauseGradual, &[&number, &winner]),
            _ if matches!(game.outcome(), Some(Outcome::Time { .. })) => {
                self.fill(Text::CauseTime, &[&winner, &loser])
            }
            _ => self.fill(Text::CauseUnproven, &[&winner]),
        }
    }

    /// What a move got wrong, and what to play instead.
    pub fn moment(self, moment: &Moment, table: &Table) -> String {
        let Some((stone, action)) = table.game.moves().nth(moment.number - 1) else {
            return String::new();
        };
        let (number, played, better) = (moment.number, self.action(action), moment.better);
        let who = match table.you() {
            Some(you) if you == stone => self.fill(Text::YourMoveAt, &[&number, &played]),
            _ => self.fill(Text::TheirMoveAt, &[&number, &played, &self.colour(stone)]),
        };
        let foe = self.colour(stone.other());
        let fault = match &moment.fault {
            Fault::MissedWin(1) => return self.fill(Text::MissedFive, &[&who, &better]),
            Fault::MissedWin(3) => return self.fill(Text::MissedFour, &[&who, &better]),
            Fault::MissedWin(plies) => {
                let text = if *plies < LONG_WIN { Text::MissedWin } else { Text::MissedLongWin };
                return self.fill(text, &[&who, &better, &own_moves(*plies)]);
            }
            Fault::Slip(from, to) => {
                return self.fill(Text::Slipped, &[&who, &better, from, to, &self.colour(stone)]);
            }
            Fault::MissedBlock(row) => {
                let ends: Vec<_> = row
                    .stones
                    .first()
                    .into_iter()
                    .chain(row.stones.last())
                    .map(ToString::to_string)
                    .collect();
                let text = if row.kind == RowKind::Four { Text::LeftFour } else { Text::LeftThree };
                self.fill(text, &[&who, &foe, &ends.join("–")])
            }
            Fault::AllowedWin(plies) => {
                let text = if *plies < LONG_WIN { Text::AllowedWin } else { Text::AllowedLongWin };
                self.fill(text, &[&who, &foe, &own_moves(*plies)])
            }
            _ => who,
        };
        let remedy = match (moment.goal, &moment.fault) {
            (Goal::Outlast(_), _) => Text::WouldDelay,
            (_, Fault::MissedBlock(row)) if blocks(better, row) => Text::WouldStop,
            _ => Text::SeemsToHold,
        };
        fault + &self.fill(remedy, &[&better])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gomoku::{coach::rows, record::link};

    #[test]
    fn only_a_point_in_or_next_to_the_row_is_called_a_block() {
        let game = link::read("moves=h8a1i9a3k11").unwrap();
        let three = &rows(game.position(), Stone::Black)[0];
        let called = ["j10", "g7", "l12", "j9", "c3"].map(|at| blocks(at.parse().unwrap(), three));
        assert_eq!(called, [true, true, true, false, false]);
    }
}

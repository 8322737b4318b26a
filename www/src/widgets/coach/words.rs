//! The coach's findings in words. "Forced" is said only of what the solver has proven.

use crate::model::matchup::Matchup;
use crate::text::{Language, Text};
use crate::worker::tasks::Reviewed;
use gomoku::coach::{
    Cause, Fault, Goal, Hint, Idea, Judgement, Moment, Outlook, Row, RowKind, Verdict,
};
use gomoku::game::{Game, Outcome};
use gomoku::rules::Stone;

/// A win of this many plies makes an Expert puzzle, so overlooking it is no blunder.
const LONG_WIN: u32 = 13;

/// Players count their own stones, not both sides'.
fn own_moves(plies: u32) -> u32 {
    plies.div_ceil(2)
}

/// `g9–i9`.
fn ends(row: &Row) -> String {
    let ends = row.stones.first().into_iter().chain(row.stones.last());
    ends.map(ToString::to_string).collect::<Vec<_>>().join("–")
}

/// Which moment to show first: the move that lost the game, or else the person's or the loser's
/// last mistake.
pub fn most_telling(found: &Reviewed, matchup: &Matchup) -> usize {
    let (cause, winner) = found.verdict.unwrap_or((Cause::NoWinner, None));
    let learner = matchup.you().or(winner.map(Stone::other));
    let rank = |moment: &Moment| {
        let own = matchup.game.moves().nth(moment.number - 1).map(|it| it.0) == learner;
        (cause == Cause::Move(moment.number), own)
    };
    found.moments.iter().enumerate().max_by_key(|(_, it)| rank(it)).map_or(0, |it| it.0)
}

impl Language {
    /// One sentence on the player's own mistake, which does not give the better move away.
    pub fn what_decided(self, moment: &Moment, foe: &str) -> String {
        let text = match &moment.fault {
            Fault::MissedWin(_) => Text::DecidedMissedWin,
            Fault::MissedBlock(row) if row.kind == RowKind::Four => Text::DecidedFour,
            Fault::MissedBlock(_) => Text::DecidedThree,
            Fault::AllowedWin(_) => Text::DecidedThreats,
            Fault::Slip(..) => Text::DecidedSlip,
        };
        self.fill(text, &[&moment.number, &foe])
    }

    /// The first step of a hint for the side to move.
    pub fn idea(self, hint: &Hint, turn: Stone) -> String {
        let about_foe = |text| self.fill(text, &[&self.colour(turn.other())]);
        match hint.idea {
            Idea::MakeFive => self.say(Text::IdeaFive),
            Idea::ForcedWin(plies) => self.fill(Text::IdeaWin, &[&own_moves(plies)]),
            Idea::BlockFour => about_foe(Text::IdeaBlockFour),
            Idea::CannotBlock => about_foe(Text::IdeaCannotBlock),
            Idea::AnswerThree => about_foe(Text::IdeaAnswerThree),
            Idea::FourFirst => about_foe(Text::IdeaFourFirst),
            Idea::CannotBlockThree => about_foe(Text::IdeaCannotBlockThree),
            Idea::StopAttack => about_foe(Text::IdeaStopAttack),
            Idea::Build => self.say(Text::IdeaBuild),
        }
    }

    /// The second step.
    pub fn hinted_move(self, hint: &Hint, turn: Stone) -> String {
        let Some(at) = hint.line.first() else { return self.say(Text::OnlyPass) };
        let text = match hint.idea {
            Idea::MakeFive => Text::PlayFive,
            Idea::ForcedWin(_) => Text::PlayWin,
            Idea::CannotBlock => return self.say(Text::TooLate),
            Idea::BlockFour | Idea::AnswerThree => Text::PlayBlock,
            _ => Text::PlayThis,
        };
        let warning = match hint.reply {
            Outlook::Wins(_) => Text::StillForced,
            Outlook::SeemsWon => Text::StillLooksLost,
            _ => return self.fill(text, &[at]),
        };
        self.fill(text, &[at]) + &self.fill(warning, &[&self.colour(turn.other())])
    }

    /// Why a move in an exercise is refused.
    pub fn refusal(self, judgement: &Judgement, goal: Goal, foe: Stone) -> String {
        let (foe, reply) = (self.colour(foe), &judgement.reply);
        let text = match (&judgement.verdict, reply.outlook, goal) {
            (Verdict::MissedFive(at), ..) => return self.fill(Text::FiveOverlooked, &[at]),
            (_, Outlook::Wins(1), _) => Text::RefutedByFive,
            (Verdict::LeftRow(row), ..) => return self.fill(Text::RowStands, &[&foe, &ends(row)]),
            (_, Outlook::Wins(_), _) => Text::RefutedByForce,
            (.., Goal::Win) => Text::WinSlipsAway,
            _ => Text::SeemsWorse,
        };
        let at = reply.line.first().map_or(self.say(Text::Pass), ToString::to_string);
        self.fill(text, &[&foe, &at])
    }

    /// What the last move of an exercise has achieved.
    pub fn praise(self, judgement: &Judgement, goal: Goal, foe: Stone) -> String {
        let text = match (goal, judgement.reply.outlook) {
            _ if judgement.verdict == Verdict::BestTry => Text::SolvedBestTry,
            (Goal::Keep(_), _) => Text::SolvedBetter,
            (_, Outlook::Wins(_) | Outlook::SeemsWon) => Text::SolvedOutlast,
            _ => Text::SolvedHold,
        };
        self.fill(text, &[&self.colour(foe)])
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
    pub fn moment(self, moment: &Moment, matchup: &Matchup) -> String {
        let Some((stone, action)) = matchup.game.moves().nth(moment.number - 1) else {
            return String::new();
        };
        let (number, played, better) = (moment.number, self.action(action), moment.better);
        let who = match matchup.you() {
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
                let text = if row.kind == RowKind::Four { Text::LeftFour } else { Text::LeftThree };
                self.fill(text, &[&who, &foe, &ends(row)])
            }
            Fault::AllowedWin(plies) => {
                let text = if *plies < LONG_WIN { Text::AllowedWin } else { Text::AllowedLongWin };
                self.fill(text, &[&who, &foe, &own_moves(*plies)])
            }
        };
        let remedy = match (moment.goal, &moment.fault) {
            (Goal::Outlast(_), _) => Text::WouldDelay,
            (_, Fault::MissedBlock(_)) if moment.better_blocks => Text::WouldStop,
            _ => Text::SeemsToHold,
        };
        fault + &self.fill(remedy, &[&better])
    }
}

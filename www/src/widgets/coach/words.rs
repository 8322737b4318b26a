//! The coach's findings in words. "Forced" is said only of what the solver has proven.

use crate::text::{Language, Text};
use gomoku::coach::{Goal, Hint, Idea, Judgement, Outlook, Row, RowKind, Verdict};
use gomoku::rules::{Point, Stone};

/// Players count their own stones, not both sides'.
pub(super) fn own_moves(plies: u32) -> u32 {
    plies.div_ceil(2)
}

/// `g9–i9`.
fn ends(row: &Row) -> String {
    let ends = row.stones.first().into_iter().chain(row.stones.last());
    ends.map(ToString::to_string).collect::<Vec<_>>().join("–")
}

impl Language {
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
        let mut words = self.fill(text, &[at]);
        if hint.idea == Idea::BlockFour {
            words += &self.if_far_block(&hint.rows, *at);
        }
        let warning = match hint.reply {
            Outlook::Wins(_) => Text::StillForced,
            Outlook::SeemsWon => Text::StillLooksLost,
            _ => return words,
        };
        words + &self.fill(warning, &[&self.colour(turn.other())])
    }

    /// Why a block stops these fours, if it is not where they would become five. Only Caro has such.
    pub(super) fn if_far_block(self, rows: &[Row], block: Point) -> String {
        let is_far = |it: &Row| it.kind == RowKind::Four && !it.points.contains(&block);
        if rows.iter().any(is_far) {
            format!(" {}", self.say(Text::ShutFive))
        } else {
            String::new()
        }
    }

    /// Why a move in an exercise is refused.
    pub fn refusal(self, judgement: &Judgement, goal: Goal, foe: Stone) -> String {
        let (foe, reply) = (self.colour(foe), &judgement.reply);
        let text = match (&judgement.verdict, reply.outlook, goal) {
            (Verdict::MissedFive(at), ..) => return self.fill(Text::FiveOverlooked, &[at]),
            (_, Outlook::Wins(1), _) => Text::RefutedByFive,
            (Verdict::LeftRow(row), ..) => return self.fill(Text::RowStands, &[&foe, &ends(row)]),
            (_, Outlook::Wins(plies), _) => {
                return self.fill(Text::RefutedByForce, &[&foe, &own_moves(plies)]);
            }
            (_, Outlook::Loses(_) | Outlook::SeemsLost, Goal::Finish) => Text::NotTheQuickest,
            (.., Goal::Win | Goal::Finish) => Text::WinSlipsAway,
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
            (Goal::Win | Goal::Finish, _) => Text::SolvedStart,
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
}

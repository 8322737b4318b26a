//! An opponent who has gone, and the game that is ended for it.

use super::Room;
use crate::context::Context;
use crate::io::view::View;
use crate::model::time::Time;
use crate::text::{Language, Text};
use gomoku::game::Outcome;

impl Room {
    /// When the player may end the game.
    pub(super) fn claim_from(&self) -> Option<Time> {
        Some(self.heard + self.state.as_ref().filter(|_| self.is_up())?.claim_in_ms?)
    }

    pub(super) fn is_called_off(&self) -> bool {
        let is_left = self.state.as_ref().is_some_and(|it| it.abandoned_by.is_some());
        is_left && self.matchup.game.outcome() == Some(&Outcome::Agreement)
    }

    /// In place of the resignation or agreement that stands for it.
    pub(super) fn abandonment(&self, language: Language) -> Option<String> {
        let gone = self.state.as_ref()?.abandoned_by?;
        let text = match self.matchup.you() {
            Some(you) if you == gone && !self.is_called_off() => Text::LostByAbsence,
            _ if self.is_called_off() => Text::CalledOff,
            _ => Text::WonByAbsence,
        };
        let names = [gone.other(), gone].map(|it| self.matchup.name(it, language));
        Some(match text {
            Text::WonByAbsence if self.matchup.you().is_some() => {
                language.fill(Text::YouWinByAbsence, &[&names[1]])
            }
            _ => language.fill(text, &[&names[0], &names[1]]),
        })
    }

    /// Fills the card once the wait is over, and returns whether it is.
    pub(super) fn view_claim(&self, cx: &Context, view: &mut View) -> bool {
        let (Some(state), Some(you), language) = (&self.state, self.matchup.you(), cx.language())
        else {
            return false;
        };
        let is_due = self.claim_from().is_some_and(|it| it <= cx.now);
        if is_due {
            let win = state.may_claim_win.then_some(("claim-win", Text::ClaimWin));
            let answers = win.into_iter().chain([("call-off", Text::CallOff)]);
            let question =
                language.fill(Text::HasGone, &[&self.matchup.name(you.other(), language)]);
            view.card_asks(
                question,
                answers.map(|it| (it.0.to_owned(), language.say(it.1))).collect(),
            );
        }
        is_due
    }
}

//! A game and its players, in words.

use super::Matchup;
use crate::text::{Language, Text};
use gomoku::game::{Action, Choice, Outcome};
use gomoku::rules::Stone;

impl Language {
    /// None for an ending, which the status tells, and for the player's own choice.
    pub fn last_action(self, matchup: &Matchup) -> Option<String> {
        let game = &matchup.game;
        let (action, mut before) = (*game.actions().last()?, game.clone());
        before.undo();
        let chooser = game.colour_of(before.seat_to_act());
        let text = match action {
            Action::Offer(at) => return Some(self.fill(Text::Offered, &[&at])),
            Action::Choose(_) if matchup.you() == Some(chooser) => return None,
            Action::Choose(Choice::Declare(count)) => {
                return Some(self.fill(Text::Declares, &[&matchup.name(chooser, self), &count]));
            }
            Action::Choose(Choice::AddTwo) => Text::AddsTwo,
            Action::Choose(Choice::OfferTen) => Text::OffersTen,
            Action::Choose(_) => Text::TakesColour,
            _ => return self.last_move(game).filter(|_| action.is_move()),
        };
        let name = matchup.name(chooser, self);
        Some(if text == Text::TakesColour {
            self.fill(text, &[&name, &self.colour(chooser)])
        } else {
            self.fill(text, &[&name])
        })
    }

    /// What the player has called it, or else its pairing.
    pub fn heading(self, matchup: &Matchup) -> String {
        if matchup.name.is_empty() { self.pairing(matchup) } else { matchup.name.clone() }
    }

    /// How it ended, if that is known and the result does not say so.
    pub fn ending(self, matchup: &Matchup) -> Option<String> {
        let stated = matchup.imported.as_ref().map_or("", |it| &it.won_by);
        Some(self.say(match (matchup.game.outcome(), stated) {
            _ if matchup.sitting.was_left => Text::EndLeft,
            _ if matchup.result().is_empty() => return None,
            (Some(Outcome::Resignation { .. }), _) | (_, "resignation") => Text::EndResignation,
            (_, "time") => Text::EndTime,
            (_, "forfeit") => Text::EndForfeit,
            (Some(Outcome::Five { .. }), _) => Text::EndFive,
            (Some(Outcome::FullBoard), _) => Text::EndFullBoard,
            (Some(Outcome::TwoPasses), _) => Text::EndPasses,
            (Some(Outcome::Agreement), _) => Text::EndAgreement,
            (Some(Outcome::Time { .. }) | None, _) => return None,
        }))
    }

    /// Who played, or the file's title where it names nobody.
    pub fn pairing(self, matchup: &Matchup) -> String {
        let title =
            matchup.imported.as_ref().map(|it| it.title.clone()).filter(|it| !it.is_empty());
        let [black, white] = Stone::BOTH.map(|stone| matchup.name(stone, self));
        let nameless = matchup.seats.iter().all(|seat| seat.name.is_empty());
        title.filter(|_| nameless).unwrap_or_else(|| self.fill(Text::Versus, &[&black, &white]))
    }

    pub fn result(self, matchup: &Matchup) -> String {
        let (result, help) = (matchup.result(), matchup.help);
        let words = match result.parse::<Stone>() {
            Ok(winner) if matchup.you() == Some(winner) => self.say(match () {
                () if help.hints > 0 => Text::WonWithHints,
                () if help.undos > 0 => Text::WonWithUndo,
                () if help.head_start => Text::WonWithHeadStart,
                () => Text::YouWon,
            }),
            Ok(winner) => self.fill(Text::Won, &[&matchup.name(winner, self)]),
            Err(_) if !result.is_empty() => self.say(Text::Draw),
            Err(_) => self.say(if matchup.imported.is_some() {
                Text::ResultUnknown
            } else {
                Text::Unfinished
            }),
        };
        let on_time = matches!(matchup.game.outcome(), Some(Outcome::Time { .. }));
        if on_time { self.fill(Text::OnTime, &[&words]) } else { words }
    }
}

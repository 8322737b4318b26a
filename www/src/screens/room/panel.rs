//! What the screen of a room shows.

use super::connection::Connection;
use super::{Room, proposal};
use crate::context::Context;
use crate::io::command::Question;
use crate::io::scene::{Mark, Scene};
use crate::io::view::View;
use crate::model::time::Time;
use crate::text::{Language, Text};
use crate::widgets::live::question;
use crate::widgets::live::{panel, prompt};
use gomoku::game::{Action, Step};
use gomoku::room::{Proposal, Refusal, State};
use gomoku::rules::Stone;

impl Room {
    pub(super) fn draw(&self, cx: &Context, now: Time) -> Scene {
        let game = &self.matchup.game;
        // A stone is a ghost until the server has stored it.
        let sent = match self.outbox.action() {
            Some(Action::Place(at) | Action::Offer(at)) => vec![Mark::Ghost(at, game.turn())],
            _ => Vec::new(),
        };
        self.board.scene(&self.matchup, sent, cx, now)
    }

    pub(super) fn show(&self, cx: &Context, view: &mut View) {
        let language = cx.language();
        let presence = |stone: Stone| {
            let player = &self.state.as_ref().filter(|_| self.is_up())?.players[stone.index()];
            Some(language.say(match player {
                None => Text::NotHereYet,
                Some(player) if player.connected => Text::Connected,
                Some(_) => Text::Away,
            }))
        };
        panel::view(
            &self.matchup,
            "beside",
            self.matchup.you().unwrap_or(Stone::White),
            presence,
            cx,
            view,
        );
        self.view_reactions(self.matchup.you().unwrap_or(Stone::White), cx, view);
        // Until the server has answered, the link may lead nowhere.
        if self.state.is_some() {
            self.link.view(view);
        }
        self.buttons(cx, view);
        let send = if cx.device.share_sheet { Text::SendLink } else { Text::CopyLink };
        view.text("#send-invitation", language.say(send));
        view.text("#invitation-status", cx.delivery.map(|it| language.say(it)).unwrap_or_default());
        if let Some(question) = self.asking {
            return question::view(question, language, view);
        }
        let (status, words) = match (&self.state, self.obstacle) {
            (_, Some(Text::RoomIsGone)) => (Text::CannotGoOn, self.obstacle),
            (_, Some(obstacle)) => (Text::CannotJoin, Some(obstacle)),
            (None, _) if self.is_shut_out() => (Text::NoAnswer, Some(Text::KeepsCalling)),
            (None, _) => (Text::Connecting, None),
            (Some(state), _) if self.is_up() => return self.card(state, cx, view),
            _ if self.outbox.requests().is_empty() => (Text::Reconnecting, Some(Text::SeatIsKept)),
            _ => (Text::Reconnecting, Some(Text::WillBeSent)),
        };
        view.card_says(language.say(status), words.map(|it| language.say(it)).unwrap_or_default());
    }

    pub(super) fn status(&self, language: Language) -> String {
        self.abandonment(language).unwrap_or_else(|| panel::status(&self.matchup, language))
    }

    fn is_shut_out(&self) -> bool {
        let has_failed = self.connection.as_ref().is_some_and(Connection::has_failed);
        self.obstacle.is_some() || self.state.is_none() && has_failed
    }

    /// Why things stand still, where the player could not tell.
    fn hitch(&self, state: &State, cx: &Context) -> Option<String> {
        let (language, game) = (cx.language(), &self.matchup.game);
        let is_away = state.players[game.actor().index()].as_ref().is_some_and(|it| !it.connected);
        let is_held = state.terms.clock.is_some() && state.running.is_none() && is_away;
        if state.you.is_none() && cx.library.trouble.is_some() {
            Some(language.say(Text::SeatForgotten))
        } else if is_held && !game.actions().is_empty() && !self.matchup.is_over() {
            Some(language.fill(Text::ClockWaits, &[&self.matchup.name(game.actor(), language)]))
        } else {
            None
        }
    }

    fn card(&self, state: &State, cx: &Context, view: &mut View) {
        let (matchup, game, language) = (&self.matchup, &self.matchup.game, cx.language());
        let status = match (self.is_waiting(), state.you) {
            (true, Some(_)) => language.say(Text::WaitingForFriend),
            (true, None) => language.say(Text::SeatFreed),
            (false, _) => self.status(language),
        };
        if !self.outbox.has_unseen() && self.view_claim(cx, view) {
            return;
        }
        if self.outbox.has_unseen() {
            view.card_says(status, language.say(Text::Sending));
        } else if state.paused && !matches!(game.step(), Step::Choose(_) | Step::Declare) {
            view.card_says(status, language.say(Text::ClocksStopped));
        } else if let Some(asked) = state.proposal.filter(|_| state.you.is_some()) {
            let words = proposal::words(asked, matchup, language);
            let accept = match asked {
                (_, by) if state.you == Some(by) => None,
                (Proposal::Draw, _) => Some("accept:draw"),
                (Proposal::TakeBack, _) => Some("accept:take-back"),
                // The result stays in sight, and the buttons below answer.
                _ => None,
            };
            match accept.map(|it| [(it, Text::Accept), ("decline", Text::Decline)]) {
                Some(choices) => view.card_asks(words, answers(choices, language)),
                None => view.card_says(status, words),
            };
        } else if let Some(hitch) = self.hitch(state, cx) {
            view.card_says(status, hitch);
        } else if self.is_waiting() || !prompt::view(matchup, &status, language, view) {
            let mode = [
                state.you.is_none().then(|| language.say(Text::YouAreWatching)),
                Some(language.rule_name(game.rule())),
                language.protocol_name(game.protocol()),
                state.terms.clock.map(|it| language.time_control(it)),
                (state.spectators > 0)
                    .then(|| language.fill(Text::Spectators, &[&state.spectators])),
            ];
            let mode = mode.into_iter().flatten().collect::<Vec<_>>().join(" · ");
            // The count stands where a clock would.
            let count =
                state.terms.clock.is_none().then(|| language.move_count(game.moves().count()));
            view.card(status, mode, count.unwrap_or_default(), matchup.is_over());
        }
    }

    fn buttons(&self, cx: &Context, view: &mut View) {
        let (matchup, game, language) = (&self.matchup, &self.matchup.game, cx.language());
        let (you, proposal) = (matchup.you(), self.state.as_ref().and_then(|state| state.proposal));
        let is_asking = proposal.is_some_and(|it| Some(it.1) == you);
        let main = match (you, proposal) {
            _ if self.is_shut_out()
                && self.connection.as_ref().is_some_and(|it| it.hello.create.is_some()) =>
            {
                Some(("invite", Text::PlayByLink))
            }
            _ if self.is_shut_out() => Some(("switch:", Text::PlayHere)),
            _ if self.state.is_none() => None,
            (None, _) if self.is_waiting() => Some(("sit", Text::TakeSeat)),
            (None, _) => Some(("invitation", Text::Share)),
            _ if self.is_waiting() => Some(("invitation", Text::Invitation)),
            (_, Some((Proposal::Rematch, _))) if is_asking => Some(("decline", Text::Withdraw)),
            (_, Some((Proposal::Rematch, _))) => Some(("accept:rematch", Text::Accept)),
            _ => matchup.is_over().then_some(("propose:rematch", Text::Rematch)),
        };
        // In mid-game the main button must stay free to place a stone.
        let refusal = match proposal {
            Some(_) if self.is_playing() && is_asking => Some(Text::Withdraw),
            Some((Proposal::Rematch, _)) if you.is_some() && !is_asking => Some(Text::Decline),
            _ => None,
        };
        let may_propose = self.is_playing() && proposal.is_none();
        let has_room = self.state.is_some() && self.obstacle.is_none();
        let about = if self.is_waiting() { Text::AboutInvitation } else { Text::AboutWatching };
        let main = main.map(|(command, label)| (command.to_owned(), language.say(label)));
        self.board.view(game, main, cx, view);
        view.enabled("#main-action", true)
            .text("#about-invitation", language.say(about))
            .enabled("#show-invitation", has_room)
            .shown("#why", self.slot.is_some() || self.is_watched_to_the_end())
            .enabled("#share-this", self.finished_matchup().is_some())
            .shown("#take-back", self.is_live())
            .enabled("#take-back", may_propose && matchup.can_undo())
            .shown("#offer-draw", self.is_live() && refusal.is_none())
            .enabled("#offer-draw", may_propose)
            .shown("#decline", refusal.is_some())
            .text("#decline span", language.say(refusal.unwrap_or(Text::Decline)))
            .shown("#free-seat", self.may(Question::FreeSeat))
            .enabled("#why", game.moves().next().is_some())
            .enabled("#rename", you.is_some() && has_room)
            .enabled("#pass", self.may(Question::Pass))
            .enabled("#resign", self.is_playing())
            .text("#resign", language.say(Text::Resign));
    }
}

fn answers(choices: [(&str, Text); 2], language: Language) -> Vec<(String, String)> {
    choices.map(|(command, label)| (command.to_owned(), language.say(label))).into()
}

pub fn refusal(reason: Refusal) -> Text {
    match reason {
        Refusal::NoSuchRoom => Text::NoSuchRoom,
        Refusal::Version | Refusal::Malformed => Text::RoomNeedsReload,
        Refusal::Stale | Refusal::Repeated | Refusal::NoProposal => Text::GameMovedOn,
        Refusal::OutOfTurn => Text::NotYourTurn,
        Refusal::GameOver => Text::GameOver,
        Refusal::ProposalWaiting => Text::AnswerFirst,
        Refusal::NothingToTakeBack => Text::NothingToTakeBack,
        Refusal::NoTimeToTakeBack => Text::NoTimeToTakeBack,
        Refusal::SeatTaken => Text::SeatTaken,
        Refusal::TooFast => Text::TooFast,
        Refusal::TooManyRooms | Refusal::TooManyConnections => Text::ServerFull,
        Refusal::TooManySpectators => Text::RoomFull,
        Refusal::NotStored => Text::NotStored,
        _ => Text::ServerRefused,
    }
}

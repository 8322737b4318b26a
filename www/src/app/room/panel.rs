//! What the screen of a room shows.

use super::Room;
use crate::app::event::Time;
use crate::app::live::{panel, prompt};
use crate::app::scene::{Mark, Scene};
use crate::app::shell::Shell;
use crate::app::text::{Language, Text};
use crate::app::view::View;
use gomoku::game::{Action, Step};
use gomoku::room::{Proposal, Refusal, State};
use gomoku::rules::Stone;

impl Room {
    pub fn scene(&self, shell: &Shell, now: Time) -> Scene {
        let game = &self.table.game;
        // A stone is a ghost until the server has stored it.
        let sent = match self.pending {
            Some((_, Action::Place(at) | Action::Offer(at))) => vec![Mark::Ghost(at, game.turn())],
            _ => Vec::new(),
        };
        self.board.scene(game, sent, shell, now)
    }

    pub fn is_animating(&self, shell: &Shell, now: Time) -> bool {
        self.board.is_animating(&self.table.game, shell, now)
    }

    pub fn view(&self, shell: &Shell, view: &mut View) {
        let language = shell.language();
        let presence = |stone: Stone| {
            let player = &self.state.as_ref().filter(|_| self.is_up())?.players[stone.index()];
            Some(language.say(match player {
                None => Text::NotHereYet,
                Some(player) if player.connected => Text::Connected,
                Some(_) => Text::Away,
            }))
        };
        panel::view(&self.table, false, presence, shell, view);
        self.link.view(view);
        self.buttons(shell, view);
        view.text(
            "#invitation-status",
            self.delivery.map(|it| language.say(it)).unwrap_or_default(),
        );
        let (status, words) = match (&self.state, self.obstacle) {
            (_, Some(obstacle)) => (Text::CannotJoin, Some(obstacle)),
            (None, _) => (Text::Connecting, None),
            (Some(_), _) if !self.is_up() => (Text::Reconnecting, Some(Text::SeatIsKept)),
            (Some(state), _) => return self.card(state, language, view),
        };
        view.card_says(language.say(status), words.map(|it| language.say(it)).unwrap_or_default());
    }

    fn card(&self, state: &State, language: Language, view: &mut View) {
        let (table, game) = (&self.table, &self.table.game);
        let status = if self.is_waiting() {
            language.say(Text::WaitingForFriend)
        } else {
            panel::status(table, language)
        };
        let answers = |all: [(&str, Text); 2]| {
            all.map(|(command, label)| (command.to_owned(), language.say(label))).into()
        };
        if self.is_resigning {
            let question = language.say(Text::ReallyResign);
            view.card_asks(
                question,
                answers([("resign", Text::Resign), ("continue", Text::PlayOn)]),
            );
        } else if let Some((proposal, by)) = state.proposal.filter(|_| state.you.is_some()) {
            let (accept, question, waiting) = proposal_texts(proposal);
            let question = language.fill(question, &[&table.name(by, language)]);
            if state.you == Some(by) {
                view.card_says(status, language.say(waiting));
            } else if table.is_over() {
                // The result stays in sight, and the main button answers.
                view.card_says(status, question);
            } else {
                view.card_asks(
                    question,
                    answers([(accept, Text::Accept), ("decline", Text::Decline)]),
                );
            }
        } else if self.is_waiting() || !prompt::view(table, &status, language, view) {
            let mode = [
                state.you.is_none().then(|| language.say(Text::YouAreWatching)),
                Some(language.rule_name(game.rule())),
                language.protocol_name(game.protocol()),
                state.terms.clock.map(|it| language.time_control(it)),
            ];
            let progress = [
                Some(format!("{0}×{0}", game.size())),
                Some(language.move_count(game.moves().count())),
                (state.spectators > 0)
                    .then(|| language.fill(Text::Spectators, &[&state.spectators])),
            ];
            let line = |parts: &[Option<String>]| {
                parts.iter().flatten().cloned().collect::<Vec<_>>().join(" · ")
            };
            view.card(status, line(&mode), line(&progress), table.is_over());
        }
    }

    fn buttons(&self, shell: &Shell, view: &mut View) {
        let (table, game, language) = (&self.table, &self.table.game, shell.language());
        let (you, proposal) = (table.you(), self.state.as_ref().and_then(|state| state.proposal));
        let main = match (you, proposal) {
            _ if !self.is_up() && self.obstacle.is_some() => Some(("switch:", Text::PlayHere)),
            (None, _) => Some(("invitation", Text::Share)),
            _ if self.is_waiting() => Some(("invitation", Text::Invitation)),
            (_, Some((Proposal::Rematch, by))) if you == Some(by) => {
                Some(("decline", Text::Withdraw))
            }
            (_, Some((Proposal::Rematch, _))) => Some(("accept:rematch", Text::Accept)),
            _ => table.is_over().then_some(("propose:rematch", Text::Rematch)),
        };
        let may_propose = self.is_playing() && proposal.is_none();
        let is_seated = you.is_some() && !table.is_over();
        let about = if self.is_waiting() { Text::AboutInvitation } else { Text::AboutWatching };
        self.board.view(game, main, shell, view);
        view.text("#about-invitation", language.say(about))
            .shown("#why", self.slot.is_some())
            .enabled("#share-this", table.is_over())
            .shown("#take-back", is_seated)
            .enabled("#take-back", may_propose && table.can_undo())
            .shown("#offer-draw", is_seated)
            .enabled("#offer-draw", may_propose)
            .enabled("#why", game.moves().next().is_some())
            .enabled("#rename", you.is_some() && self.is_up())
            .enabled("#pass", self.may_act() && game.step() == Step::Play)
            .enabled("#resign", self.is_playing())
            .text("#resign", language.say(Text::Resign));
    }
}

/// The command that accepts it, how it is put to the opponent, and what the proposer reads meanwhile.
pub fn proposal_texts(proposal: Proposal) -> (&'static str, Text, Text) {
    match proposal {
        Proposal::Draw => ("accept:draw", Text::OffersDraw, Text::DrawOffered),
        Proposal::TakeBack => ("accept:take-back", Text::AsksTakeBack, Text::TakeBackAsked),
        _ => ("accept:rematch", Text::AsksRematch, Text::RematchAsked),
    }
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
        Refusal::TooFast => Text::TooFast,
        Refusal::TooManyRooms | Refusal::TooManyConnections => Text::ServerFull,
        Refusal::TooManySpectators => Text::RoomFull,
        Refusal::NotStored => Text::NotStored,
        _ => Text::ServerRefused,
    }
}

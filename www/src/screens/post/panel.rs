//! What the screen of a game by link shows.

use super::Post;
use super::letter::Letter;
use crate::context::Context;
use crate::io::command::Question;
use crate::io::scene::{Mark, Scene};
use crate::io::view::View;
use crate::model::time::Time;
use crate::text::{Language, Text};
use crate::widgets::live::{panel, prompt, question};
use gomoku::game::Seat;
use gomoku::post::{Correspondence, Status};
use gomoku::rules::Stone;

impl Post {
    pub(super) fn draw(&self, cx: &Context, now: Time) -> Scene {
        let Some((at, earlier)) = &self.unsent else {
            return self.board.scene(&self.matchup, Vec::new(), cx, now);
        };
        // The ghost under the pointer is the player's own again.
        let mut scene = self.board.scene(earlier, vec![Mark::Target(*at)], cx, now);
        scene.stones = self.board.scene(&self.matchup, Vec::new(), cx, now).stones;
        scene
    }

    pub(super) fn show(&self, cx: &Context, view: &mut View) {
        let (language, matchup) = (cx.language(), &self.matchup);
        panel::view(matchup, "beside", matchup.you().unwrap_or(Stone::White), |_| None, cx, view);
        self.buttons(cx, view);
        match (self.asking, &self.letter, self.post()) {
            (Some(question), ..) => question::view(question, language, view),
            (_, Some(letter), _) => self.letter_card(letter, language, view),
            (_, _, Some(post)) => self.card(post, cx, view),
            _ => _ = view.card_says(language.say(Text::Looking), String::new()),
        }
    }

    fn letter_card(&self, letter: &Letter, language: Language, view: &mut View) {
        let sit = |seat: Seat, text| {
            let name = self.matchup.name(self.matchup.game.colour_of(seat), language);
            (format!("take-seat:{}", seat.index()), language.fill(text, &[&name]))
        };
        match letter {
            Letter::Unread(_) => view.card_says(language.say(Text::Looking), String::new()),
            Letter::Refused(why) => {
                view.card_says(language.say(Text::CannotOpenLink), language.say(*why))
            }
            Letter::Unknown(link) => {
                let seats = [link.sender().other(), link.sender()].map(|it| sit(it, Text::PlayAs));
                view.card_asks(language.say(Text::LinkIsUnknown), seats.into())
            }
            Letter::Later(link) => {
                let answers = vec![sit(link.sender().other(), Text::Continue)];
                view.card_asks(language.say(Text::LinkSkipsEnd), answers)
            }
            Letter::Ahead(link) => {
                let keep = ("ignore-link".to_owned(), language.say(Text::KeepMine));
                view.card_asks(
                    language.say(Text::LinkIsAhead),
                    vec![sit(link.sender().other(), Text::UseLink), keep],
                )
            }
        };
    }

    fn card(&self, post: &Correspondence, cx: &Context, view: &mut View) {
        let (language, matchup, friend) = (cx.language(), &self.matchup, post.seat().other());
        let (status, name) = (
            panel::status(matchup, language),
            matchup.name(matchup.game.colour_of(friend), language),
        );
        let say = |text| language.fill(text, &[&name]);
        let words = match post.status() {
            Status::ToSend if matchup.is_over() => say(Text::SendTheEnd),
            Status::Over => {
                view.card(status, language.rule_name(matchup.game.rule()), String::new(), true);
                return;
            }
            _ if post.draw_offered_by() == Some(friend) => {
                let answers = [("accept:draw", Text::Accept), ("decline", Text::Decline)];
                view.card_asks(
                    say(Text::OffersDraw),
                    answers.map(|it| (it.0.to_owned(), language.say(it.1))).into(),
                );
                return;
            }
            Status::ToSend => {
                let words = match () {
                    () if post.draw_offered_by().is_some() => Text::DrawGoesAlong,
                    () if self.unsent.is_some() => Text::CanStillChange,
                    () => Text::SendItTo,
                };
                view.card_says(language.say(Text::ReadyToSend), say(words));
                return;
            }
            Status::Waiting if cx.device.address.is_some() => say(Text::AwaitLink),
            Status::Waiting => say(Text::AwaitPaste),
            Status::YourTurn if prompt::view(matchup, &status, language, view) => return,
            Status::YourTurn if post.draw_offered_by().is_some() => say(Text::DrawGoesAlong),
            Status::YourTurn if post.draw_declined_by() == Some(friend) => say(Text::Declined),
            Status::YourTurn => {
                let terms = language.terms(
                    matchup.game.rule(),
                    matchup.game.size(),
                    None,
                    matchup.game.protocol(),
                );
                format!("{terms} · {}", language.say(Text::OnTrust))
            }
        };
        view.card_says(status, words);
    }

    fn buttons(&self, cx: &Context, view: &mut View) {
        let (language, status, post) = (cx.language(), self.status(), self.post());
        let (is_over, link) = (status == Some(Status::Over), self.sent_link(cx));
        let main = match status {
            _ if matches!(self.letter, Some(Letter::Refused(_))) => {
                Some(("switch:", Text::PlayHere))
            }
            Some(Status::ToSend) if self.board.is_aiming() => None,
            Some(Status::ToSend) if self.matchup.game.actions().is_empty() => {
                Some(("send-move", Text::SendInvitation))
            }
            Some(Status::ToSend) => Some(("send-move", Text::SendMove)),
            Some(Status::Over) => Some(("propose:rematch", Text::Rematch)),
            _ => None,
        };
        let is_own_turn = matches!(status, Some(Status::YourTurn | Status::ToSend));
        let game = &self.unsent.as_ref().map_or(&self.matchup, |it| &it.1).game;
        self.board.view(game, main.map(|it| (it.0.to_owned(), language.say(it.1))), cx, view);
        view.enabled("#main-action", true)
            .shown("#move-link", link.is_some() && self.asking.is_none())
            .shown("#send-again", link.is_some())
            .value("#move-link", link.unwrap_or_default())
            .shown("#paste-reply", matches!(status, Some(Status::Waiting | Status::Over)))
            .shown("#take-back", is_own_turn)
            .enabled("#take-back", post.is_some_and(Correspondence::can_take_back))
            .shown("#offer-draw", is_own_turn && !self.matchup.is_over())
            .enabled(
                "#offer-draw",
                post.is_some_and(|it| {
                    it.draw_offered_by().is_none() && !it.game().actions().is_empty()
                }),
            )
            .shown("#why", is_over)
            .enabled("#why", self.matchup.game.moves().next().is_some())
            .enabled("#share-this", is_over)
            .enabled("#rename", post.is_some() && !is_over)
            .enabled("#pass", self.may(Question::Pass))
            .enabled("#resign", self.may(Question::Resign))
            .text("#resign", language.say(Text::Resign));
    }
}

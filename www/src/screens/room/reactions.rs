//! The few things that players say to each other.

use super::Room;
use crate::context::Context;
use crate::io::view::View;
use crate::text::Text;
use gomoku::room::{REACTION_MS, Reaction, Request, State};
use gomoku::rules::Stone;

fn words(reaction: Reaction) -> Option<Text> {
    Some(match reaction {
        Reaction::GoodLuck => Text::GoodLuck,
        Reaction::GoodMove => Text::GoodMove,
        Reaction::Oops => Text::Oops,
        Reaction::WellPlayed => Text::WellPlayed,
        Reaction::GoodGame => Text::GoodGame,
        Reaction::Thanks => Text::Thanks,
        Reaction::Other => return None,
    })
}

impl Room {
    /// One that cannot go now is not worth sending later.
    pub(super) fn react(&mut self, reaction: Reaction, cx: &mut Context) {
        if self.may_react(cx) {
            self.ask(&Request::React { reaction }, cx);
        }
    }

    fn may_react(&self, cx: &Context) -> bool {
        self.is_up()
            && !self.is_waiting()
            && self.matchup.you().is_some_and(|you| self.saying(you, cx).is_none())
    }

    pub(super) fn hear_reactions(&mut self, state: &State, cx: &mut Context) {
        for stone in Stone::BOTH {
            let reacted = state.players[stone.index()].as_ref().and_then(|it| it.reacted);
            let said =
                reacted.and_then(|it| Some((it.at_ms, words(it.reaction)?, cx.now + REACTION_MS)));
            let is_new = said.map(|it| it.0) != self.said[stone.index()].map(|it| it.0);
            if is_new && said.is_some() {
                self.said[stone.index()] = said;
                let name = self.matchup.name(stone, cx.language());
                self.saying(stone, cx)
                    .into_iter()
                    .for_each(|it| cx.announcement = format!("{name}: {it}"));
            }
        }
    }

    pub(super) fn saying(&self, stone: Stone, cx: &Context) -> Option<String> {
        let is_heard = !cx.settings.mutes_reactions || self.matchup.you() == Some(stone);
        let (_, text, _) = self.said[stone.index()].filter(|it| is_heard && cx.now < it.2)?;
        Some(cx.language().say(text))
    }

    pub(super) fn view_reactions(&self, near: Stone, cx: &Context, view: &mut View) {
        let (language, all) = (cx.language(), Reaction::ALL.into_iter().filter_map(words));
        view.shown("#react", self.state.is_some() && !self.is_waiting())
            .text_if_any("#near-seat .said", self.saying(near, cx))
            .text_if_any("#far-seat .said", self.saying(near.other(), cx))
            .attribute("#mute", "aria-pressed", &cx.settings.mutes_reactions)
            .rows("#remarks", "remark-row", all.enumerate(), |row, (index, text)| {
                row.attribute("", "data-command", &format!("react:{index}"))
                    .enabled("", self.may_react(cx))
                    .text("", language.say(text))
            });
    }
}

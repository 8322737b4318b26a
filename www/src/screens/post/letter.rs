//! A link that has been opened: what it means here, and what the player is told.

use super::Post;
use crate::context::{Context, Offer};
use crate::io::command::{AppCommand, PostCommand};
use crate::io::dialog::Dialog;
use crate::model::matchup::Matchup;
use crate::text::Text;
use gomoku::game::Protocol;
use gomoku::post::{Link, Unreadable, Verdict};

pub enum Letter {
    /// The stored games are not known yet.
    Unread(Result<Link, Unreadable>),
    /// There is no game to show, for this reason.
    Refused(Text),
    /// Of a game under way that this device does not have.
    Unknown(Link),
    /// It goes on from the stored game with moves of this player's, perhaps from another device.
    Ahead(Link),
    /// Of a later round, while the stored one has not ended here.
    Later(Link),
}

impl Post {
    pub(super) fn read_letter(&mut self, cx: &mut Context) {
        let Some(Letter::Unread(found)) = self.letter.take_if(|it| matches!(it, Letter::Unread(_)))
        else {
            return;
        };
        let link = match found {
            Ok(link) => link,
            Err(Unreadable::Newer) => {
                return self.letter = Some(Letter::Refused(Text::LinkIsNewer));
            }
            Err(_) => return self.letter = Some(Letter::Refused(Text::LinkIsCut)),
        };
        // A round that was passed over can still be brought to its end.
        let latest = cx.library.post(link.id()).map(|it| it.1.clone());
        let own_round =
            cx.library.round(link.id(), link.round()).and_then(|it| it.stored.open_post().cloned());
        let is_earlier = own_round.is_some() && own_round != latest;
        let stored = own_round.or(latest);
        let goes_on = stored.as_ref().is_some_and(|it| {
            link.round() > it.round()
                || it.game().outcome().is_none()
                    && link.game().actions().starts_with(it.game().actions())
        });
        let sentence = match link.verdict(stored.as_ref()) {
            Verdict::New(mut post) => {
                post.rename(&cx.identity.name);
                self.keep(post, &[], cx);
                let Some(you) = self.matchup.you() else { return };
                let text = cx.language().seated(you, &self.matchup.game);
                if cx.identity.name.is_empty() {
                    cx.offer_in(text, Text::AddName, Offer::app(AppCommand::Open(Dialog::Name)));
                } else if self.matchup.game.protocol() != Protocol::Free {
                    cx.remark(text);
                }
                return;
            }
            Verdict::Next(post) if is_earlier => {
                cx.save_post(post);
                Text::EarlierGameEnded
            }
            Verdict::Next(post) => return self.keep(post, &[], cx),
            Verdict::Missed => return self.question(Letter::Later(link.clone()), &link, cx),
            Verdict::Rematch(post) => {
                self.keep(post, &[], cx);
                return cx.remark(cx.language().say(Text::RematchBegins));
            }
            Verdict::Unknown => return self.question(Letter::Unknown(link.clone()), &link, cx),
            Verdict::ActedForYou if goes_on => {
                return self.question(Letter::Ahead(link.clone()), &link, cx);
            }
            Verdict::ActedForYou if stored.is_none() => {
                return self.letter = Some(Letter::Refused(Text::LinkActsForYou));
            }
            Verdict::ActedForYou => Text::LinkActsForYou,
            Verdict::Same => return self.turn_to(link.id(), cx),
            Verdict::Old => Text::LinkIsOld,
            Verdict::Own => Text::LinkIsOwn,
            Verdict::Differs => Text::LinkDiffers,
        };
        self.turn_to(link.id(), cx);
        cx.warn(sentence);
    }

    /// Shows the link's game, which is not stored.
    fn question(&mut self, letter: Letter, link: &Link, cx: &Context) {
        let game = link.game();
        let players =
            gomoku::rules::Stone::BOTH.map(|stone| (link.name(game.seat_of(stone)).to_owned(), 0));
        self.matchup = Matchup::online(game.clone(), None, &players, cx.now);
        self.letter = Some(letter);
    }

    pub(super) fn answer_letter(&mut self, answer: PostCommand, cx: &mut Context) {
        match (answer, &self.letter) {
            // Another tab may have taken it in meanwhile.
            (_, Some(Letter::Unknown(link))) if cx.library.post(link.id()).is_some() => {
                self.letter = Some(Letter::Unread(Ok(link.clone())));
                self.read_letter(cx);
            }
            (
                PostCommand::Sit(seat),
                Some(Letter::Unknown(link) | Letter::Ahead(link) | Letter::Later(link)),
            ) => {
                self.keep(link.take_seat(seat), &[], cx);
            }
            (PostCommand::Ignore, Some(Letter::Ahead(link))) => self.turn_to(link.id(), cx),
            _ => {}
        }
    }
}

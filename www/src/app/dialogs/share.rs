//! A game in the forms that can be handed to someone else.

use crate::context::Context;
use crate::io::command::Format;
use crate::io::effect::{Effect, Parcel, Picture};
use crate::io::route::Route;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::text::Text;
use gomoku::game::Game;
use gomoku::record::{Part, Record, link, pos, psq, renlib, sgf};
use gomoku::rules::{Position, Size};

/// What the Share dialog offers. Files hold the whole record; the rest show the board as it is.
pub struct Share {
    record: Record,
    shown: Game,
    /// What a link leads to, if not to that game.
    address: Option<Route>,
    /// What the file last sent could not hold.
    left_out: Vec<Part>,
}

impl Share {
    pub fn new(record: Record, shown: Game, address: Option<Route>) -> Self {
        Self { record, shown, address, left_out: Vec::new() }
    }

    pub fn send(&mut self, format: Format, cx: &mut Context) {
        let name = |extension| format!("gomoku-{}.{extension}", cx.today());
        let parcel = match format {
            Format::Link => self.link(cx).map(Parcel::Link),
            Format::Moves => Some(Parcel::Text(self.moves())),
            Format::Sgf => Some(Parcel::File(name("sgf"), sgf::write(&self.record))),
            Format::Psq => {
                psq::write(&self.record).ok().map(|text| Parcel::File(name("psq"), text))
            }
            Format::Lib => {
                let write = |charset| renlib::write(&self.record, charset).ok();
                let bytes = write(cx.language().code_page()).or_else(|| write("utf-8"));
                bytes.map(|bytes| Parcel::Bytes(name("lib"), bytes))
            }
            Format::Picture => {
                let scene = Scene::of(&self.shown, true).with_result(&self.shown);
                Some(Parcel::Picture(name("png"), Picture { scene, caption: Vec::new() }))
            }
        };
        (cx.delivery, self.left_out) = match (format, &parcel) {
            (Format::Psq, Some(_)) => (None, psq::left_out(&self.record)),
            (Format::Psq, None) => (Some(Text::NotForPsq), Vec::new()),
            (Format::Lib, Some(_)) => (None, renlib::left_out(&self.record)),
            (Format::Lib, None) => (Some(Text::NotForLib), Vec::new()),
            _ => (None, Vec::new()),
        };
        cx.effects.extend(parcel.map(Effect::Send));
    }

    pub fn view(&self, cx: &Context, view: &mut View) {
        let (language, link) = (cx.language(), self.link(cx));
        let [send_link, send_moves] = if cx.device.share_sheet {
            [Text::SendLink, Text::SendMoves]
        } else {
            [Text::CopyLink, Text::CopyMoves]
        };
        let status = cx.delivery.map(|text| language.say(text)).into_iter();
        let status: Vec<_> =
            status.chain(self.left_out.iter().map(|it| language.left_out(it))).collect();
        view.shown("#share-link-row", link.is_some())
            .text("#send-link", language.say(send_link))
            .text("#send-moves", language.say(send_moves))
            .shown("#no-link", link.is_none())
            .value("#share-link", link.unwrap_or_default())
            .value("#share-moves", self.moves())
            .text("#share-status", status.join(" "));
    }

    fn link(&self, cx: &Context) -> Option<String> {
        let hash = self.address.as_ref().map_or_else(|| link::write(&self.shown), Route::to_string);
        Some(format!("{}#{hash}", cx.device.address.as_ref()?))
    }

    /// Bare moves where they are enough, since other programs read those too.
    fn moves(&self) -> String {
        let is_usual = *self.shown.start() == Position::new(Size::default(), self.shown.rule());
        if is_usual { pos::write(&self.shown) } else { link::write(&self.shown) }
    }
}

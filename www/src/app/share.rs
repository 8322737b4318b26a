//! A game in the forms that can be handed to someone else.

use super::effect::{Effect, Parcel};
use super::scene::Scene;
use super::shell::Shell;
use super::text::Text;
use super::view::View;
use gomoku::game::Game;
use gomoku::record::{Part, Record, link, pos, psq, sgf};
use gomoku::rules::{Position, Size};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Link,
    Moves,
    Sgf,
    Psq,
    Picture,
}

impl FromStr for Format {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Ok(match name {
            "link" => Self::Link,
            "moves" => Self::Moves,
            "sgf" => Self::Sgf,
            "psq" => Self::Psq,
            "picture" => Self::Picture,
            _ => return Err(()),
        })
    }
}

/// What the Share dialog offers. Files hold the whole record; the rest show the board as it is.
pub struct Share {
    record: Record,
    shown: Game,
    /// What came of the last button.
    pub status: Option<Text>,
    /// What the file last sent could not hold.
    left_out: Vec<Part>,
}

impl Share {
    pub fn new(record: Record, shown: Game) -> Self {
        Self { record, shown, status: None, left_out: Vec::new() }
    }

    pub fn send(&mut self, format: Format, shell: &mut Shell) {
        let name = |extension| format!("gomoku-{}.{extension}", shell.today());
        let parcel = match format {
            Format::Link => self.link(shell).map(Parcel::Link),
            Format::Moves => Some(Parcel::Text(self.moves())),
            Format::Sgf => Some(Parcel::File(name("sgf"), sgf::write(&self.record))),
            Format::Psq => {
                psq::write(&self.record).ok().map(|text| Parcel::File(name("psq"), text))
            }
            Format::Picture => Some(Parcel::Picture(
                name("png"),
                Scene::of(&self.shown, true).with_result(&self.shown, 0.0),
            )),
        };
        self.status = (parcel.is_none() && format == Format::Psq).then_some(Text::NotForPsq);
        let is_psq = parcel.is_some() && format == Format::Psq;
        self.left_out = if is_psq { psq::left_out(&self.record) } else { Vec::new() };
        shell.effects.extend(parcel.map(Effect::Send));
    }

    pub fn view(&self, shell: &Shell, view: &mut View) {
        let (language, link) = (shell.language(), self.link(shell));
        let [send_link, send_moves] = if shell.device.share_sheet {
            [Text::SendLink, Text::SendMoves]
        } else {
            [Text::CopyLink, Text::CopyMoves]
        };
        let status = self.status.map(|text| language.say(text)).into_iter();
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

    fn link(&self, shell: &Shell) -> Option<String> {
        Some(format!("{}#{}", shell.device.address.as_ref()?, link::write(&self.shown)))
    }

    /// Bare moves where they are enough, since other programs read those too.
    fn moves(&self) -> String {
        let is_usual = *self.shown.start() == Position::new(Size::default(), self.shown.rule());
        if is_usual { pos::write(&self.shown) } else { link::write(&self.shown) }
    }
}

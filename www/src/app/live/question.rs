//! What a slip would cost too much asks first.

use crate::app::text::{Language, Text};
use crate::app::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign,
    Pass,
    FreeSeat,
}

impl Question {
    pub fn view(self, language: Language, view: &mut View) {
        let (question, yes) = match self {
            Self::Resign => (Text::ReallyResign, ("resign", Text::Resign)),
            Self::Pass => (Text::ReallyPass, ("act:pass", Text::Pass)),
            Self::FreeSeat => (Text::ReallyFreeSeat, ("free-seat", Text::FreeSeat)),
        };
        let answers = [yes, ("play-on", Text::PlayOn)];
        let answers = answers.map(|(command, label)| (command.to_owned(), language.say(label)));
        view.card_asks(language.say(question), answers.into());
    }
}

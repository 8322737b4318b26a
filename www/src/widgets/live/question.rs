//! What a slip would cost too much asks first.

use crate::io::command::Question;
use crate::io::view::View;
use crate::text::{Language, Text};

pub fn view(question: Question, language: Language, view: &mut View) {
    let (question, yes) = match question {
        Question::Resign => (Text::ReallyResign, ("resign", Text::Resign)),
        Question::Pass => (Text::ReallyPass, ("act:pass", Text::Pass)),
        Question::Draw => (Text::ReallyDraw, ("draw", Text::Draw)),
        Question::FreeSeat => (Text::ReallyFreeSeat, ("free-seat", Text::FreeSeat)),
    };
    let answers = [yes, ("play-on", Text::PlayOn)];
    let answers = answers.map(|(command, label)| (command.to_owned(), language.say(label)));
    view.card_asks(language.say(question), answers.into());
}

//! The glossary: each term with a diagram, and the way to its lesson.

use super::Screen;
use crate::context::Context;
use crate::io::route::Route;
use crate::io::view::View;
use crate::model::course::GLOSSARY;
use crate::model::drill::Ask;
use crate::model::exercise::Exercise;
use crate::text::Text;
use crate::widgets::thumbnail;
use gomoku::coach::rows;
use gomoku::rules::Stone;

pub struct Glossary;

impl Screen for Glossary {
    fn route(&self) -> Route {
        Route::Glossary
    }

    fn heading(&self) -> (&'static str, Text) {
        ("glossary", Text::Glossary)
    }

    fn view(&self, cx: &Context, view: &mut View) {
        let terms =
            GLOSSARY.into_iter().filter_map(|it| Some((it, Exercise::Lesson(it.2, 0).drill()?)));
        view.rows("#glossary", "term-row", terms, |row, ((name, meaning, lesson), drill)| {
            // The stone that the lesson asks for is on the board, unless it would undo the shape.
            let (mut game, key) = (drill.game.clone(), drill.answers[0]);
            let is_marked = !matches!(drill.ask, Ask::Colour(_));
            if is_marked && drill.ask != Ask::Block {
                game.play(key).ok();
            }
            let threats = Stone::BOTH
                .into_iter()
                .flat_map(|it| rows(game.position(), it))
                .map(|it| it.stones);
            let five = game
                .rule()
                .winning_line(game.board(), key, drill.game.turn())
                .filter(|_| game.outcome().is_some());
            let fouls = game.position().fouls().filter(|it| it.at == key).flat_map(|it| it.lines);
            let lit =
                threats.chain(five).chain(fouls).map(|it| thumbnail::stroke(game.board(), &it));
            thumbnail::close(game.board(), row)
                .attribute(".lit", "d", &lit.collect::<String>())
                .attribute(
                    ".key",
                    "d",
                    &thumbnail::stroke(game.board(), &[key][..is_marked.into()]),
                )
                .attribute("button", "data-command", &format!("go:{}", Exercise::Lesson(lesson, 0)))
                .text(".name", cx.language().say(name))
                .text(".about", cx.language().say(meaning))
        });
    }
}

//! The 26 named openings, and what the engine makes of each.

use super::Screen;
use crate::context::Context;
use crate::io::event::Event;
use crate::io::route::Route;
use crate::io::view::View;
use crate::text::{Language, Text};
use crate::widgets::coach::Adviser;
use crate::widgets::{options, thumbnail};
use crate::worker::tasks::{Finding, Task};
use gomoku::game::Game;
use gomoku::record::{link, opening};
use gomoku::rules::{Point, Rule, Size, Stone};

pub struct Openings {
    rule: Rule,
    /// Black's chance in percent, for as many as have been weighed.
    chances: Vec<u8>,
    adviser: Adviser,
}

impl Openings {
    /// They are Renju's, and under the other rules nearly all win for Black.
    pub fn new(cx: &mut Context) -> Self {
        let mut openings =
            Self { rule: Rule::Renju, chances: Vec::new(), adviser: Adviser::default() };
        openings.weigh_next(cx);
        openings
    }

    fn game(&self, moves: [Point; 3]) -> Game {
        let mut game = Game::new(Size::default(), self.rule);
        for at in moves {
            game.play(at).ok();
        }
        game
    }

    fn weigh_next(&mut self, cx: &mut Context) {
        if let Some((_, moves)) = opening::all().nth(self.chances.len()) {
            self.adviser.ask(&self.game(moves), Task::Weigh, cx);
        }
    }
}

impl Screen for Openings {
    fn route(&self) -> Route {
        Route::Openings
    }

    fn heading(&self) -> (&'static str, Text) {
        ("openings", Text::Openings)
    }

    fn update(&mut self, event: &Event, cx: &mut Context) {
        if let Some(Finding::Analysis { lines, .. }) = self.adviser.hear(cx) {
            self.chances.push(100 - lines.first().map_or(50, |it| it.outlook.percent()));
            self.weigh_next(cx);
        }
        if let Event::Input(control, rule) = event
            && control == "rule"
        {
            (self.rule, self.chances) = (rule.parse().unwrap_or(self.rule), Vec::new());
            self.weigh_next(cx);
        }
    }

    fn view(&self, cx: &Context, view: &mut View) {
        let language = cx.language();
        view.options("#openings-rule", options::rules(language))
            .value("#openings-rule", self.rule.to_string())
            .attribute("#openings", "aria-busy", &self.adviser.is_busy())
            .rows(
                "#openings",
                "opening-row",
                opening::all().enumerate(),
                |row, (index, (opening, moves))| {
                    let (game, chance) = (self.game(moves), self.chances.get(index));
                    thumbnail::close(game.board(), row)
                        .attribute(
                            "button",
                            "data-command",
                            &format!("go:{}", Route::Study(link::write(&game))),
                        )
                        .text(".name", language.opening_name(opening))
                        .text(
                            ".verdict",
                            chance.map_or("…".to_owned(), |&it| verdict(it, language)),
                        )
                },
            );
    }

    fn leave(&mut self, cx: &mut Context) {
        self.adviser.cancel(cx);
    }
}

fn verdict(blacks_chance: u8, language: Language) -> String {
    let (leader, chance) = if blacks_chance >= 50 {
        (Stone::Black, blacks_chance)
    } else {
        (Stone::White, 100 - blacks_chance)
    };
    let text = match chance {
        ..60 => Text::LooksEven,
        60..85 => Text::LooksBetterFor,
        85.. => Text::LooksWonFor,
    };
    language.fill(text, &[&language.colour(leader), &chance])
}

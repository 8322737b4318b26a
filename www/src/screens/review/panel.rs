//! What the review screen shows.

use super::page::{CLOSE_LINES, Page, Topic};
use super::{Review, graph};
use crate::context::Context;
use crate::io::close_up::CloseUp;
use crate::io::route::Route;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::course::{lesson, lesson_on};
use crate::model::exercise::{Exercise, rewound};
use crate::model::matchup::result_of;
use crate::text::{Language, Text, character};
use crate::widgets::coach::marks;
use gomoku::coach::{Cause, Puzzle, Shape};
use gomoku::game::Game;
use gomoku::rules::Stone;

/// (command, label)
type Button = (String, String);

#[derive(Default)]
struct Card {
    headline: String,
    small_print: String,
    words: String,
    caption: Option<String>,
    main: Option<Button>,
    other: Option<Button>,
}

impl Review {
    /// The game as page 0 shows it.
    fn at_rest(&self) -> Game {
        rewound(
            &self.matchup.game,
            self.look.or(self.blow.as_ref().map(|it| it.0)).unwrap_or(usize::MAX),
        )
    }

    pub(super) fn draw(&self, cx: &Context) -> Scene {
        if let Some(page) = &self.page {
            return page.scene(cx.language());
        }
        let mut scene = marks::scene(&self.at_rest());
        if let Some((_, figure)) = self.blow.as_ref().filter(|_| self.look.is_none()) {
            let lit: Vec<_> = figure
                .rows
                .iter()
                .flat_map(|it| it.stones.iter().chain(&it.points))
                .copied()
                .collect();
            scene.marks.extend(marks::lit(figure, self.side, cx.language()));
            scene.close_up = Some(CloseUp::around(&lit, scene.size, CLOSE_LINES));
        }
        scene
    }

    pub(super) fn show(&self, cx: &Context, view: &mut View) {
        let (language, topics) = (cx.language(), self.topics());
        let card = self
            .page
            .as_ref()
            .map_or_else(|| self.ending(language), |it| self.moment(it, language));
        match &self.page {
            Some(page) if !page.is_told => page.trial.view_board(view),
            page => {
                let game =
                    page.as_ref().map_or_else(|| self.at_rest(), |it| it.telling.game().clone());
                view.board_state(&game, &result_of(&game));
            }
        }
        let here = self.page.as_ref().map(|it| it.topic.number());
        let here = here.unwrap_or_else(|| self.at_rest().moves().count());
        graph::view(&self.found.chances, &topics, here, language, view);
        let rival = self.matchup.seat(self.side.other()).player.level();
        let onward = self.onward(language);
        view.card(card.headline, card.small_print, String::new(), false)
            .attribute("#review", "aria-busy", &!(self.is_complete() || self.has_failed))
            .flag("#review", "data-moment", self.page.is_some())
            .shown("#teller", rival.is_some())
            .attribute("#teller use", "href", &rival.map_or("#chick", |it| character(it).portrait))
            .attribute(
                "#to-replay",
                "data-command",
                &format!("go:{}", Route::Replay(self.slot.id.clone())),
            )
            .text("#moment", card.words)
            .text("#moment-caption", card.caption.unwrap_or_default())
            .enabled("#earlier-moment", self.number > 0)
            .attribute(
                "#earlier-moment",
                "data-command",
                &format!("page:{}", self.number.saturating_sub(1)),
            )
            .enabled("#later-moment", onward.is_some())
            .attribute("#later-moment", "data-command", &onward.as_ref().map_or("", |it| &it.0))
            .attribute(
                "#later-moment",
                "aria-label",
                &language.say(if self.is_last() { Text::EndReview } else { Text::LaterMoment }),
            )
            .attribute(
                "#later-moment use",
                "href",
                &if self.is_last() { "#icon-check" } else { "#icon-on" },
            )
            .rows("#pages", "text-row", 0..=topics.len(), |row, number| {
                row.flag("", "data-shown", number == self.number)
            });
        for (selector, button) in [("#moment-main", card.main), ("#moment-other", card.other)] {
            view.attribute(selector, "data-command", &button.as_ref().map_or("", |it| &it.0))
                .text_if_any(selector, button.map(|it| it.1));
        }
        view.rows("#moment-links", "branch-row", self.links(language), |row, (command, label)| {
            row.attribute("", "data-command", &command).text("", label)
        });
    }

    fn is_last(&self) -> bool {
        self.is_complete() && self.number >= self.topics().len()
    }

    /// To the next page or out of the review, unless the coach may have more to come.
    fn onward(&self, language: Language) -> Option<Button> {
        let next = self.topics().get(self.number).map(Topic::number);
        match next {
            Some(at) => {
                Some((format!("page:{}", self.number + 1), language.fill(Text::LookAtMove, &[&at])))
            }
            None => self.is_last().then(|| ("back".to_owned(), language.say(Text::Done))),
        }
    }

    fn foe(&self, language: Language) -> String {
        // "You" is the side that the story is told to.
        let is_you = self.matchup.you() == Some(self.side.other());
        if is_you {
            language.colour(self.side.other())
        } else {
            self.matchup.name(self.side.other(), language)
        }
    }

    fn ending(&self, language: Language) -> Card {
        let (foe, chances) = (self.foe(language), &self.found.chances);
        let headline = match (&self.blow, self.look) {
            (_, Some(moves)) => {
                language.fill(Text::MoveOf, &[&moves, &self.matchup.game.moves().count()])
            }
            (Some((_, figure)), _) => {
                let shape = language.a_shape(if figure.shape == Shape::Four {
                    Shape::Five
                } else {
                    figure.shape
                });
                if figure.stone() == self.side {
                    language.fill(Text::YouWonWith, &[&shape])
                } else {
                    language.fill(Text::FoeWonWith, &[&foe, &shape])
                }
            }
            (None, _) => language.result(&self.matchup),
        };
        let known = 95 * chances.iter().flatten().count() / chances.len().max(1);
        let chance = self.look.and_then(|moves| Some((moves, (*chances.get(moves)?)?)));
        let words = match (chance, self.found.cause) {
            (Some((moves, chance)), _) => language.fill(Text::ChanceAt, &[&moves, &chance]),
            (_, Some(cause)) => {
                let rest = match (self.found.moments.len(), cause) {
                    (0, Cause::Won | Cause::NoWinner | Cause::Unproven | Cause::WasWinning) => {
                        language.say(Text::NoMoments)
                    }
                    (0, _) => String::new(),
                    (1, _) => language.say(Text::OneMoment),
                    (count, _) => language.count(Text::MomentCount, count),
                };
                language.verdict(cause, &self.matchup.game, &foe) + &rest
            }
            _ if self.has_failed => language.say(Text::CoachFailed),
            _ => language.fill(Text::Reviewing, &[&known]),
        };
        let again = self.has_failed.then(|| ("page:0".to_owned(), language.say(Text::TryAgain)));
        let small_print = language.fill(Text::YouAre, &[&language.colour(self.side)]);
        Card {
            headline,
            small_print,
            words,
            main: again.or(self.onward(language)),
            ..Card::default()
        }
    }

    fn moment(&self, page: &Page, language: Language) -> Card {
        let (number, foe, trial) = (page.topic.number(), self.foe(language), &page.trial);
        let button = |command: &str, text| Some((command.to_owned(), language.say(text)));
        let role = match (&page.topic, self.found.cause) {
            (Topic::Praise(_), _) => Text::RoleGood,
            (_, Some(Cause::Move(fatal))) if fatal == number => Text::RoleTurning,
            (_, Some(Cause::Slide(first))) if first == number => Text::RoleSlide,
            _ => Text::RoleLook,
        };
        let small_print = language.fill(role, &[&number]);
        if page.is_told {
            let (headline, words) = match (&page.topic, page.played.point()) {
                (Topic::Praise(praise), Some(at)) => language.merit(&praise.merit, at, &foe),
                _ => page
                    .moment()
                    .map(|it| language.moment(it, &foe, page.is_punished))
                    .unwrap_or_default(),
            };
            let names = Stone::BOTH
                .map(|it| if it == self.side { language.say(Text::You) } else { foe.clone() });
            let stone = button("next-stone", Text::NextStone).filter(|_| page.telling.has_more());
            // A long line is there for whoever wants it.
            let (main, other) = if page.moment().is_some_and(|it| !it.is_seeable()) {
                (self.onward(language), stone)
            } else {
                (stone.or(self.onward(language)), None)
            };
            let caption = page.telling.words(&names, language);
            return Card { headline, small_print, words, caption, main, other };
        }
        let question = match page.moment() {
            Some(moment) => language.nudge(moment, page.played.point(), &foe),
            None => language.say(Text::FindItAgain),
        };
        let tell =
            button("tell", if trial.is_solved() { Text::WhatHappened } else { Text::ShowWhy });
        let (main, other) = match trial.button(language) {
            Some(own) => (Some(own), tell),
            None => (tell, None),
        };
        Card {
            headline: language.say(trial.headline().unwrap_or(Text::WhatNow)),
            small_print,
            words: trial.words(language).unwrap_or_else(|| {
                if trial.is_solved() { language.say(Text::SameMove) } else { question }
            }),
            caption: trial.caption(language),
            main,
            other,
        }
    }

    /// To the lesson and the puzzles on a moment that has been told, or to the other side's story.
    fn links(&self, language: Language) -> Vec<Button> {
        let go = |route: Route, label| (format!("go:{route}"), label);
        match &self.page {
            Some(page) if page.is_told => {
                let (shape, series) = page.subject();
                let number = lesson_on(shape);
                let title = lesson(number).map(|it| language.say(it.title)).unwrap_or_default();
                let lesson = Route::practice(Exercise::Lesson(number, 0));
                let mut links = vec![go(lesson, language.fill(Text::LessonOn, &[&title]))];
                // Another rule's puzzles would fail the blocks that Caro has just taught.
                if Puzzle::RULES.contains(&self.matchup.game.rule()) {
                    links.push(go(Route::NextOf(series), language.say(Text::PuzzlesOn)));
                }
                links
            }
            None if self.matchup.you().is_none() => {
                let (id, side) = (self.slot.id.clone(), self.side.other());
                let route = Route::Review { id, side: Some(side), page: 0 };
                vec![(
                    format!("switch:{route}"),
                    language.fill(Text::OtherSide, &[&language.colour(side)]),
                )]
            }
            _ => Vec::new(),
        }
    }
}

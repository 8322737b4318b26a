//! What the practice screen shows.

use super::Practice;
use crate::context::Context;
use crate::io::view::View;
use crate::model::course::{Lesson, lesson};
use crate::model::drill::{Ask, Drill};
use crate::model::exercise::{Exercise, Series};
use crate::text::{Language, Text, theme_name};
use crate::widgets::coach::Telling;
use gomoku::coach::{Goal, Puzzle, Theme};

impl Practice {
    fn lesson(&self) -> Option<&'static Lesson> {
        if let Exercise::Lesson(number, _) = self.exercise { lesson(number) } else { None }
    }

    pub(super) fn title(&self) -> Text {
        match (&self.exercise, self.series) {
            (_, Series::Mistakes) | (Exercise::Missed(_), _) => Text::MyMistakes,
            (Exercise::Lesson(..), _) => self.lesson().map_or(Text::Learn, |it| it.title),
            (Exercise::Puzzle(_), Series::Theme(theme)) => theme_name(theme),
            (Exercise::Puzzle(_), Series::Stop(_)) => Text::ThemeBlock,
            (Exercise::Puzzle(_), _) => Text::Puzzle,
            (Exercise::Daily { .. }, _) => Text::DailyPuzzle,
            (Exercise::Retry(..), _) => Text::TryAgain,
        }
    }

    pub(super) fn show(&self, cx: &Context, view: &mut View) {
        let (language, trial, ask) =
            (cx.language(), &self.trial, self.exercise.drill().map(|it| it.ask));
        let next = trial.is_solved().then(|| match self.next(cx) {
            Some(next) => (format!("switch:{next}"), language.say(Text::Next)),
            None => ("back".to_owned(), language.say(Text::Done)),
        });
        let main = next.or_else(|| trial.button(language));
        let headline = match trial.headline() {
            Some(Text::Right) if ask.is_none() => language.say(Text::Solved),
            Some(text) => language.say(text),
            None => self.goal(ask, language),
        };
        let words = match (self.lesson(), trial.words(language)) {
            (Some(lesson), _) if trial.is_solved() => language.say(lesson.moral),
            (_, Some(words)) => words,
            (Some(lesson), None) => language.say(lesson.task),
            (None, None) => language.fill(self.help(), &[&language.colour(trial.side().other())]),
        };
        let (picks_colour, is_lesson) = (matches!(ask, Some(Ask::Colour(_))), ask.is_some());
        trial.view_board(view);
        view.card(headline, self.small_print(language), String::new(), trial.is_solved())
            .text("#practice-words", words)
            .text("#practice-caption", trial.caption(language).unwrap_or_default())
            .attribute("#practice-main", "data-command", &main.as_ref().map_or("", |it| &it.0))
            .text_if_any("#practice-main", main.map(|it| it.1))
            .shown("#practice-stone", trial.telling().is_some_and(Telling::has_more))
            .shown("#practice-colours", picks_colour && trial.is_asking())
            .shown("#practice-hint", !picks_colour)
            .enabled("#practice-hint", trial.is_asking())
            .attribute("#practice-hint", "data-command", &format!("hint:{:?}", trial.hint_label()))
            .text("#practice-hint span", language.say(trial.hint_label()))
            .shown("#practice-restart", matches!(ask, None | Some(Ask::Win(_))))
            .enabled("#practice-restart", trial.is_under_way() || trial.is_solved())
            .shown("#practice-share", !is_lesson)
            .shown("#practice-study", !is_lesson);
    }

    fn goal(&self, ask: Option<Ask>, language: Language) -> String {
        let side = language.colour(self.trial.side());
        match (ask, self.trial.plies_left(), self.puzzle) {
            (_, Some(1), _) => language.fill(Text::WinsAtOnce, &[&side]),
            (_, Some(plies), _) => language.fill(Text::WinsIn, &[&side, &plies.div_ceil(2)]),
            (Some(Ask::Make(shape)), ..) => {
                language.fill(Text::MakeShape, &[&language.a_shape(shape)])
            }
            (Some(Ask::Block), ..) => {
                language.fill(Text::BlockFoe, &[&language.colour(self.trial.side().other())])
            }
            (Some(Ask::Foul), ..) => language.say(Text::FindFoul),
            (Some(Ask::Choose), ..) => language.say(Text::WhichPoint),
            (Some(Ask::Colour(_)), ..) => language.say(Text::WhichColour),
            (Some(Ask::Hold), ..) => language.fill(Text::ToDefend, &[&side]),
            (.., Some(Puzzle { theme, shape, plies, .. })) if theme.defends() => {
                if *theme == Theme::Block || shape.plies_to_win() == Some(*plies) {
                    language.fill(Text::MustStop, &[&side, &language.a_shape(*shape)])
                } else {
                    language.fill(Text::MustStopWin, &[&side, &plies.div_ceil(2)])
                }
            }
            _ => {
                let text = match self.goal {
                    Goal::Win | Goal::Finish => Text::ToPlayAndWin,
                    Goal::Keep(_) => Text::ToPlayBetter,
                    Goal::Hold | Goal::Outlast(_) => Text::ToDefend,
                };
                language.fill(text, &[&side])
            }
        }
    }

    fn help(&self) -> Text {
        match (self.goal, self.puzzle.map(|it| it.theme)) {
            (_, Some(Theme::FoulTrap)) => Text::HelpTrap,
            (_, Some(Theme::Finish)) | (Goal::Finish, _) => Text::HelpFinish,
            (_, Some(Theme::Quiet)) => Text::HelpQuiet,
            (Goal::Win, _) => Text::HelpWin,
            (Goal::Keep(_), _) => Text::HelpBetter,
            (Goal::Hold | Goal::Outlast(_), _) => Text::HelpDefend,
        }
    }

    fn small_print(&self, language: Language) -> String {
        let rule = language.rule_name(self.trial.start().rule());
        let rating = self.rating.map(|(was, is)| {
            let text = if self.has_slipped { Text::RatingAfterSlip } else { Text::RatingNow };
            language.fill(text, &[&is, &format!("{:+}", i32::from(is) - i32::from(was))])
        });
        let parts = match (&self.exercise, self.puzzle.filter(|_| self.trial.is_solved())) {
            (&Exercise::Lesson(number, index), _) => {
                let is_seated =
                    !self.exercise.drill().is_some_and(|it| matches!(it.ask, Ask::Colour(_)));
                let side = is_seated
                    .then(|| language.fill(Text::YouAre, &[&language.colour(self.trial.side())]));
                [side, Some(format!("{}/{}", index + 1, Drill::of_lesson(number).len()))]
            }
            (_, Some(puzzle)) => {
                [Some(language.fill(Text::Difficulty, &[&puzzle.difficulty])), rating]
            }
            (Exercise::Daily { is_hard, .. }, None) => {
                [Some(language.say(if *is_hard { Text::Hard } else { Text::Easy })), rating]
            }
            _ => [Some(rule), rating],
        };
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
